{# Key cards for rounds; the marking key and the route card for self mode. #}
{% import "shared.xml" as shared %}

{% macro large(pack, edition) %}{% if edition.font_size != pack.layout.font_size %}, large print ({{ "%g"|format(edition.font_size) }} pt){% endif %}{% endmacro %}

{% macro cards(pack, edition, page) %}
{% set size, up_at = pack.plan.length // pack.plan.rounds, pack.plan.up_at %}
{% set row_height = 20 * edition.font_size / 11 %}
<part>
  {{ shared.footer(pack.title, pack, edition.version) }}
  {% for round, sections in edition.sections|groupby("round") %}
  {% for group in sections|batch(3) %}
  <together gap="12">
    <rule dashed="yes"><b>Key card, round {{ round }}</b> · version {{ edition.version.name }}{{ large(pack, edition) }} · pack {{ pack.id }}</rule>
    <table widths="{{ ((page.width / 3) ~ ' ') * group|length }}" ruling="fold" size="10.5" gap="4">
      <tr height="19">{% for section in group %}<td shade="0.88"><b>{{ section.name }}</b> · section points: <b>{{ section.taking }}</b></td>{% endfor %}</tr>
      {% for row in range(size) %}
      <tr height="{{ row_height }}">{% for section in group %}<td>{{ row + 1 }}.&#160;&#160;&#160; {{ shared.key(section.questions[row]) }}</td>{% endfor %}</tr>
      {% endfor %}
      <tr line="0.7">
        {% for section in group %}
        <td shade="0.88">
          {% if section.route.up %}
          0{% if up_at > 1 %}–{{ up_at - 1 }}{% endif %} right → <b>{{ section.route.down }}, page {{ edition.pages[section.route.down] }}</b><br/>
          {{ up_at }}{% if size > up_at %}–{{ size }}{% endif %} right → <b>{{ section.route.up }}, page {{ edition.pages[section.route.up] }}</b>
          {% else %}Last round: collect the sheet.{% endif %}
        </td>
        {% endfor %}
      </tr>
    </table>
  </together>
  {% endfor %}
  {% endfor %}
  {{ shared.long_answers(edition.sections|sum(attribute="questions", start=[]), "version " ~ edition.version.name) }}
</part>
{% endmacro %}

{% macro code_key(pack, edition) %}
{% set sections = edition.sections|sort(attribute="name") %}
<part one-page="yes">
  {{ shared.footer(pack.title, pack, edition.version) }}
  {{ shared.heading("Marking key: for the teacher only", "Version " ~ edition.version.name) }}
  <p>A box that holds the code shown here earns its column’s points for right. Any other code earns the points for wrong. Ignore the boxes that the student never reached.</p>
  <table ruling="grid" gap="10" least="27" align="center">
    <tr heading="yes" shade="0.88">{% for section in sections %}<td>{{ section.name }}<div size="10">right&#160;{{ section.right }}<br/>wrong&#160;{{ section.wrong }}</div></td>{% endfor %}</tr>
    {% for row in range(sections|map(attribute="questions")|map("length")|max) %}
    <tr>{% for section in sections %}{% if row < section.questions|length %}<td><columns widths="12 * 6" gutter="0"><column size="8.5" align="left">{{ row + 1 }}</column><column bold="yes">{{ section.questions[row].code }}</column><column/></columns></td>{% else %}<td ruling="none"/>{% endif %}{% endfor %}</tr>
    {% endfor %}
  </table>
</part>
{% endmacro %}

{% macro route_card(pack, edition) %}
{% set scale = edition.font_size / 11 %}
{% set found = namespace(codes=[]) %}
{% for section in edition.sections %}{% for q in section.questions %}{% for choice in q.choices %}
{% set found.codes = found.codes + [(choice.code, section.route.up if choice.code == q.code else section.route.down)] %}
{% endfor %}{% endfor %}{% endfor %}
{% set across = [((8 if found.codes|length > 280 else 7) / scale)|int, 2]|max %}
<part one-page="{{ scale <= 1 }}" size="{{ edition.font_size }}">
  {{ shared.footer(pack.title, pack, edition.version) }}
  {{ shared.heading("Route card", "Version " ~ edition.version.name) }}
  <p>Write your code on the answer sheet first. Then find it here and go to the section beside it.</p>
  <p>{% for section in edition.sections|sort(attribute="name") %}<b>{{ section.name }}</b>&#160;page&#160;{{ edition.pages[section.name] }}{{ " · " if not loop.last }}{% endfor %}</p>
  {% for codes in found.codes|sort|batch(across * (50 if scale <= 1 else (36 / scale)|int)) %}
  <columns gutter="5" gap="8" size="{{ (9.5 if across == 8 else 11.5) * scale }}">
    {% for column in codes|slice(across) %}
    <column><table widths="{{ (6.6 if across == 8 else 7.6) * codes[0][0]|length * scale + 2 }} *" striped="yes" padding="1.2">{% for code, name in column %}<tr><td bold="yes">{{ code }}</td><td>{{ name }}</td></tr>{% endfor %}</table></column>
    {% endfor %}
  </columns>
  {% endfor %}
  <h2 size="{{ 11 * scale }}">No empty box left in that section’s column?</h2>
  <div size="{{ 9.5 * scale }}">
    {% for section in edition.sections|sort(attribute="name") %}
    <div>Instead of <b>{{ section.name }}</b>, use the first of these that has one: {{ section.stand_ins|join(", ") }}.</div>
    {% endfor %}
  </div>
</part>
{% endmacro %}
