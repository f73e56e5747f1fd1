{# sprtprint templates, edition 2. Keep this line. #}
{# A round's key, as the class sees it and, with the section points, as the teacher does. #}
{% import "shared.xml" as shared %}

{% macro key_table(key, versions, down_at, up_at, size, with_points) %}
{% set span = versions|length %}
<table widths="{{ 70 if with_points else 140 }} {{ key.widths }}" ruling="grid" align="center" gap="6" padding="2">
  <tr heading="yes" shade="0.88"><td>{{ _("Section") }}</td>{% for section in key.sections %}<td span="{{ span }}">{{ section.name }}</td>{% endfor %}</tr>
  {% if span > 1 %}
  <tr shade="0.88" line="1.5"><td>{{ _("Version") }}</td>{% for section in key.sections %}{% for version in versions %}<td>{{ version }}</td>{% endfor %}{% endfor %}</tr>
  {% endif %}
  {% for row in key.rows %}
  <tr bold="yes" line="{{ 1.5 if loop.last else 0 }}">
    <td bold="no">{{ loop.index }}.</td>
    {% for editions in row %}
    {% if editions[0].choices or editions[0].from_list %}{% for q in editions %}<td>{{ q.key }}</td>{% endfor %}{% else %}<td span="{{ span }}">{{ editions[0].key }}</td>{% endif %}
    {% endfor %}
  </tr>
  {% endfor %}
  {% if key.sections[0].up %}
  <tr shade="0.88">
    <td>{% if down_at %}{% trans low=0, high=down_at %}{{ low }}–{{ high }} right{% endtrans %}{% else %}{% trans n=0 %}{{ n }} right{% endtrans %}{% endif %}</td>
    {% for section in key.sections %}<td span="{{ span }}" bold="yes">{{ shared.onwards() }} {{ section.down }}</td>{% endfor %}
  </tr>
  <tr shade="0.88">
    <td>{% if size > up_at %}{% trans low=up_at, high=size %}{{ low }}–{{ high }} right{% endtrans %}{% else %}{% trans n=size %}{{ n }} right{% endtrans %}{% endif %}</td>
    {% for section in key.sections %}<td span="{{ span }}" bold="yes">{{ shared.onwards() }} {{ section.up }}</td>{% endfor %}
  </tr>
  {% endif %}
  {% if with_points %}
  <tr bold="yes"><td>{{ _("Section points") }}</td>{% for section in key.sections %}<td span="{{ span }}" size="12">+{{ section.taking }}</td>{% endfor %}</tr>
  {% endif %}
</table>
{% endmacro %}
