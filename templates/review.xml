{# sprtprint templates, edition 2. Keep this line. #}
{% import "shared.xml" as shared %}
{% set words = {"right": _("Right"), "wrong": _("Wrong"), "blank": _("None"), "mastered": _("Mastered"), "not yet": _("Not yet"), "incomplete": _("Incomplete")} %}

{% macro who(view) %}
<div bold="yes">{{ view.name }}</div>
<div size="9">
  {% if view.doubt.seen.owner == "0" %}{{ _("On the class list") }}
  {% elif not view.doubt.seen.row.lettered %}{{ _("Which section did they do?") }}
  {% else %}{% trans label=view.doubt.heading %}Question {{ label }}{% endtrans %}{% endif %}
  {% if view.doubt.several %}<br/>{{ _("Select all that apply.") }}{% endif %}
  {% if view.doubt.seen.disagree %}<br/><b>{{ _("Two scans disagree") }}</b>{% endif %}
</div>
{% endmacro %}

{% macro crops(view) %}
{% for crop in view.crops %}<div gap="2">{{ crop }}</div>{% else %}<i>{{ _("Its picture is gone: look at the paper.") }}</i>{% endfor %}
{% endmacro %}

{% macro to_settle(view) %}
<tr>
  <td>{{ who(view) }}</td><td>{{ crops(view) }}</td>
  <td size="10">
    <answer to="{{ view.doubt.label }}">
      {% for some in view.doubt.choices|batch(2 if view.doubt.is_written or not view.doubt.seen.row.lettered else 3) %}
      <columns widths="{{ '* *' if view.doubt.is_written or not view.doubt.seen.row.lettered else '42 42 *' }}" gutter="2" gap="6">
        {% for choice in some %}<column><fit><bubble height="14.5" after="5" value="{{ choice }}"/>{{ words.get(choice, choice) }}</fit></column>{% endfor %}
      </columns>
      {% endfor %}
    </answer>
  </td>
</tr>
{% endmacro %}

<document>
  {{ shared.footer(title, pack_id) }}
  {% if marks or written %}
  <part coded="yes">
    <top>
      <h1 size="17">{% trans %}For your eye: {{ title }}{% endtrans %}</h1>
      <p size="10">{% trans %}These could change a result. <b>Fill in a circle for each, and scan this page</b>, or type over the ? in answers.csv. Keep it from students.{% endtrans %}</p>
    </top>
    {% if marks %}
    <h2>{{ _("Which did they mean?") }}</h2>
    <table widths="105 * 160" ruling="rows" padding="6" size="10" gap="2">{% for view in marks %}{{ to_settle(view) }}{% endfor %}</table>
    {% endif %}
    {% for group in written %}
    <table widths="105 * 160" ruling="rows" padding="6" size="10" gap="12">
      <tr heading="yes" shade="0.9"><td span="2" bold="no">{{ group.question.stem }}</td><td>{{ _("Answer:") }} {{ group.question.key }}</td></tr>
      {% for view in group.answers %}{{ to_settle(view) }}{% endfor %}
    </table>
    {% endfor %}
  </part>
  {% endif %}
  {% if unnamed or disagreements %}
  <part>
    {% if unnamed %}
    <h2 size="17">{{ _("Whose are these?") }}</h2>
    <p size="10" keep="yes">{{ _("The results call them by their copy. To name one, type the name into its row of answers.csv.") }}</p>
    <table widths="105 *" ruling="rows" padding="6" size="10" gap="2">
      {% for view in unnamed %}<tr><td bold="yes">{{ view.name }}</td><td>{{ crops(view) }}</td></tr>{% endfor %}
    </table>
    {% endif %}
    {% if disagreements %}
    <h2 size="17" gap="20">{{ _("Readings that disagree") }}</h2>
    <table widths="105 * 160" ruling="rows" padding="6" size="10" gap="2">
      {% for view in disagreements %}
      <tr>
        <td>{{ who(view) }}</td><td>{{ crops(view) }}</td>
        <td>{% if view.doubt.seen.changed %}{{ _("It was changed after the station had read it. The first reading stands.") }}{% elif view.doubt.typed == "?" %}{{ _("It cannot change the result.") }}{% else %}{% trans typed=view.doubt.typed, read=view.doubt.seen.text %}You typed {{ typed }}, which stands. The scan reads {{ read }}.{% endtrans %}{% endif %}</td>
      </tr>
      {% endfor %}
    </table>
    {% endif %}
  </part>
  {% endif %}
</document>
