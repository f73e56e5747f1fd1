{# sprtprint templates, edition 2. Keep this line. #}
{% import "shared.xml" as shared %}
{% import "results-parts.xml" as parts %}
{% import "chart-parts.xml" as charts %}
{% set words = {"mastered": _("Mastered"), "not yet": _("Not yet"), "incomplete": _("Incomplete")} %}
<document>
  {{ shared.footer(title, pack_id) }}
  <part>
    <h1>{% trans %}{{ title }}: results{% endtrans %}</h1>
    <table ruling="grid" align="center" gap="10" padding="6">
      <tr>{% for decision, word in words.items() %}<td><div size="22" bold="yes">{{ counts[decision] }}</div>{{ word }}</td>{% endfor %}</tr>
    </table>
    <table widths="* {{ '*' if with_skills else 46 }} 70 {{ '44' if with_points }} 66 *" striped="yes" size="10" gap="12" padding="2.5">
      <tr heading="yes" line="1">
        <td>{{ _("Name") }}</td><td>{{ _("Skill") if with_skills else _("Version") }}</td><td>{{ _("Result") }}</td>{% if with_points %}<td>{{ _("Points") }}</td>{% endif %}<td>{{ pgettext("how many answers", "Right") }}</td><td>{{ _("Notes") }}</td>
      </tr>
      {% for s, skill, right, asked in rows %}
      <tr>
        <td>{{ s.name }}</td><td>{{ skill if with_skills else s.version }}</td><td bold="{{ s.decision == 'mastered' }}">{{ words[s.decision] }}</td>
        {% if with_points %}<td>{{ s.total }}</td>{% endif %}
        <td>{% if s.unread %}{% trans %}{{ right }}+ of {{ asked }}{% endtrans %}{% elif asked %}{% trans %}{{ right }} of {{ asked }}{% endtrans %}{% endif %}</td><td size="9">{{ parts.notes(s) if s.flags }}</td>
      </tr>
      {% endfor %}
    </table>
    {{ parts.mended_keys(mended) }}
    {{ parts.needs(topics, enough) }}
    {{ parts.most_missed(missed) }}
  </part>
  {% if slips %}
  <part>
    <table widths="*" ruling="cut" padding="9">
      {% for slip in slips %}
      {% set s, right, asked, total = slip.result, slip.right, slip.asked, slip.result.total %}
      <tr top="yes"><td>
        <columns widths="* {{ 170 if slip.plot else 105 }}" gutter="8">
          <column>
            {{ parts.slip_heading(s.name, slip.skill if with_skills else title, day) }}
            <p size="10">
              <b>{{ {"mastered": _("Mastered."), "not yet": _("Not yet."), "incomplete": _("Incomplete.")}[s.decision] }}</b>
              {% if not asked or "answers differ" in s.flags %}
              {% elif s.unread %}{% trans %}At least {{ right }} right out of {{ asked }}: the other answers could not change the result.{% endtrans %}
              {% elif slip.with_points %}{% trans %}{{ right }} right out of {{ asked }}, for {{ total }} points.{% endtrans %}{% else %}{% trans %}{{ right }} right out of {{ asked }}.{% endtrans %}{% endif %}
              {% if s.decision == "incomplete" %}{{ _("You need a few more questions.") }}{% endif %}
            </p>
            {{ parts.practise(slip.practise) }}
            {% if slip.missed %}
            <p size="10" bold="yes">{{ _("Questions missed") }}</p>
            <div size="9.5">
              {% for label, opening in slip.missed %}<item marker="{{ label }}" indent="16" gap="1">{{ opening }}</item>{% endfor %}
              {% if slip.more_missed %}<p gap="1">{% trans labels=slip.more_missed|join(", ") %}Also: {{ labels }}.{% endtrans %}</p>{% endif %}
            </div>
            {% endif %}
          </column>
          <column>
            <space height="4"/>
            {% if slip.squares %}
            <grid ref="{{ slip.squares|ref }}" height="120" bare="yes" dark="{{ pgettext('mastered', 'M') }}" light="{{ pgettext('not yet', 'N') }}" path="{{ slip.walk|xy }}"/>
            <p size="7.5" grey="0.25">{{ _("Up for right, across for wrong. Black squares are mastered.") }}</p>
            {% elif slip.plot %}{{ charts.bands(slip.plot, not slip.with_points, 110) }}{% endif %}
          </column>
        </columns>
      </td></tr>
      {% endfor %}
    </table>
  </part>
  {% endif %}
</document>
