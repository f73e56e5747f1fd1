{# sprtprint templates, edition 2. Keep this line. #}
{# The decision chart, and what is said of it. #}

{% macro purpose(trust) %}
{% trans master=trust.master|percent, nonmaster=trust.nonmaster|percent %}
Separates students who usually get {{ master }} right (mastered) from those who usually get {{ nonmaster }} (not yet).
{% endtrans %}
{% endmacro %}

{% macro at_most(check) %}{% if check.fail_at_most is none %}–{% elif check.fail_at_most == 0 %}0{% else %}{% trans n=check.fail_at_most %}{{ n }} or fewer{% endtrans %}{% endif %}{% endmacro %}
{% macro at_least(check) %}{% if check.pass_at_least is none %}–{% else %}{% trans n=check.pass_at_least %}{{ n }} or more{% endtrans %}{% endif %}{% endmacro %}
{% macro between(check) -%}
{% if not check.carry_on %}–{% elif check.carry_on[0] == check.carry_on[1] %}{{ check.carry_on[0] }}
{%- else %}{% trans low=check.carry_on[0], high=check.carry_on[1] %}{{ low }} to {{ high }}{% endtrans %}{% endif %}
{%- endmacro %}

{% macro rule_table(checks, size=10.5, padding=1) %}
<table widths="34 * *" striped="yes" align="center" size="{{ size }}" padding="{{ padding }}">
  <tr heading="yes" line="0.7"><td>{{ _("After") }}</td><td>{{ _("Not yet") }}</td><td>{{ _("Mastered") }}</td></tr>
  {% for check in checks %}<tr><td><b>{{ check.n }}</b></td><td>{{ at_most(check) }}</td><td>{{ at_least(check) }}</td></tr>{% endfor %}
</table>
{% endmacro %}

{% macro narrow_tables(columns) %}
<columns gutter="5" gap="3">
  {% for checks in columns %}
  <column>
    <table widths="25 * *" striped="yes" align="center" size="9" padding="0.8">
      <tr heading="yes" line="0.7" size="8"><td>{{ _("After") }}</td><td>{% trans %}Not yet<br/>up to{% endtrans %}</td><td>{% trans %}Mastered<br/>from{% endtrans %}</td></tr>
      {% for check in checks %}
      <tr><td><b>{{ check.n }}</b></td>{% for total in (check.fail_at_most, check.pass_at_least) %}<td>{{ "–" if total is none else total }}</td>{% endfor %}</tr>
      {% endfor %}
    </table>
  </column>
  {% endfor %}
</columns>
{% endmacro %}

{% macro pen_walk(panel) %}
<grid ref="{{ panel.squares|ref }}" height="{{ panel.height }}" origin="{{ _('Start') }}" dark="{{ pgettext('mastered', 'M') }}" light="{{ pgettext('not yet', 'N') }}"
      above="{{ _('Mastered') }}" below="{{ _('Not yet') }}" x-title="{{ _('Wrong answers') }}" y-title="{{ _('Right answers') }}"/>
{% endmacro %}

{% macro plot(p, height, x_title, y_title="") %}
<plot height="{{ height }}" left="{{ p.left }}" right="{{ p.right }}" bottom="{{ p.bottom }}" top="{{ p.top }}" x-title="{{ x_title }}" y-title="{{ y_title }}">
  {% for at, label in p.x_ticks %}<x at="{{ at }}">{{ label|percent if label is float else label and label|number("d") }}</x>{% endfor %}
  {% for at, label in p.y_ticks %}<y at="{{ at }}">{{ label|percent if label is float else label and label|number("d") }}</y>{% endfor %}
  <bars shade="0.8" points="{{ p.light_bars|xy }}"/><bars shade="0.4" points="{{ p.grey_bars|xy }}"/><bars shade="0.12" points="{{ p.dark_bars|xy }}"/>
  <line dashed="yes" points="{{ p.guide|xy }}"/><line points="{{ p.line|xy }}"/>
  <dots points="{{ p.dots|xy }}"/><dots filled="yes" points="{{ p.dark_dots|xy }}"/>
</plot>
{% endmacro %}

{% macro bands(p, counts, height) %}
{{ plot(p, height, _("Question"), _("Right so far") if counts else _("Points so far")) }}
<p size="9" align="center" gap="1">{{ _("Dark bars: mastered. Light bars: not yet.") }}</p>
{% endmacro %}

{% macro curve(p, height) %}{{ plot(p, height, _("How much the student usually gets right")) }}{% endmacro %}

{% macro rates(trust) %}
{% set master, nonmaster, midway, midway_pass = trust.master|percent, trust.nonmaster|percent, trust.midway|percent, trust.midway_pass|percent(0) %}
<p>
  {% if trust.estimated_from %}
  {% trans false_pass=trust.false_pass|percent(0), false_fail=trust.false_fail|percent(0), students=trust.estimated_from %}
  <b>False pass:</b> a student who usually gets {{ nonmaster }} right passes about {{ false_pass }} of the time or less.
  <b>False fail:</b> one who gets {{ master }} is held back about {{ false_fail }} of the time or less, estimated from {{ students }} students.
  Midway, at {{ midway }}, a student passes about {{ midway_pass }} of the time.
  {% endtrans %}
  {% else %}
  {% trans false_pass=trust.false_pass|percent(1), false_fail=trust.false_fail|percent(1) %}
  <b>False pass:</b> a student who usually gets {{ nonmaster }} right passes {{ false_pass }} of the time.
  <b>False fail:</b> one who gets {{ master }} is held back {{ false_fail }} of the time.
  Midway, at {{ midway }}, a student passes {{ midway_pass }} of the time.
  {% endtrans %}
  {% endif %}
  {% if trust.calibrated %}{% trans questions=trust.calibrated %}
  This assumes that the questions are as hard for your students as their calibration says; “usually gets” means on the bank’s {{ questions }} calibrated questions.
  {% endtrans %}
  {% elif trust.correlation %}{% trans correlation=trust.correlation|number("g") %}
  This assumes that the questions are typical of the skill, and that answers on one passage or list go together a little (a correlation of {{ correlation }}). No version’s rates are higher.
  {% endtrans %}
  {% elif trust.from_patterns %}{{ _("“Usually gets” means on questions drawn evenly from these patterns. This assumes that one answer does not affect the next.") }}
  {% else %}{{ _("This assumes that questions on the skill come in a random order, and that one answer does not affect the next.") }}{% endif %}
  {% if trust.missed %}<b>{% trans false_pass=trust.missed[0]|percent, false_fail=trust.missed[1]|percent %}This chart misses the rates asked for, {{ false_pass }} and {{ false_fail }}.{% endtrans %}</b>{% endif %}
  {% if trust.relaxed_from and trust.needed %}<b>{% trans rate=trust.relaxed_from|percent, needed=trust.needed %}This is too few questions to keep both to {{ rate }}; that takes {{ needed }}.{% endtrans %}</b>
  {% elif trust.relaxed_from %}<b>{% trans rate=trust.relaxed_from|percent %}This is too few questions to keep both to {{ rate }}.{% endtrans %}</b>{% endif %}
</p>
{% endmacro %}

{% macro to_a_parent(chart) %}
{% set master, nonmaster, masters, nonmasters = chart.trust.master|percent, chart.trust.nonmaster|percent, chart.trust.masters_in_100, chart.trust.nonmasters_in_100 %}
<p>
  {% if chart.decides_once %}{% trans %}
  <b>To a parent:</b> “The test passes about {{ masters }} in 100 children who usually get {{ master }} right, and about {{ nonmasters }} in 100 who usually get {{ nonmaster }}.”
  {% endtrans %}{% else %}{% trans %}
  <b>To a parent:</b> “The test stops once the answers are clear: it passes about {{ masters }} in 100 children who usually get {{ master }} right, and about {{ nonmasters }} in 100 who usually get {{ nonmaster }}.”
  {% endtrans %}{% endif %}
</p>
{% endmacro %}

{% macro facts(chart) %}
{{ rates(chart.trust) }}
{% if not chart.decides_once %}
<p>
  {% trans mean=chart.lengths.mean, midway=chart.lengths.midway, longest=chart.lengths.longest %}
  <b>Length:</b> {{ mean }} questions on average at those two levels, {{ midway }} midway, never more than {{ longest }}.
  {% endtrans %}
  {% if chart.lengths.ordinary %}{% trans n=chart.lengths.ordinary %}An ordinary test needs {{ n }} to be as sure.{% endtrans %}{% endif %}
  {% if chart.lowest_pass %}
  {% set total, most, share = chart.lowest_pass[0], chart.lowest_pass[1], chart.lowest_pass[2]|percent(0) %}
  {% if chart.counts %}{% trans %}<b>Lowest pass:</b> {{ total }} right out of {{ most }} ({{ share }}).{% endtrans %}
  {% else %}{% trans %}<b>Lowest pass:</b> {{ total }} points out of {{ most }} ({{ share }}).{% endtrans %}{% endif %}
  {% endif %}
  {% if chart.trust.pass_mark %}{% trans mark=chart.trust.pass_mark|percent %}Nobody passes below {{ mark }} so far, and nobody at or above it is held back.{% endtrans %}{% endif %}
</p>
{% endif %}
{{ to_a_parent(chart) }}
{% endmacro %}

{% macro top(chart, title) %}
<h1>{{ title }}</h1>
<p>{{ purpose(chart.trust) }}</p>
<columns widths="38 * 20 110 24 65" gutter="5" gap="11" size="10.5">
  <column>{{ _("Student") }}</column><column><blank/></column><column>{{ _("Skill") }}</column><column><blank/></column><column>{{ _("Date") }}</column><column><blank/></column>
</columns>
{% endmacro %}

{% macro how_to(chart, own_questions) %}
<h2 gap="0">{{ _("How to use it") }}</h2>
<div size="10">
{% if chart.panels %}
  <item marker="1">{{ _("Mix the questions: never easy to hard.") if own_questions else _("Take the answers in their printed order.") }}</item>
  <item marker="2">
    {{ _("Put your pen on Start.") if chart.one_page else _("Put your pen on Start, on the next page.") }}
    {% trans %}Correct: one square up&#160;↑. Wrong or blank: one square across&#160;→.{% endtrans %}
  </item>
  <item marker="3">{% trans %}Stop on <b>M</b> (mastered) or <b>N</b> (not yet). The numbers count the questions asked.{% endtrans %}</item>
{% elif chart.decides_once %}
  <item marker="1">{% trans n=chart.lengths.longest %}Ask all {{ n }} questions, and count the right answers. A blank is wrong.{% endtrans %}</item>
  <item marker="2">{{ _("Look the total up in the table.") }}</item>
{% else %}
  <item marker="1">{{ _("Count the right answers so far.") if chart.counts else _("Add up the points for right answers; the key gives each question’s.") }} {{ _("A blank is wrong.") }}</item>
  <item marker="2">{{ _("Look the total up in the table. In between, carry on. The first decision stands.") }}</item>
{% endif %}
</div>
{% endmacro %}

{% macro table_note(chart) %}
<p size="9" gap="1" keep="yes">{{ _("Right answers so far. In between, carry on.") if chart.counts else _("Points so far. In between, carry on.") }}</p>
{% endmacro %}

{% macro pages(chart, title, own_questions) %}
{% set long = chart.checks|length > 20 %}
<part one-page="yes">
  {{ top(chart, title) }}
  {% if chart.one_page and not chart.decides_once %}
  <columns widths="* 215" gutter="16" gap="14">
    <column>{{ pen_walk(chart.panels[0]) if chart.panels else bands(chart.bands, chart.counts, 380) }}</column>
    <column>
      {{ how_to(chart, own_questions) }}
      <h2>{{ _("The same rule as a table") }}</h2>
      {{ table_note(chart) }}
      {% if chart.columns|length > 1 %}{{ narrow_tables(chart.columns) }}
      {% elif long %}<div gap="2">{{ rule_table(chart.checks, 8.5, 0.3) }}</div>
      {% else %}<div gap="2">{{ rule_table(chart.checks, 10.5, 4 if chart.checks|length < 12 else 1) }}</div>{% endif %}
      <h2 gap="9">{{ _("Chance of passing") }}</h2>
      {{ curve(chart.curve, 100 if long else 150) }}
    </column>
  </columns>
  <rule gap="7"/>
  <div size="9.5">{{ facts(chart) }}</div>
  {% else %}
  <columns widths="* 215" gap="14">
    <column>
      {{ how_to(chart, own_questions) }}
      {% if chart.decides_once %}<div gap="10">{{ rule_table(chart.checks, 13, 5) }}</div>{% endif %}
      <div size="9.5" gap="8">{{ facts(chart) }}</div>
    </column>
    <column><h2 gap="0">{{ _("Chance of passing") }}</h2>{{ curve(chart.curve, 170) }}</column>
  </columns>
  {% if not chart.decides_once %}
  <h2>{{ _("The rule as a table") }}</h2>
  {{ table_note(chart) }}
  {{ narrow_tables(chart.columns) }}
  {% endif %}
  {% endif %}
</part>
{% for panel in chart.panels if not chart.one_page %}
{% set before, first, last = panel.before, panel.first, panel.last %}
<part one-page="yes">
  <h1 size="15">{% trans %}Questions {{ first }} to {{ last }}{% endtrans %}</h1>
  <p size="10">
    {% if before %}{% trans %}Begin on the bold {{ before }} that has the same right and wrong answers as the square where you left off.{% endtrans %}{% else %}{{ _("Begin on Start.") }}{% endif %}
    {% trans %}Correct: one square up&#160;↑. Wrong or blank: one square across&#160;→.{% endtrans %}
    {% trans %}Stop on <b>M</b> or <b>N</b>.{% endtrans %}
    {% if not loop.last %}{% trans %}At a square marked {{ last }}, turn the page.{% endtrans %}{% endif %}
  </p>
  <div gap="10">{{ pen_walk(panel) }}</div>
</part>
{% endfor %}
{% endmacro %}
