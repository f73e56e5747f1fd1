{# The decision chart, for chart.xml and test-teacher.xml. #}

{% macro purpose(chart) %}
Separates students who usually get {{ chart.rule.master|percent }} right (mastered) from those who usually get {{ chart.rule.nonmaster|percent }} (not yet).
{% endmacro %}

{% macro at_most(step) %}{% if step.fail_at_most is none %}–{% elif step.fail_at_most == 0 %}0{% else %}{{ step.fail_at_most }} or fewer{% endif %}{% endmacro %}
{% macro at_least(step) %}{% if step.pass_at_least is none %}–{% else %}{{ step.pass_at_least }} or more{% endif %}{% endmacro %}

{% macro rule_table(steps, size=9, padding=1) %}
<table widths="{{ 3.2 * size }} * *" striped="yes" align="center" size="{{ size }}" padding="{{ padding }}">
  <tr heading="yes" line="0.7"><td>After</td><td>Not yet</td><td>Mastered</td></tr>
  {% for step in steps %}
  <tr><td><b>{{ step.n }}</b></td><td>{{ at_most(step) }}</td><td>{{ at_least(step) }}</td></tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro narrow_table(steps) %}
<table widths="25 * *" striped="yes" align="center" size="9" padding="0.8">
  <tr heading="yes" line="0.7" size="8"><td>After</td><td>Not yet<br/>up to</td><td>Mastered<br/>from</td></tr>
  {% for step in steps %}
  <tr><td><b>{{ step.n }}</b></td>{% for total in (step.fail_at_most, step.pass_at_least) %}<td>{{ "–" if total is none else total }}</td>{% endfor %}</tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro pen_walk(panel, height) %}
<grid ref="{{ panel.squares|ref }}" height="{{ height }}" start="Start" pass="M" fail="N"
      above="Mastered" below="Not yet" x-title="Wrong answers" y-title="Right answers"/>
{% endmacro %}

{% macro bands(chart, steps, height, path=none) %}
{% set most = chart.most[-1] %}
<plot height="{{ height }}" left="0" right="{{ steps|length + 1 }}" top="{{ most }}" x-title="Question" y-title="{{ 'Right' if chart.counts else 'Points' }} so far">
  {% for step in chart.checks if chart.checks|length < 13 or step.n % 10 == 0 %}<x at="{{ step.n }}">{{ step.n }}</x>{% endfor %}
  {% for total in range(0, most + 1, 10 * (1 + most // (100 if height > 200 else 40))) %}<y at="{{ total }}">{{ total }}</y>{% endfor %}
  {% for step in chart.checks %}
  {% if step.fail_at_most is not none %}<bars shade="0.8" points="{{ step.n }},0,{{ step.fail_at_most }}"/>{% endif %}
  {% if step.pass_at_least is not none %}<bars shade="0.12" points="{{ step.n }},{{ step.pass_at_least }},{{ chart.most[step.n - 1] + 0.3 }}"/>{% endif %}
  {% endfor %}
  {% if path %}<line points="{{ path|xy }}"/><dots points="{{ path[-1:]|xy }}"/>{% endif %}
</plot>
{% endmacro %}

{% macro curve(rule, points, height, dots=()) %}
<plot height="{{ height }}" left="{{ points[0][0] }}" x-title="How much the student usually gets right">
  {% set room = (1 - points[0][0]) / 9 %}
  {% if rule.nonmaster - points[0][0] > room %}<x at="{{ points[0][0] }}">{{ points[0][0]|percent }}</x>{% endif %}
  <x at="{{ rule.nonmaster }}">{{ rule.nonmaster|percent }}</x>
  <x at="{{ rule.master }}">{% if rule.master - rule.nonmaster > room %}{{ rule.master|percent }}{% endif %}</x>
  {% if 1 - rule.master > room %}<x at="1">100%</x>{% endif %}
  <y at="0">0%</y><y at="0.5">50%</y><y at="1">100%</y>
  <line points="{{ points|xy }}"/><dots points="{{ dots|xy }}"/>
</plot>
{% endmacro %}

{% macro rates(chart) %}
{% set rule, design = chart.rule, chart.design %}
{% set about, or_less, decimals = ("about ", " or less", 0) if chart.estimated else ("", "", 1) %}
<p>
  <b>False pass:</b> a student who usually gets {{ rule.nonmaster|percent }} right passes {{ about }}{{ chart.stated[0]|percent(decimals) }} of the time{{ or_less }}.
  <b>False fail:</b> one who gets {{ rule.master|percent }} is held back {{ about }}{{ chart.stated[1]|percent(decimals) }} of the time{{ or_less }}{% if chart.estimated %}, estimated from {{ chart.basis.students }} students{% endif %}.
  Midway, at {{ chart.midway|percent }}, a student passes {{ about }}{{ chart.midway_pass|percent(0) }} of the time.
  {% if chart.basis %}This assumes that the questions are as hard for your students as their calibration says; “usually gets” means on the bank’s {{ chart.basis.reference|length }} calibrated questions.
  {% else %}This assumes that questions on the skill come in a random order, and that one answer does not affect the next.{% endif %}
  {% if not design.keeps_rates %}<b>This chart misses the rates asked for, {{ rule.false_pass|percent }} and {{ rule.false_fail|percent }}.</b>{% endif %}
  {% if design.relaxed_from %}<b>This is too few questions to keep both to {{ design.relaxed_from|percent }}{% if design.needed %}; that takes {{ design.needed }}{% endif %}.</b>{% endif %}
</p>
{% endmacro %}

{% macro facts(chart) %}
{% set rule, design = chart.rule, chart.design %}
{{ rates(chart) }}
<p>
  <b>Length:</b> {{ design.achieved.mean_length|round|int }} questions on average at those two levels, {{ chart.midway_length|round|int }} midway, never more than {{ chart.steps|length }}.
  {% if design.ordinary_length and not chart.basis and design.ordinary_length > design.achieved.mean_length %}An ordinary test needs {{ design.ordinary_length }} to be as sure.{% endif %}
  {% if chart.lowest_pass %}<b>Lowest pass:</b> {{ chart.lowest_pass[0] }} {{ "right" if chart.counts else "points" }} out of {{ chart.lowest_pass[1] }} ({{ (chart.lowest_pass[0] / chart.lowest_pass[1])|percent(0) }}).{% endif %}
  {% if rule.pass_mark %}Nobody passes below {{ rule.pass_mark|percent }} so far, and nobody at or above it is held back.{% endif %}
</p>
<p>
  <b>To a parent:</b> “The test stops once the answers are clear: it passes about {{ (100 - 100 * chart.stated[1])|round|int }} in 100 children who usually get {{ rule.master|percent }} right,
  and about {{ (100 * chart.stated[0])|round|int }} in 100 who usually get {{ rule.nonmaster|percent }}.”
</p>
{% endmacro %}

{% macro top(chart, title) %}
<h1>{{ title }}</h1>
<p>{{ purpose(chart) }}</p>
<columns widths="38 * 20 110 24 65" gutter="5" gap="11" size="10.5">
  <column>Student</column><column><blank/></column><column>Skill</column><column><blank/></column><column>Date</column><column><blank/></column>
</columns>
{% endmacro %}

{% macro how_to(chart, own_questions) %}
<h2 gap="0">How to use it</h2>
<div size="10">
{% if not chart.panels %}
  <item marker="1">{% if chart.counts %}Count the right answers so far.{% else %}Add up the points for right answers; the key gives each question’s.{% endif %} A blank is wrong.</item>
  <item marker="2">Look the total up in the table. In between, carry on. The first decision stands.</item>
{% else %}
  <item marker="1">{% if own_questions %}Mix the questions: never easy to hard.{% else %}Take the answers in their printed order.{% endif %}</item>
  <item marker="2">Put your pen on Start{% if not chart.one_page %}, on the next page{% endif %}. Correct: one square up&#160;↑. Wrong or blank: one square across&#160;→.</item>
  <item marker="3">Stop on <b>M</b> (mastered) or <b>N</b> (not yet). The numbers count the questions asked.</item>
{% endif %}
</div>
{% endmacro %}

{% macro table_note(chart) %}
<p size="9" gap="1" keep="yes">{{ "Right answers" if chart.counts else "Points" }} so far. In between, carry on.</p>
{% endmacro %}

{% macro pages(chart, title, page, own_questions) %}
{% set checks = chart.checks %}
{% if chart.one_page %}
<part one-page="yes">
  {{ top(chart, title) }}
  <columns widths="* 215" gutter="16" gap="14">
    <column>
      {% if chart.panels %}{{ pen_walk(chart.panels[0], page.height - 215) }}
      {% else %}{{ bands(chart, chart.steps, 380) }}<p size="9.5" align="center">Dark bars: mastered. Light bars: not yet.</p>{% endif %}
    </column>
    <column>
      {{ how_to(chart, own_questions) }}
      <h2>The same rule as a table</h2>
      {{ table_note(chart) }}
      {% if checks|length > 30 %}
      <columns gutter="5" gap="2">{% for half in checks|slice(2) %}<column>{{ narrow_table(half) }}</column>{% endfor %}</columns>
      {% else %}
      <div gap="2">{{ rule_table(checks, 8.5 if checks|length > 20 else 10.5, 0.3 if checks|length > 20 else 4 if checks|length < 12 else 1) }}</div>
      {% endif %}
      <h2 gap="9">Chance of passing</h2>
      {{ curve(chart.rule, chart.curve, 100 if checks|length > 20 else 150) }}
    </column>
  </columns>
  <rule gap="7"/>
  <div size="9.5">{{ facts(chart) }}</div>
</part>
{% else %}
<part one-page="yes">
  {{ top(chart, title) }}
  <columns widths="* 215" gap="14">
    <column>{{ how_to(chart, own_questions) }}<div size="9.5" gap="8">{{ facts(chart) }}</div></column>
    <column><h2 gap="0">Chance of passing</h2>{{ curve(chart.rule, chart.curve, 170) }}</column>
  </columns>
  <h2>The rule as a table</h2>
  {{ table_note(chart) }}
  <columns gutter="6" gap="4">{% for steps in checks|slice([5, 1 + checks|length // 12]|min) %}<column>{{ narrow_table(steps) }}</column>{% endfor %}</columns>
</part>
{% for panel in chart.panels %}
<part one-page="yes">
  <h1 size="15">Questions {{ panel.first + 1 }} to {{ panel.last }}</h1>
  <p size="10">
    {% if panel.first %}Begin on the bold {{ panel.first }} that has the same right and wrong answers as the square where you left off.{% else %}Begin on Start.{% endif %}
    Correct: one square up&#160;↑. Wrong or blank: one square across&#160;→. Stop on <b>M</b> or <b>N</b>.{% if not loop.last %} At a square marked {{ panel.last }}, turn the page.{% endif %}
  </p>
  <div gap="10">{{ pen_walk(panel, page.height - 70) }}</div>
</part>
{% endfor %}
{% endif %}
{% endmacro %}
