{% import "shared.xml" as shared %}
{% import "results-parts.xml" as parts %}
{% import "chart-parts.xml" as charts %}
{% set words = {"mastered": "Mastered", "not yet": "Not yet", "incomplete": "Incomplete"} %}
<document>
  {{ shared.footer(title, pack) }}
  <part>
    <h1>{{ title }}: results</h1>
    <table ruling="grid" align="center" gap="10" padding="6">
      <tr>{% for decision, word in words.items() %}<td><div size="22" bold="yes">{{ results.students|selectattr("decision", "eq", decision)|list|length }}</div>{{ word }}</td>{% endfor %}</tr>
    </table>
    <table widths="* 46 70 {{ '44' if pack.basis }} 66 *" striped="yes" size="10" gap="12" padding="2.5">
      <tr heading="yes" line="1"><td>Name</td><td>Version</td><td>Result</td>{% if pack.basis %}<td>Points</td>{% endif %}<td>Right</td><td>Notes</td></tr>
      {% for s in results.students %}
      <tr><td>{{ s.name }}</td><td>{{ s.version }}</td><td bold="{{ s.decision == 'mastered' }}">{{ words[s.decision] }}</td>{% if pack.basis %}<td>{{ s.total }}</td>{% endif %}<td>{{ s.path|sum }} of {{ s.path|length }}</td><td size="9">{{ parts.notes(s) }}</td></tr>
      {% endfor %}
    </table>
    {{ parts.topics(results) }}
    {{ parts.missed(results) }}
  </part>
  {% if slips %}
  {% call(student) parts.slips(students, page) %}
  {% set s, chart = student.result, student.chart %}
  <div size="12.5" bold="yes">{{ s.name }}</div>
  <div size="9">{{ title }}</div>
  {% set verdict %}
  <div size="15" bold="yes">{{ words[s.decision] }}</div>
  <p size="10">{{ s.path|sum }} right out of {{ s.path|length }}{% if not chart.counts %}, for {{ s.total }} points{% endif %}.
    {% if s.decision == "incomplete" %}You need a few more questions.{% endif %}</p>
  {% if student.needs %}<p size="10"><b>Practise next:</b> {{ student.needs|join(", ") }}.</p>{% endif %}
  {% endset %}
  {% if chart.panels|length == 1 and chart.steps|length <= 40 %}
  <columns widths="* 110" gutter="6" gap="6">
    <column>{{ verdict }}<p size="8.5" grey="0.25" gap="9">Your path goes up for each right answer and across for each wrong one. M is mastered; N is not yet.</p></column>
    <column><grid ref="{{ chart.panels[0].squares|ref }}" height="{{ page.height / 3 - 58 }}" bare="yes" pass="M" fail="N" path="{{ student.squares|xy }}"/></column>
  </columns>
  {% else %}
  <div gap="4">{{ verdict }}</div>
  {{ charts.bands(chart, chart.steps, 125, student.totals) }}
  <div size="8.5" grey="0.25">Dark bars are mastered; light bars are not yet.</div>
  {% endif %}
  {% endcall %}
  {% endif %}
</document>
