{# sprtprint templates, edition 2. Keep this line. #}
{# This page goes home. It names no other student, and shows no question. #}
{% import "record-parts.xml" as parts %}
{% import "shared.xml" as shared %}
<document>
  {{ shared.footer(name) }}
  <part one-page="yes">
    {{ parts.heading(name, day) }}
    <p gap="2" reuse="yes">{{ title }}</p>
    {% if rows %}
    <p gap="12" size="13" bold="yes" reuse="yes">{% trans count=mastered %}{{ count }} skill mastered so far{% pluralize %}{{ count }} skills mastered so far{% endtrans %}</p>
    <table widths="* 90 50 110" size="10.5" gap="8" reuse="yes"><tr heading="yes" line="1"><td>{{ _("Skill") }}</td><td>{{ _("Result") }}</td><td>{{ _("Tries") }}</td><td>{{ _("Last try") }}</td></tr></table>
    {% for skill, own in rows %}
    <table widths="* 90 50 110" ruling="rows" size="10.5" reuse="yes">
      <tr>
        <td>{{ skill }}</td><td bold="{{ own.status == 'mastered' }}">{{ parts.status(own.status) }}</td><td>{{ own.tries or "" }}</td>
        <td>{% if own.by_teacher %}{{ _("Teacher’s judgement") }}{% elif own.sittings and own.sittings[-1].day %}{{ own.sittings[-1].day|day }}{% endif %}</td>
      </tr>
    </table>
    {% endfor %}
    <div size="10" gap="14" reuse="yes">
      <p>{% trans %}<b>Mastered</b> means that the answers on a short test showed the skill to be secure.{% endtrans %}
        {% if "not yet" in statuses %}{% trans %}<b>Not yet</b> means more practice, and then another try.{% endtrans %}{% endif %}
        {% if "incomplete" in statuses %}{% trans %}<b>Incomplete</b> means that the test did not reach a result.{% endtrans %}{% endif %}
        {% if "presumed" in statuses %}{% trans %}<b>Presumed</b> means that it was not tested, because a harder skill that builds on it was mastered.{% endtrans %}{% endif %}
      </p>
      {% if luck %}
      <p>
        {{ _("No short test is certain.") }}
        {% for own in luck %}{% trans count=own.tries, share=own.sittings[-1].nonmaster|percent, chance=own.luck|percent(0) %}A student who usually gets {{ share }} right would pass in {{ count }} try by luck {{ chance }} of the time.{% pluralize %}A student who usually gets {{ share }} right would pass within {{ count }} tries by luck {{ chance }} of the time.{% endtrans %} {% endfor %}
      </p>
      {% endif %}
    </div>
    {% elif not levels %}<p gap="12">{{ _("There are no results yet.") }}</p>{% endif %}
    {% for booklet, own in levels.items() %}
    <h2 gap="18">{{ booklet }}</h2>
    <table widths="110 90 *" ruling="rows" size="10.5" gap="4">
      {% for growth in own %}
      <tr>
        <td>{% if growth.now.day %}{{ growth.now.day|day }}{% endif %}</td><td bold="yes">{{ parts.level(growth.now) }}</td>
        <td>{{ _("The two booklets have different levels.") if not loop.first and not growth.before else parts.change(growth) }}</td>
      </tr>
      {% endfor %}
    </table>
    {% endfor %}
  </part>
</document>
