{# sprtprint templates, edition 2. Keep this line. #}
{# Pieces that several documents use. #}

{% macro footer(title, pack_id="", version="", named=false) %}
<footer size="8.5" grey="0.2">
  <columns widths="* {{ 190 if pack_id else 80 }}" gutter="6">
    <column>{% if named %}<blank slot="student" bare="yes"/>{% else %}{{ title|truncate(60) }}{% endif %}</column>
    <column align="right">
      {% if version %}{% trans %}Pack {{ pack_id }} · Version {{ version }} · page <page/> of <pages/>{% endtrans %}
      {% elif pack_id %}{% trans %}Pack {{ pack_id }} · All versions · page <page/> of <pages/>{% endtrans %}
      {% else %}{% trans %}page <page/> of <pages/>{% endtrans %}{% endif %}
    </column>
  </columns>
</footer>
<spare grey="0.35" align="center">{{ _("This side is empty on purpose.") }}</spare>
{% endmacro %}

{% macro heading(title, version) %}
<columns widths="* 85" gutter="6">
  <column><h1 size="17">{{ title }}</h1></column>
  <column align="right">{% if version %}<h1 size="15"><fit widens="yes">{% trans %}Version {{ version }}{% endtrans %}</fit></h1>{% endif %}</column>
</columns>
{% endmacro %}

{# What stands between the top codes, on a part's first page and on the others.
   Each label comes before its line as the language is read, whichever way the page runs. #}
{% macro tops(title, version) %}
<top>
  {{ heading(title, version) }}
  <columns widths="* 26 70" gutter="5" gap="13" mirrored="{{ language().right_to_left }}">
    <column><answer to="name"><columns widths="30 *" gutter="5"><column>{{ _("Name") }}</column><column><blank slot="student"/></column></columns></answer></column>
    <column>{{ _("Date") }}</column><column><blank/></column>
  </columns>
</top>
<top>{{ heading(title, version) }}</top>
{% endmacro %}

{% macro at_stop_line(layout) %}{{ _("Stop, and show this sheet to the camera.") if layout.station else _("Raise your hand and keep working.") }}{% endmacro %}

{% macro onwards() %}{{ "←" if language().right_to_left else "→" }}{% endmacro %}

{% macro how_to_change() %}{{ _("To change an answer, cross it out and fill in the new one.") }}{% endmacro %}

{% macro name_and_date(gap=10) %}
<columns widths="30 * 26 80" gutter="5" gap="{{ gap }}" mirrored="{{ language().right_to_left }}">
  <column>{{ _("Name") }}</column><column><blank slot="student"/></column>
  <column>{{ _("Date") }}</column><column><blank/></column>
</columns>
{% endmacro %}

{% macro choices(choices) %}
<choices gap="1.5">
  {% for choice in choices %}
  <item marker="{{ choice.letter }}" indent="13" reuse="yes">
    {% if choice.code %}<square width="27" height="13" size="12.5" after="4">{{ choice.code }}</square>{% endif %}{{ choice.content }}
  </item>
  {% endfor %}
</choices>
{% endmacro %}

{% macro lines(q, one, several) %}
{% if q.lines == 1 %}<blank width="{{ 40 if q.from_list else one }}"/>
{% else %}{% for n in range(q.lines) %}<blank width="{{ several }}"/>{{ ";" if not loop.last }} {% endfor %}{% endif %}
{% endmacro %}

{% macro asked(q, layout) %}
<div reuse="yes">{{ q.stem }}</div>
{% if q.say_several %}<div><i>{{ _("Select all that apply.") }}</i></div>{% endif %}
{% if q.choices %}{{ choices(q.choices) }}{% endif %}
{% if layout.work_space and not q.from_list %}<space height="64"/>{% endif %}
{% endmacro %}

{# With an answer_width, the bubbles or lines stand beside the question. #}
{% macro question(q, layout, indent=22, keep=false, answer_width=0) %}
<item marker="{{ q.label }}" indent="{{ indent }}" gap="{{ 7 if q.from_list else 11 }}" keep="{{ keep }}">
  {% if answer_width %}
  <beside width="{{ 300 if q.wide and not q.letters else answer_width }}" below="{{ q.wide }}">
    <div>{{ asked(q, layout) }}</div>
    <answer to="{{ q.label }}" reuse="yes">
      {% if q.letters %}<item marker="{{ q.label }}" indent="23"><fit>{{ bubbles(q.letters) }}</fit></item>
      {% else %}
      <space/>
      {% for n in range(q.lines) %}<item marker="{{ q.label if loop.first else ' ' }}" indent="23" gap="{{ 0 if loop.first else 9 }}"><blank width="{{ 40 if q.from_list }}"/></item>{% endfor %}
      {% endif %}
    </answer>
  </beside>
  {% else %}{{ asked(q, layout) }}{% endif %}
</item>
{% endmacro %}

{# What a run of questions shares, and then the caller's text for each question. #}
{% macro run(run) %}
{% if run.heading %}<h2 gap="16" size="13">{{ run.heading }}</h2>{% endif %}
{% if run.shares %}
<together gap="{{ 4 if run.heading else 18 }}">
  {% set first, last = run.questions[0].label, run.questions[-1].label %}
  {% if run.unscoped %}
  <div bold="yes" keep="yes">{% if first == last %}{% trans %}For question {{ first }}{% endtrans %}{% else %}{% trans %}For questions {{ first }} to {{ last }}{% endtrans %}{% endif %}</div>
  {% endif %}
  {% if run.instructions %}<div gap="2" keep="yes">{{ run.instructions }}</div>{% endif %}
  {% if run.passage %}<div gap="4" keep="yes">{{ run.passage }}</div>{% endif %}
  {% if run.options %}
  <table ruling="grid" gap="6" padding="6" keep="yes"><tr><td>{{ choices(run.options) }}</td></tr></table>
  {% elif run.word_bank %}
  <box gap="6" padding="6" align="center" keep="yes">{% for word in run.word_bank %}{{ word }}{% if not loop.last %}&#160;&#160;· &#160;{% endif %}{% endfor %}</box>
  {% endif %}
  {% for q in run.questions %}{{ caller(q) }}{% endfor %}
</together>
{% else %}
{% for q in run.questions %}{{ caller(q) }}{% endfor %}
{% endif %}
{% endmacro %}

{% macro between_runs(before, after) %}
{% if before.shares and not after.shares and not after.heading %}<rule gap="10" line="0.4"/>{% endif %}
{% endmacro %}

{% macro bubbles(letters) %}
{% for letter in letters %}<bubble height="14.5" after="5.5" grey="0.2">{{ letter }}</bubble>{% endfor %}
{% endmacro %}
