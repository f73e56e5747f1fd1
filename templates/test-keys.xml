{# sprtprint templates, edition 2. Keep this line. #}
{# A card is laid in a student's sight, so it must hold only answers that they have already given. #}
{% import "shared.xml" as shared %}
{% import "chart-parts.xml" as charts %}

{% macro edition(card) %}
{% if card.large_print %}{% trans size=card.large_print|number("g") %}large print ({{ size }} pt){% endtrans %}{% endif %} {{ card.language }}
{% endmacro %}

{% macro cover(card, title, pack_id, narrow) %}
<div align="center">
  <div size="8.5" grey="0.3">{{ _("staple here") }}</div>
  <p size="15" gap="30" bold="yes">{{ _("Key pad") }}</p>
  <p size="{{ 22 if narrow else 34 }}" bold="yes">{% trans version=card.version %}Version {{ version }}{% endtrans %}</p>
  <p bold="yes">{{ edition(card) }}</p>
  <p>{{ title|truncate(80) }}</p>
  <p size="9">{% trans %}Pack {{ pack_id }}{% endtrans %}</p>
  <p gap="30">{% trans %}Carry it closed.<br/>Turn to the card for the student’s first empty total box, and never past it.{% endtrans %}</p>
</div>
{% endmacro %}

{% macro key_card(card, counts, pack_id, narrow, mirrored) %}
{% set first, last = card.rows[0].question.label, card.rows[-1].question.label %}
<space height="9"/>
{% set version %}{% trans version=card.version %}Version {{ version }}{% endtrans %}{% endset %}
{% set span %}{% trans %}Key: {{ first }} to {{ last }}{% endtrans %}{% endset %}
{% if narrow %}<div size="13" bold="yes">{{ version }}<br/>{{ span }}</div>
{% else %}<columns widths="* 70" gutter="4" bold="yes"><column size="13">{{ span }}</column><column size="13" align="right"><fit widens="yes">{{ version }}</fit></column></columns>{% endif %}
<div size="8" align="{{ 'left' if narrow else 'right' }}"><b>{{ edition(card) }}</b> {% trans %}Pack {{ pack_id }}{% endtrans %}</div>
<table widths="24 * {{ '' if counts else 24 }}" gap="2" true-size="yes" mirrored="{{ mirrored }}">
  {% for row in card.rows %}
  {% if row.skip %}<tr height="{{ row.skip }}"/>{% endif %}
  <tr {% if row.question.long_key %}least{% else %}height{% endif %}="{{ row.height }}" line="0.4">
    <td size="9.5">{{ row.question.label }}.</td>
    <td size="12" bold="yes">{{ row.question.key }}</td>
    {% if not counts %}<td align="center">+{{ row.points }}</td>{% endif %}
  </tr>
  {% endfor %}
</table>
{% if card.check %}
<p size="9.5" gap="5">
  {% if not card.before %}{{ _("Count the right answers, and write the total in the box.") if counts else _("Add up the points for right answers, and write the total in the box.") }}
  {% else %}
  {% set line, held = card.before.n, charts.between(card.before) %}
  {% if counts %}{% trans %}Start from the box after {{ line }} (it holds {{ held }}). Add the right answers since then, and write the total in this box.{% endtrans %}
  {% else %}{% trans %}Start from the box after {{ line }} (it holds {{ held }}). Add the points since then, and write the total in this box.{% endtrans %}{% endif %}
  {% endif %}
</p>
{% if narrow %}
<table ruling="grid" widths="46 *" gap="4" size="9.5" padding="2" least="17">
  <tr><td shade="0.88">{{ _("Not yet") }}</td><td bold="yes">{{ charts.at_most(card.check) }}</td></tr>
  {% if card.check.carry_on %}<tr><td shade="0.88">{{ _("Carry on") }}</td><td bold="yes">{{ charts.between(card.check) }}</td></tr>{% endif %}
  <tr><td shade="0.88">{{ _("Mastered") }}</td><td bold="yes">{{ charts.at_least(card.check) }}</td></tr>
</table>
{% else %}
<table ruling="grid" align="center" gap="4" size="10">
  <tr shade="0.88"><td>{{ _("Not yet") }}</td>{% if card.check.carry_on %}<td>{{ _("Carry on") }}</td>{% endif %}<td>{{ _("Mastered") }}</td></tr>
  <tr bold="yes" size="11"><td>{{ charts.at_most(card.check) }}</td>{% if card.check.carry_on %}<td>{{ charts.between(card.check) }}</td>{% endif %}<td>{{ charts.at_least(card.check) }}</td></tr>
</table>
{% endif %}
{% else %}
<p size="9.5" gap="5">{{ _("These answers go on, on the next card.") }}</p>
{% endif %}
{% endmacro %}

{% macro card_page(page, counts, title, pack_id, mirrored=language().right_to_left) %}
<part>
  <box height="30" padding="0" line="0" size="10">
    {% if page.count == 1 %}{% trans %}<b>Key cards.</b> Cut them apart along the dashed lines.{% endtrans %}
    {% else %}{% trans number=page.number, count=page.count %}<b>Key pads, sheet {{ number }} of {{ count }}.</b> Stack the {{ count }} sheets with sheet 1 on top, cut the stack along the dashed lines, and staple each pile.{% endtrans %}{% endif %}
  </box>
  <table widths="{{ '* * * *' if page.narrow else '* *' }}" ruling="cut" padding="8">
    {% for row in page.rows %}
    <tr height="{{ page.card_height }}" top="yes">
      {% for card in row %}<td>{% if card %}{{ key_card(card, counts, pack_id, page.narrow, mirrored) if card.rows else cover(card, title, pack_id, page.narrow) }}{% endif %}</td>{% endfor %}
    </tr>
    {% endfor %}
  </table>
</part>
{% endmacro %}

{% macro key_sheet(version, rows, counts, title, pack_id) %}
<part>
  {{ shared.footer(title, pack_id, version) }}
  {{ shared.heading(_("Key and hand-scoring sheet"), version) }}
  <p size="10">{% trans %}<b>Keep this on a clipboard that faces you: it holds every answer.</b> Keep a running total in a column for each student, with their initials at the top. Between the two numbers, carry on.{% endtrans %}</p>
  <table widths="26 * {{ '' if counts else 34 }} 68 68 27 27 27 27 27 27" ruling="rows" least="20" gap="6">
    <tr heading="yes" size="9.5" line="1" least="26">
      <td/><td>{{ _("Key") }}</td>{% if not counts %}<td align="center">{{ _("Points") }}</td>{% endif %}
      <td align="center">{{ _("Not yet") }}</td><td align="center">{{ _("Mastered") }}</td>
      {% for student in range(6) %}<td ruling="grid"/>{% endfor %}
    </tr>
    {% for row in rows %}
    <tr>
      <td size="9.5">{{ row.question.label }}.</td>
      <td size="12" bold="yes">{{ row.question.key }}</td>
      {% if not counts %}<td align="center">+{{ row.points }}</td>{% endif %}
      <td align="center" bold="yes">{% if row.check %}{{ charts.at_most(row.check) }}{% endif %}</td>
      <td align="center" bold="yes">{% if row.check %}{{ charts.at_least(row.check) }}{% endif %}</td>
      {% for student in range(6) %}<td ruling="grid"/>{% endfor %}
    </tr>
    {% endfor %}
  </table>
</part>
{% endmacro %}

{% macro key_list(table, counts, heading) %}
  <table widths="* {{ table.widths }}" ruling="grid" striped="yes" padding="3" size="10.5" gap="8">
    <tr heading="yes" shade="0.88" size="8.5" top="yes">
      <td>{{ heading }}</td>
      {% for low, high, check in table.columns %}
      <td>
        <div size="10">{% trans %}{{ low }} to {{ high }}{% endtrans %}</div>
        {# A box for each, or a total could be read with the word beneath it. #}
        <table widths="*" ruling="grid" padding="2" gap="2" bold="no">
          <tr><td>{{ _("Not yet") }}<br/><b>{{ charts.at_most(check) }}</b></td></tr>
          <tr><td>{{ _("Mastered") }}<br/><b>{{ charts.at_least(check) }}</b></td></tr>
        </table>
      </td>
      {% endfor %}
    </tr>
    {% for each in table.students %}
    <tr>
      <td size="9.5"><b>{{ each.version }}</b> {{ each.name }}</td>
      {% for stretch in each.stretches %}
      <td>
        {# From the right, a row of bare Latin letters could be read either way. #}
        {% if counts and not language().right_to_left and not stretch|rejectattr("question.key_letter")|list %}
        {% for five in stretch|batch(5) %}<b>{% for row in five %}{{ row.question.key_letter }}{% if not loop.last %}&#160;{% endif %}{% endfor %}</b>{% if not loop.last %}&#160;&#160; {% endif %}{% endfor %}
        {% else %}
        {% for row in stretch %}{{ row.question.label }})&#160;<b>{{ row.question.key }}</b>{% if not counts %}&#160;+{{ row.points }}{% endif %}&#160; {% endfor %}
        {% endif %}
      </td>
      {% endfor %}
    </tr>
    {% endfor %}
  </table>
{% endmacro %}
