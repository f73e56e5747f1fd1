{% import "shared.xml" as shared %}
{% import "results-parts.xml" as parts %}
{% set ranked = pack.table.has_percentiles %}

{% macro level(s) %}{% if s.placement.band %}{{ shared.level_name(pack, s.placement.band.level) }}{% elif s.decision %}incomplete{% else %}–{% endif %}{% endmacro %}
{% macro two(value) %}{{ "–" if value is none else "%.2f"|format(value)|replace("-", "−") }}{% endmacro %}
{% macro estimate(p) %}{% if ranked %}{{ percentile(p.ability) }} ({{ percentile(p.low) }} to {{ percentile(p.high) }}){% else %}{{ two(p.ability) }} ({{ two(p.low) }} to {{ two(p.high) }}){% endif %}{% endmacro %}

{% macro path(s, height) %}
{% set found = namespace(all=[], right=[]) %}
{% for level in s.placement.levels %}
{% set found.all = found.all + [(loop.index, level)] %}
{% if s.path[loop.index0] %}{% set found.right = found.right + [(loop.index, level)] %}{% endif %}
{% endfor %}
<plot height="{{ height }}" left="0" right="{{ s.path|length + 1 }}" bottom="0.5" top="{{ pack.plan.levels + 0.5 }}" x-title="Question (dark: right; white: wrong)" y-title="Level">
  {% for n in range(1, pack.plan.levels + 1) %}<y at="{{ n }}">{{ n }}</y>{% endfor %}
  {% for n in range(5, s.path|length + 1, 5 if s.path|length < 50 else 10) %}<x at="{{ n }}">{{ n }}</x>{% endfor %}
  <line points="{{ found.all|xy }}"/><dots points="{{ found.all|xy }}"/><dots filled="yes" points="{{ found.right|xy }}"/>
</plot>
{% endmacro %}

<document>
  {{ shared.footer(title, pack) }}
  <part>
    <h1>{{ title }}: results</h1>
    {% set bands = results.students|map(attribute="placement.band")|select|list %}
    <table ruling="grid" align="center" gap="10" padding="4" size="9.5">
      <tr top="yes">{% for n in range(pack.plan.levels + 1) %}<td><div size="20" bold="yes">{{ bands|selectattr("level", "eq", n)|list|length }}</div>{{ shared.level_name(pack, n) }}</td>{% endfor %}</tr>
    </table>
    <table widths="* 32 75 110 105 70" striped="yes" size="9.5" gap="12" padding="2.5">
      <tr heading="yes" line="1"><td>Name</td><td>Total</td><td>Level</td><td>Likely range</td><td>Best estimate</td><td>Notes</td></tr>
      {% for s in results.students %}
      <tr><td>{{ s.name }}</td><td>{{ s.total }}</td><td bold="yes">{{ level(s) }}</td>
        <td>{% if s.placement.band %}{{ shared.likely_range(pack, s.placement.band) }}{% endif %}</td>
        <td>{% if s.path %}{{ estimate(s.placement) }}{% endif %}</td><td size="8.5">{{ parts.notes(s) }}</td></tr>
      {% endfor %}
    </table>
    <p size="9">
      Total, level and likely range are the hand score. The best estimate weighs every answer, and its range holds the truth 9 times in 10.
      {% if ranked %}Both ranges are in percentiles of the group on which the questions were calibrated.
      {% else %}It runs from about −2 to 2, with 0 for a student who suits the middle level, and assumes that the levels are evenly spaced.{% endif %}
    </p>
    {{ parts.topics(results) }}
    {{ parts.missed(results) }}
  </part>

  {% if slips %}
  {% call(student) parts.slips(students, page) %}
  {% set s = student.result %}
  <div size="12.5" bold="yes">{{ s.name }}</div>
  <div size="9">{{ title }}</div>
  <p size="13" bold="yes">Result: {{ level(s) }}</p>
  <p size="10" gap="2">{{ s.path|sum }} right out of {{ s.path|length }}.{% if student.needs %} <b>Practise next:</b> {{ student.needs|join(", ") }}.{% endif %}</p>
  <div gap="4">{{ path(s, 130) }}</div>
  {% endcall %}
  {% endif %}

  {% set names = [
    "Hardest item right", "The next item", "Hardest item right just below the ceiling", "Hardest stratum with a right answer",
    "The next item’s stratum", "Stratum just below the ceiling", "Interpolated stratum", "Mean of all items right",
    "Mean of items right between ceiling and basal", "Mean of items right just below the ceiling",
    "SD of items given", "SD of items right", "SD of items right between ceiling and basal", "Ceiling less basal difficulty",
    "Strata between ceiling and basal"] %}
  {% set detailed = results.students|selectattr("placement.report")|list %}
  {% if detailed %}
  <part>
    {% for s in detailed %}
    {% set report = s.placement.report %}
    <together gap="18">
      <h2>{{ s.name }}: stradaptive report (Vale and Weiss’s scores)</h2>
      <columns widths="* 245" gap="4" size="9">
        <column>
          {{ path(s, 140) }}
          <p>Ceiling stratum: {{ "none" if report.ceiling is none else report.ceiling }}. Basal stratum: {{ "none" if report.basal is none else report.basal }}.
            Share right by stratum: {% for stratum, share in report.share_right.items() %}<b>{{ stratum }}</b>&#160;{{ share|percent(0) }}{{ ", " if not loop.last }}{% endfor %}.</p>
          {% if "inconsistent" in s.flags %}<p bold="yes">Inconsistent record: score 11 is higher than for 19 students in 20. A retest may differ.</p>{% endif %}
        </column>
        <column>
          <table widths="17 * 34" striped="yes" padding="1">
            {% for number, value in report.scores.items() %}
            {% if number in (1, 11) %}<tr heading="yes"><td span="3">{{ "Ability: the difficulty of…" if number == 1 else "Consistency" }}</td></tr>{% endif %}
            <tr><td>{{ number }}</td><td>{{ names[number - 1] }}</td><td align="right">{{ value if number == 15 and value is not none else two(value) }}</td></tr>
            {% endfor %}
          </table>
        </column>
      </columns>
    </together>
    {% endfor %}
  </part>
  {% endif %}
</document>
