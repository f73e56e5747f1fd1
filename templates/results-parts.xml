{# What the results of tests and of booklets have in common. #}

{% macro notes(result) %}
{% set words = {
  "no answers": "no answers", "blank counted wrong": "a blank counted as wrong", "strong finish": "did well after the deciding line; offer a retake",
  "misrouted": "took a wrong turn; scored as taken",
  "extra answers": "answers off the route ignored", "inconsistent": "uneven answers; less sure"} %}
{% for flag in result.flags %}{{ words[flag] }}{{ "; " if not loop.last }}{% endfor %}
{% endmacro %}

{% macro topics(results) %}
{% if results.topics %}
<h2 gap="16">Who needs what</h2>
<p size="9.5" gap="1" keep="yes">Students who missed two or more in a topic and got under {{ results.enough|percent }} of it right. So few questions make this a hint, not a verdict.</p>
{% for topic in results.topics %}
<item marker="•" gap="5" size="10.5">
  <b>{{ topic.topic }}</b> (class: {{ topic.share_right|percent(0) }} right).
  Needs work: {% for index in topic.needing %}{{ results.students[index].name }}{{ ", " if not loop.last }}{% else %}nobody.{% endfor %}
</item>
{% endfor %}
{% endif %}
{% endmacro %}

{% macro missed(results) %}
{% if results.missed %}
<h2 gap="16">Most often missed</h2>
<p size="9.5" gap="1" keep="yes">With how many missed it, of those who were asked it.</p>
{% for each in results.missed %}
<item marker="{{ each.missed }} of {{ each.asked }}" indent="52" gap="7" size="10.5">
  <div>{{ each.question.stem }}</div>
  <div size="9.5" gap="1">
    {% if each.question.answer %}<b>Answer:</b> {{ each.question.answer }}&#160;&#160;{% endif %}
    {% if each.favourite is not none %}<b>{{ each.favourite_count }} chose:</b> {{ each.question.choices[each.favourite] }}&#160;&#160;{% endif %}
    <i>{{ each.question.id }}</i>
  </div>
</item>
{% endfor %}
{% endif %}
{% endmacro %}

{% macro slips(students, page) %}
<part>
  <table widths="* *" ruling="cut" padding="9">
    {% for pair in students|selectattr("result.path")|batch(2) %}
    <tr height="{{ page.height / 3 - 1 }}" top="yes">{% for student in pair %}<td><space height="4"/>{{ caller(student) }}</td>{% endfor %}</tr>
    {% endfor %}
  </table>
</part>
{% endmacro %}
