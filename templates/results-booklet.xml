{# sprtprint templates, edition 2. Keep this line. #}
{% import "shared.xml" as shared %}
{% import "results-parts.xml" as parts %}
{% import "chart-parts.xml" as charts %}
<document>
  {{ shared.footer(title, pack_id) }}
  <part>
    <h1>{% trans %}{{ title }}: results{% endtrans %}</h1>
    <table ruling="grid" align="center" gap="10" padding="4" size="9.5">
      <tr top="yes">{% for level, count in counts %}<td><div size="20" bold="yes">{{ count }}</div>{{ level }}</td>{% endfor %}</tr>
    </table>
    <table widths="* 32 75 110 105 70" striped="yes" size="9.5" gap="12" padding="2.5">
      <tr heading="yes" line="1"><td>{{ _("Name") }}</td><td>{{ _("Total") }}</td><td>{{ _("Level") }}</td><td>{{ _("Likely range") }}</td><td>{{ _("Best estimate") }}</td><td>{{ _("Notes") }}</td></tr>
      {% for row in rows %}
      <tr>
        <td>{{ row.result.name }}</td><td>{{ row.result.total }}</td><td bold="yes">{{ row.level or _("incomplete") }}</td><td>{{ row.likely_range }}</td>
        <td>{% if row.estimate %}{% set best, low, high = row.estimate if percentiles else row.estimate|map("number") %}{% trans %}{{ best }} ({{ low }} to {{ high }}){% endtrans %}{% endif %}</td>
        <td size="8.5">{{ parts.notes(row.result) if row.result.flags }}</td>
      </tr>
      {% endfor %}
    </table>
    <p size="9">
      {{ _("Total, level and likely range are the hand score. The best estimate weighs every answer, and its range holds the truth 9 times in 10.") }}
      {% if percentiles %}{{ _("Both ranges are in percentiles of the group on which the questions were calibrated.") }}
      {% else %}{{ _("It runs from about −2 to 2, with 0 for a student who suits the middle level, and assumes that the levels are evenly spaced.") }}{% endif %}
    </p>
    {{ parts.mended_keys(mended) }}
    {{ parts.needs(topics, enough) }}
    {{ parts.most_missed(missed) }}
  </part>

  {% if slips %}
  <part>
    <table widths="* *" ruling="cut" padding="9" least="180">
      {% for pair in slips|batch(2) %}
      <tr top="yes">
        {% for slip in pair %}
        {% set level, label = slip.level, slip.label %}
        <td>
          {{ parts.slip_heading(slip.name, title, day) }}
          {% if level is none %}
          <p size="13" bold="yes">{{ _("Not finished yet") }}</p>
          <p size="10">{{ _("A few more questions are needed to find the level.") }}</p>
          {% else %}
          <p size="13" bold="yes">
            {% if level and label %}{% trans %}Level {{ level }} of {{ levels }}: {{ label }}{% endtrans %}
            {% elif level %}{% trans %}Level {{ level }} of {{ levels }}{% endtrans %}
            {% elif label %}{% trans %}Working towards level 1: {{ label }}{% endtrans %}
            {% else %}{{ _("Working towards level 1") }}{% endif %}
          </p>
          <table ruling="grid" align="center" gap="4" size="10">
            <tr>{% for each, likely in slip.scale %}<td shade="{{ 0.15 if each == level else 0.8 if likely else 1 }}" grey="{{ 1 if each == level else 0 }}" bold="{{ each == level }}">{{ each }}</td>{% endfor %}</tr>
          </table>
          <p size="10">{% trans range=slip.likely_range %}<b>Likely range:</b> {{ range }}. A short test can be off.{% endtrans %}</p>
          {{ parts.practise(slip.practise) }}
          <p size="8.5" grey="0.25">{% trans %}The level is the hardest at which your child usually gets at least 60% right. The test keeps moving to harder questions, so every child misses some.{% endtrans %}</p>
          {% endif %}
        </td>
        {% endfor %}
      </tr>
      {% endfor %}
    </table>
  </part>
  {% endif %}

  {% set detailed = rows|selectattr("route")|list %}
  {% if detailed %}
  {% set names = [
    _("Hardest item right"), _("The next item"), _("Hardest item right just below the ceiling"), _("Hardest stratum with a right answer"),
    _("The next item’s stratum"), _("Stratum just below the ceiling"), _("Interpolated stratum"), _("Mean of all items right"),
    _("Mean of items right between ceiling and basal"), _("Mean of items right just below the ceiling"),
    _("SD of items given"), _("SD of items right"), _("SD of items right between ceiling and basal"), _("Ceiling less basal difficulty"),
    _("Strata between ceiling and basal")] %}
  <part>
    {% for row in detailed %}
    {% set report = row.result.placement.report %}
    <together gap="18">
      <h2>{% trans name=row.result.name %}{{ name }}: stradaptive report (Vale and Weiss’s scores){% endtrans %}</h2>
      <columns widths="* 245" gap="4" size="9">
        <column>
          {{ charts.plot(row.route, 140, _("Question (dark: right; white: wrong)"), _("Level")) }}
          <p>
            {% trans ceiling="–" if report.ceiling is none else report.ceiling, basal="–" if report.basal is none else report.basal %}Ceiling stratum: {{ ceiling }}. Basal stratum: {{ basal }}.{% endtrans %}
            {{ _("Share right by stratum:") }}
            {% for stratum, share in report.share_right.items() %}<b>{{ stratum }}</b>&#160;{{ share|percent(0) }}{{ separator(", ") if not loop.last }}{% endfor %}
          </p>
          {% if "inconsistent" in row.result.flags %}<p bold="yes">{{ _("Inconsistent record: score 11 is higher than for 19 students in 20. A retest may differ.") }}</p>{% endif %}
        </column>
        <column>
          <table widths="17 * 34" striped="yes" padding="1">
            {% for number, value in report.scores.items() %}
            {% if number in (1, 11) %}<tr heading="yes"><td span="3">{{ _("Ability: the difficulty of…") if number == 1 else _("Consistency") }}</td></tr>{% endif %}
            <tr><td>{{ number }}</td><td>{{ names[loop.index0] }}</td><td align="right">{{ "–" if value is none else value if number == 15 else value|number }}</td></tr>
            {% endfor %}
          </table>
        </column>
      </columns>
    </together>
    {% endfor %}
  </part>
  {% endif %}
</document>
