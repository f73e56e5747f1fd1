{% import "shared.xml" as shared %}
{% import "check-parts.xml" as parts %}
<document>
  {{ shared.footer(title, pack) }}
  <part>
    {% call parts.verdict(title, check) %}
    Every printed key matches the bank’s answer, and every route follows the rule. Of {{ "{:,}".format(check.students) }} simulated students, {{ check.coverage|percent(0) }} were truly within their likely range; the table says {{ check.stated_coverage|percent(0) }}.
    {% endcall %}
    <p gap="8">
      The hand score correlates {{ "%.2f"|format(check.correlation) }} with true ability, in {{ "%.0f"|format(check.mean_length) }} questions on average.
      {% if not pack.table.has_percentiles %}The difficulties behind these figures are assumed from labels or from few students.{% endif %}
    </p>
    <h2>By ability</h2>
    <table ruling="rows" least="20" align="center" gap="3">
      <tr heading="yes" line="1"><td>Student’s percentile</td><td>Bias</td><td>Typical error</td><td>Range holds</td><td>Questions</td></tr>
      {% for row in check.by_ability %}
      <tr><td>{{ row.percentile }}</td><td>{{ "%+.2f"|format(row.bias)|replace("-", "−") }}</td><td>{{ "%.2f"|format(row.error) }}</td><td>{{ row.coverage|percent(0) }}</td><td>{{ "%.1f"|format(row.mean_length) }}</td></tr>
      {% endfor %}
    </table>
    <p size="9">Bias and error are in standard deviations of ability. A short test draws the weakest and the strongest students towards the middle.</p>
    <columns gap="14">
      <column>
        <h2 gap="0">Estimate against true ability</h2>
        {% set found = namespace(points=[]) %}{% for row in check.by_ability %}{% set found.points = found.points + [(row.ability, row.ability + row.bias)] %}{% endfor %}
        <plot height="160" left="-2.3" right="2.3" bottom="-2.3" top="2.3" x-title="True ability (the dashed line is perfect)">
          {% for n in range(-2, 3) %}<x at="{{ n }}">{{ n|string|replace("-", "−") }}</x><y at="{{ n }}">{{ n|string|replace("-", "−") }}</y>{% endfor %}
          <line dashed="yes" points="-2.3,-2.3 2.3,2.3"/><line points="{{ found.points|xy }}"/><dots points="{{ found.points|xy }}"/>
        </plot>
      </column>
      <column><h2 gap="0">Where students stop</h2>{{ parts.histogram(check.lengths, 160) }}</column>
    </columns>
    <h2>How often each question is seen</h2>
    {% set labels = check.seen|list %}
    {% for section in pack.plan.sections %}
    <item marker="{{ pack.routes[loop.index0].name }}" indent="42" size="9.5">{% for item in section["items"] %}{{ check.seen[labels[item]]|percent(0) }}{{ " · " if not loop.last }}{% endfor %}</item>
    {% endfor %}
    <p size="9" gap="10">To get these very figures again, run the check with <code>--seed {{ seed }}</code>.</p>
  </part>
</document>
