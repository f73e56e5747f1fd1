{# sprtprint templates, edition 2. Keep this line. #}
{% import "shared.xml" as shared %}
{% import "record-parts.xml" as parts %}
{% set letters = {"mastered": pgettext("mastered", "M"), "not yet": pgettext("not yet", "N"), "incomplete": pgettext("incomplete", "I"), "presumed": pgettext("presumed", "p")} %}
<document>
  {{ shared.footer(title) }}
  {% for grid in grids %}
  <part one-page="{{ grid.one_page }}" landscape="{{ grid.landscape }}">
    {{ parts.heading(_("%(title)s: who has mastered what", title=title), day) }}
    <table widths="{{ grid.widths }}" ruling="grid" align="center" size="{{ grid.size }}" least="12.5" padding="0.8" gap="8">
      <tr heading="yes" line="1">
        <td/>{% for skill in grid.skills %}<td><turned height="{{ grid.heading_height }}">{{ skill|truncate(38, true, "…", 0) }}</turned></td>{% endfor %}
        <td><turned height="{{ grid.heading_height }}">{{ _("Mastered") }}</turned></td>
      </tr>
      {% for student in record.students %}
      <tr>
        <td align="left" size="9"><fit>&#160;{{ names[student.name] }}{% if record.has_list and not student.person.listed %}&#160;†{% endif %}</fit></td>
        {% for skill in grid.skills %}{% set own = student.skills.get(skill) -%}
        {% if not own %}<td/>{% else -%}
        <td shade="{{ {'mastered': 0.72, 'presumed': 0.9}.get(own.status, '') }}"><fit reuse="yes" bold="{{ own.status == 'mastered' }}">{{ letters[own.status] }}{{ own.tries if own.tries > 1 }}{{ "*" if own.by_teacher }}</fit></td>
        {%- endif %}{% endfor %}
        <td>{{ totals[student.name] }}</td>
      </tr>
      {% endfor %}
      <tr bold="yes" shade="0.92"><td align="left">{{ _("Mastered") }}</td>{% for count in grid.mastered %}<td><fit>{{ count }}</fit></td>{% endfor %}<td/></tr>
    </table>
    <p size="9.5" gap="6">
      {% trans m=letters["mastered"], n=letters["not yet"], i=letters["incomplete"] %}<b>{{ m }}</b> is mastered, <b>{{ n }}</b> not yet and <b>{{ i }}</b> incomplete. A number counts the tries, and an empty square is untried.{% endtrans %}
      {% if presumed %}{% trans p=letters["presumed"] %}<b>{{ p }}</b> is presumed: never tested, but beneath a skill that was mastered in a placement.{% endtrans %}{% endif %}
      {% if overruled %}{{ _("* is your own result.") }}{% endif %}
      {% if record.listed|length < record.students|length %}{{ _("† is not on the class list.") }}{% endif %}
    </p>
    {% if luck %}
    <p size="9.5">
      {{ _("Every try is another chance of a false pass. On these tests a non-master passes by luck, at most:") }}
      {% for count, chance in luck %}{% trans count=count, chance=chance|percent(0) %}{{ chance }} of the time in {{ count }} try{% pluralize count %}{{ chance }} in {{ count }} tries{% endtrans %}{{ separator("; ") if not loop.last }}{% endfor %}
    </p>
    {% endif %}
    {% for one, other in record.doubts %}<p size="9.5" bold="yes">{% trans name=names[one.name], other=names[other.name] %}Are {{ name }} and {{ other }} one student? They are kept apart until you say.{% endtrans %}</p>{% endfor %}
    {% if record.problems %}<p size="9.5" bold="yes">{% trans count=record.problems|length %}{{ count }} file has a problem, and is not counted here.{% pluralize %}{{ count }} files have problems, and are not counted here.{% endtrans %}</p>{% endif %}
  </part>
  {% endfor %}

  {% if groups or overruled or booklets %}
  <part>
    {% if not grids %}{{ parts.heading(title, day) }}{% endif %}
    {% if groups %}
    <h1 size="17">{{ _("Groups to reteach") }}</h1>
    <p size="9.5" gap="1">{{ _("With the questions that most of each group missed on their last try. This page shows answers: keep it from students.") }}</p>
    {% endif %}
    {% for group in groups %}
    <together gap="12">
      <h2>{{ group.skill }}</h2>
      <p gap="1">{% for name in group.names %}{{ names[name] }}{{ separator(", ") if not loop.last }}{% endfor %}</p>
      {% for question, who in group.missed %}
      <item marker="{{ _('%(missed)s of %(asked)s', missed=who|length, asked=group.names|length) }}" indent="46" gap="4" size="9.5">
        <div>{{ question.stem }}</div>
        <div><b>{{ _("Answer:") }}</b> {{ question.key }}{% if question.origin %}&#160;&#160;<i>{{ _("and others like it") }}</i>{% endif %}</div>
      </item>
      {% endfor %}
    </together>
    {% endfor %}

    {% if overruled %}
    <h2 gap="18">{{ _("Results that you overruled") }}</h2>
    <table widths="* * 62 62 *" striped="yes" size="9.5" gap="4">
      <tr heading="yes" line="1"><td>{{ _("Name") }}</td><td>{{ _("Skill") }}</td><td>{{ _("The test") }}</td><td>{{ _("You") }}</td><td>{{ _("Why") }}</td></tr>
      {% for name, skill, own in overruled %}
      <tr><td>{{ names[name] }}</td><td>{{ skill }}</td><td>{{ parts.status(own.sittings[-1].decision) if own.sittings and not own.sittings[-1].judged else "–" }}</td><td>{{ parts.status(own.status) }}</td><td>{{ own.overrule.why if own.overrule }}</td></tr>
      {% endfor %}
    </table>
    {% endif %}

    {% for booklet in booklets %}
    <h2 gap="18">{% trans %}{{ booklet }}: levels{% endtrans %}</h2>
    <table widths="120 130 *" striped="yes" size="9.5" gap="4">
      <tr heading="yes" line="1"><td>{{ _("Name") }}</td><td>{{ _("Each sitting") }}</td><td>{{ _("Since the sitting before") }}</td></tr>
      {% for student in record.students if booklet in student.levels %}
      {% set own = student.levels[booklet] %}
      <tr>
        <td>{{ names[student.name] }}</td><td>{% for growth in own %}{{ growth.now.level }}{% if not loop.last %} {{ shared.onwards() }} {% endif %}{% endfor %}</td>
        <td>{{ _("The two booklets have different levels.") if own|length > 1 and not own[-1].before else parts.change(own[-1]) }}</td>
      </tr>
      {% endfor %}
    </table>
    {% endfor %}
  </part>
  {% endif %}
</document>
