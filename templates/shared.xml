{# Pieces that several documents use. #}

{% macro footer(title, pack=none, version=none, named=false) %}
<footer size="8.5" grey="0.2">
  <columns widths="* {{ 190 if pack else 80 }}" gutter="6">
    <column>{% if named %}<blank slot="student" bare="yes"/>{% else %}{{ title|truncate(60) }}{% endif %}</column>
    <column align="right">
      {% if pack %}Pack {{ pack.id }} · {% if version %}Version {{ version.name }}{% else %}All versions{% endif %} · {% endif %}
      page <page/> of <pages/>
    </column>
  </columns>
</footer>
{% endmacro %}

{% macro spare() %}
<spare grey="0.35" align="center">This side is empty on purpose.</spare>
{% endmacro %}

{% macro heading(title, corner) %}
<columns widths="* 85" gutter="6">
  <column><h1 size="17">{{ title }}</h1></column>
  <column align="right"><h1 size="15">{{ corner }}</h1></column>
</columns>
{% endmacro %}

{% macro name_and_date(gap=10) %}
<columns widths="30 * 26 80" gutter="5" gap="{{ gap }}">
  <column>Name</column><column><blank slot="student"/></column>
  <column>Date</column><column><blank/></column>
</columns>
{% endmacro %}

{% macro question(q, layout, indent=22, keep=false) %}
<item marker="{{ q.label }}" indent="{{ indent }}" gap="11" keep="{{ keep }}">
  <div>{{ q.stem }}</div>
  {% if q.choices %}
  <choices gap="1.5">
    {% for choice in q.choices %}
    <item marker="{{ choice.letter }}" indent="13">
      {% if choice.code %}<square width="27" height="13" size="12.5" after="4">{{ choice.code }}</square>{% endif %}{{ choice.content }}
    </item>
    {% endfor %}
  </choices>
  {% endif %}
  {% if layout.work_space %}<space height="64"/>{% endif %}
  {% if layout.answer_on_paper and not q.choices %}<space height="12"/><div>Answer <blank width="150"/></div>{% endif %}
</item>
{% endmacro %}

{% macro bubbles(count) %}
{% for letter in "ABCDEFGH"[:count] %}<bubble height="14.5" after="5.5" grey="0.2">{{ letter }}</bubble>{% endfor %}
{% endmacro %}

{% macro key(q) %}
{% if q.long_key %}<i>see “Long answers”</i>{% else %}<b>{{ q.key }}</b>{% endif %}
{% endmacro %}

{% macro long_answers(questions, title) %}
{% if questions|selectattr("long_key")|first is defined %}
<h2>Long answers: {{ title }}</h2>
{% for q in questions if q.long_key %}<item marker="{{ q.label }}" indent="22" gap="6">{{ q.key }}</item>{% endfor %}
{% endif %}
{% endmacro %}

{% macro either(things, word="and") -%}
{% for thing in things %}{{ thing }}{% if loop.revindex == 2 %} {{ word }} {% elif not loop.last %}, {% endif %}{% endfor %}
{%- endmacro %}

{% macro class_list(seats, pack, headings, widths) %}
<table widths="* {{ widths }}" ruling="grid" least="19.5" size="9.5" gap="8">
  <tr heading="yes" shade="0.9"><td>Name</td>{% for text in headings %}<td align="center">{{ text }}</td>{% endfor %}</tr>
  {% set named = seats|selectattr("name")|list %}
  {% for seat in named %}
  <tr><td>{{ seat.name }}</td><td align="center">{{ pack.versions[seat.edition.version].name }}</td>{% for _ in headings[1:] %}<td/>{% endfor %}</tr>
  {% endfor %}
  {% for _ in range([32, seats|length]|max - named|length if not named else 0) %}<tr><td/>{% for _ in headings %}<td/>{% endfor %}</tr>{% endfor %}
</table>
{% endmacro %}

{% macro level_name(pack, level) -%}
{% set label = pack.level_label(level) -%}
{% if level %}level {{ level }}{% if label %} ({{ label }}){% endif %}{% else %}below level 1{% endif %}
{%- endmacro %}

{% macro likely_range(pack, band) -%}
{% if pack.table.has_percentiles %}{{ band.low }} to {{ band.high }}
{%- elif not band.high %}below level 1
{%- elif not band.low %}level {{ band.high }} or below
{%- elif band.low == band.high %}level {{ band.low }}
{%- else %}levels {{ band.low }} to {{ band.high }}{% endif %}
{%- endmacro %}

{% macro afterwards() %}
<h2>Afterwards, if you like</h2>
<p>
  For a gradebook, who needs which topic and a slip for each student, type the answers into <b>answers.csv</b>.
  Then, in the terminal where you made this pack, type <code>sprtprint score FOLDER</code>, with the name of this pack’s folder.
</p>
{% endmacro %}
