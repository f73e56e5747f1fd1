{% import "shared.xml" as shared %}
{% import "booklet-instructions.xml" as instructions %}
{% import "booklet-keys.xml" as keys %}
{% set table = pack.table %}
<document>
  {{ shared.footer(pack.title, pack) }}

  <part one-page="yes">
    <h1>{{ pack.title }}: how to run it</h1>
    <p>
      Finds each student’s level by moving them to harder or easier questions as they answer.
      The section names show no rank. Print these pages one-sided, and keep them from students{{ " (all but the route card)" if pack.mode == "self" }}: they hold the keys.
    </p>
    {% if pack.mode == "rounds" %}{{ instructions.rounds(pack, editions[0], example, seats) }}
    {% elif pack.mode == "self" %}{{ instructions.self_routed(pack, editions[0], example, seats) }}
    {% else %}{{ instructions.one_to_one(pack, editions[0], example, seats) }}{% endif %}
    {{ shared.afterwards() }}
  </part>

  <part one-page="yes">
    <h1 size="17">Scoring table</h1>
    <p>Find the student’s total. There are {{ pack.plan.levels }} levels, and level 1 is the easiest. A student’s <b>level</b> is the hardest at which they would usually get at least 60% right, judging by all their answers.</p>
    <table widths="80 * {{ '90' if table.has_percentiles }} *" striped="yes" least="21" gap="10" align="center">
      <tr heading="yes" line="1"><td>Total</td><td>Level</td>{% if table.has_percentiles %}<td>Percentile</td>{% endif %}<td>Likely range{{ " of percentiles" if table.has_percentiles }}</td></tr>
      {% for band in table.bands %}
      <tr>
        <td bold="yes">{% if band.highest is none %}{{ band.lowest }} or more{% elif band.highest == band.lowest %}{{ band.lowest }}{% else %}{{ band.lowest }} to {{ band.highest }}{% endif %}</td>
        <td bold="yes">{{ shared.level_name(pack, band.level) }}</td>
        {% if table.has_percentiles %}<td>{{ band.percentile }}</td>{% endif %}
        <td>{{ shared.likely_range(pack, band) }}</td>
      </tr>
      {% endfor %}
    </table>
    <h2>How far to trust it</h2>
    <p>
      A short test can be off. About {{ (100 * table.coverage)|round|int }} students in 100 are truly within their likely range.
      {% if table.has_percentiles %}This assumes that your students are like the group on which the questions were calibrated; percentiles compare with that group.
      {% else %}This assumes that the levels are evenly spaced and that the middle one suits an average student. That has not been measured for these questions.{% endif %}
    </p>
    <h2>If something went wrong</h2>
    {% if pack.mode != "self" %}<p><b>Skipped question:</b> it counts as wrong.</p>{% endif %}
    <p><b>Unfinished:</b> the table does not apply. Let the student finish another time.</p>
    <p><b>Wrong {{ "section" if pack.plan.rounds else "turn" }}:</b> score what the student really answered, with the points of the sections that they really took, and treat the level as rough.</p>
    {% for edition in editions if pack.mode == "one-to-one" and edition.font_size == pack.layout.font_size %}
    {{ shared.long_answers(edition.sections|sum(attribute="questions", start=[]), "version " ~ edition.version.name) }}
    {% endfor %}
  </part>

  {% for edition in editions %}
  {% if pack.mode == "rounds" %}{{ keys.cards(pack, edition, page) }}{% elif pack.mode == "self" %}{{ keys.code_key(pack, edition) }}{{ keys.route_card(pack, edition) }}{% endif %}
  {% endfor %}

  <part>
    <h1 size="17">Class list</h1>
    {{ shared.class_list(seats, pack, ["Version", "Total", "Level", "Likely range"], "42 42 100 130") }}
  </part>
</document>
