{% import "shared.xml" as shared %}
{% set sections = edition.sections %}
{% set rows = sections|map(attribute="questions")|map("length")|max %}
{% set wordy = pack.oral or sections|sum(attribute="questions", start=[])|rejectattr("choices")|first is defined %}
<document>
  {{ shared.footer(pack.title, pack, edition.version) }}
  <part one-page="yes" landscape="{{ wordy and sections|length > 6 }}">
    {{ shared.heading("Record form: " ~ pack.title, "Version " ~ edition.version.name) }}
    {{ shared.name_and_date(10) }}
    <div size="10" gap="9">
      <item marker="Start" indent="42">in column <blank width="50" slot="start"/>. In any column, ask the first question that is not yet marked.</item>
      <item marker="Move" indent="42">Correct: write ✓ in its box and go one column to the right. Wrong or no answer: write ✗ and go one to the left. If there is no column that way, stay.
        {% if not limits %}If a column is used up, use the nearest that is not, the left one on a tie.{% endif %}</item>
      {% if limits %}
      <item marker="Stop" indent="42">From row 5 on, count the ✓ in the column that you just marked. Stop if the left edge of that row says so.</item>
      <item marker="Or" indent="42">Stop if you are sent to a column that is used up{% if pack.plan.length < pack.questions|length %}, or after {{ pack.plan.length }} questions{% endif %}.</item>
      {% else %}
      <item marker="Stop" indent="42">After each answer, copy its points from the top of the column into the next box at the foot. Stop when all {{ pack.plan.length }} are full.</item>
      {% endif %}
    </div>
    <table widths="{{ '50' if limits }} {{ '* ' * sections|length }}" ruling="grid" gap="9" size="9.5" least="{{ 20 if limits else 25 }}" padding="2.5">
      <tr heading="yes" shade="0.88" align="center" top="yes">
        {% if limits %}<td/>{% endif %}
        {% for section in sections %}
        <td>
          <div size="11.5">{{ section.name }}</div>
          <div size="8.5" bold="no">{% if not pack.oral %}page {{ edition.pages[section.name] }}<br/>{% endif %}{{ shared.level_name(pack, section.level) }}</div>
          <div>{% if limits %}column {{ section.level }}{% else %}✓&#160;=&#160;{{ section.right }} &#160;✗&#160;=&#160;{{ section.wrong }}{% endif %}</div>
        </td>
        {% endfor %}
      </tr>
      {% for row in range(rows) %}
      <tr>
        {% if limits %}<td align="center" size="8" shade="0.88">{% if limits[row] >= 0 %}stop at <b>0–{{ limits[row] }}&#160;✓</b>{% else %}go on{% endif %}</td>{% endif %}
        {% for section in sections %}
        {% if row < section.questions|length %}
        {% set q = section.questions[row] %}
        <td>
          {% set asked %}{% if pack.oral and not q.key %}<b>{{ q.stem }}</b>{% else %}{{ shared.key(q) }}{% endif %}{% endset %}
          {% set box %}<square height="13" after="3"/>{{ row + 1 }}.{% endset %}
          {% if wordy and sections|length > 4 %}<div>{{ box }}</div><div>{{ asked }}</div>
          {% else %}{{ box }} {{ asked }}{% if q.brief_answer and sections|length <= 5 %} {{ q.brief_answer }}{% endif %}{% endif %}
        </td>
        {% else %}<td ruling="none"/>{% endif %}
        {% endfor %}
      </tr>
      {% endfor %}
    </table>
    {% if limits %}
    <div size="10" gap="8" align="right">
      <p>The column with too few ✓ (if you stopped for another reason: the highest column used) <square width="30" height="18"/></p>
      <p>+ The highest column with only ✓ in it (if there is none: 0) <square width="30" height="18"/></p>
    </div>
    {% else %}
    <h2 size="10.5">Points for each answer, in order</h2>
    {% for numbers in range(1, pack.plan.length + 1)|batch(10) %}
    <table widths="{{ '* ' * 10 }}" ruling="grid" least="27" size="7.5"><tr top="yes">{% for n in numbers %}<td>{{ n }}</td>{% endfor %}</tr></table>
    {% endfor %}
    {% endif %}
    <p align="right" gap="9"><b>Total</b> <square width="40" height="22" after="10"/> Level from the scoring table <blank width="110"/></p>
  </part>
</document>
