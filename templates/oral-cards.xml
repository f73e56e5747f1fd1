{% import "shared.xml" as shared %}
{% set across = 2 if page.unit < 1.4 else 1 %}
<document>
  {{ shared.footer(pack.title, pack, edition.version) }}
  <part>
    <header><div size="{{ 10 / page.unit }}">Cut along the dashed lines. Make one pile for each name, with number 1 on top.</div><space height="{{ 6 / page.unit }}"/></header>
    {% set height = (page.height - 22) / 5 / page.unit %}
    {% for section in edition.sections|sort(attribute="name") %}
    <table ruling="cut" align="center" padding="8" widths="{{ '* ' * across }}" name="{{ section.name }}">
      {% for row in section.questions|batch(across) %}
      <tr height="{{ height }}">
        {% for q in row %}
        <td>
          <div size="36">{{ q.stem }}</div>
          {% for choice in q.choices %}<div size="24"><b>{{ choice.letter }}</b>&#160; {{ choice.content }}</div>{% endfor %}
          <p size="9" grey="0.3" gap="14">{{ q.label }}</p>
        </td>
        {% endfor %}
      </tr>
      {% endfor %}
    </table>
    {% endfor %}
  </part>
</document>
