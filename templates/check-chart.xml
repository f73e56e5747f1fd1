{% import "shared.xml" as shared %}
{% import "check-parts.xml" as parts %}
{% import "chart-parts.xml" as charts %}
{% set rule, class = check.rule, check.mixed_class %}
{% macro spread(rate) %}<b>{{ rate.mean|percent(1) }}</b>{% if rate.high - rate.low > 0.0005 %} ({{ rate.low|percent(0) }} to {{ rate.high|percent(0) }}){% endif %}{% endmacro %}
<document>
  {{ shared.footer(title, pack) }}
  <part one-page="yes">
    {% call parts.verdict(title, check) %}
    Of 100 students who usually get {{ rule.nonmaster|percent }} right, about {{ (100 * check.false_pass.exact)|round|int }} pass. Of 100 who usually get {{ rule.master|percent }}, about {{ (100 * check.false_fail.exact)|round|int }} are held back.
    That is within what was asked for, and a trial with {{ "{:,}".format(2 * check.students) }} simulated students agrees.{% if pack %} Every printed key matches the bank’s answer.{% endif %}
    {% endcall %}
    <table widths="* 62 55 140" ruling="rows" gap="12" least="21">
      <tr heading="yes" line="1"><td/><td>Asked for</td><td>Exact</td><td>Simulated (95% range)</td></tr>
      {% for text, rate in (("False pass: passes at " ~ rule.nonmaster|percent ~ " right", check.false_pass), ("False fail: held back at " ~ rule.master|percent ~ " right", check.false_fail)) %}
      <tr><td>{{ text }}</td><td>{{ rate.asked|percent }}</td><td bold="yes">{{ rate.exact|percent(2) }}</td><td>{{ rate.simulated|percent(2) }} ({{ rate.low|percent(1) }} to {{ rate.high|percent(1) }})</td></tr>
      {% endfor %}
      <tr><td>Questions on average, at those two levels</td><td/><td bold="yes">{{ "%.2f"|format(check.mean_length) }}</td><td>{{ "%.2f"|format(check.simulated_length) }}</td></tr>
    </table>
    <columns gap="16">
      <column><h2 gap="0">Chance of passing</h2><div size="9">The line is exact; the circles are simulated.</div>{{ charts.curve(rule, check.curve, 170, check.dots) }}</column>
      <column><h2 gap="0">Where students stop</h2><div size="9">Share of the simulated students at the two levels.</div>{{ parts.histogram(check.lengths, 170) }}</column>
    </columns>
    <h2>What if the assumptions are wrong?</h2>
    {% set words = {
      "one version": "Questions are not as calibrated: any one version" if pack and pack.basis else "Questions differ in difficulty: any one version",
      "whole class": "The same, for a class that uses every version",
      "easy to hard": "Only if you reorder the questions from easy to hard" if pack else "Questions run from easy to hard",
      "slips": "The marker slips on 2% of answers"} %}
    <table widths="* 120 120" ruling="rows" least="21" gap="3" size="10.5">
      <tr heading="yes" line="1"><td/><td>False pass</td><td>False fail</td></tr>
      {% for case in check.what_ifs %}<tr><td>{{ words[case.scenario] }}</td><td>{{ spread(case.false_pass) }}</td><td>{{ spread(case.false_fail) }}</td></tr>{% endfor %}
    </table>
    <p size="9">The bold figure is the average over plausible sets of questions; eight in ten fall within the brackets.</p>
    <h2>A class of mixed ability</h2>
    <p>
      Take {{ class.size }} students, evenly spread from {{ class.weakest|percent }} to {{ class.strongest|percent }} right. On average {{ class.mastered|round|int }} pass.
      Over ten such classes, expect about {{ (10 * class.false_passes)|round|int }} to pass at {{ rule.nonmaster|percent }} or below, and {{ (10 * class.false_fails)|round|int }} to be held back at {{ rule.master|percent }} or above.
      They answer {{ class.mean_length|round|int }} questions each, and you check a total {{ class.visits|round|int }} times.
    </p>
    <p size="9" gap="10">To get these very figures again, run the check with <code>--seed {{ seed }}</code>.</p>
  </part>
</document>
