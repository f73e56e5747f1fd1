{# The key strips copy the place of each named row, so they follow any change made here. #}
{% import "shared.xml" as shared %}
<document>
  {{ shared.footer(pack.title, pack, version) }}
  {{ shared.spare() }}
  <part>
    <header>
      {{ shared.heading("Answer sheet", "Version " ~ version.name) }}
      <div>{{ pack.title }}</div>
      <space height="14"/>
      {{ shared.name_and_date(0) }}
      <space height="10"/>
      <div size="10">Fill in one circle, or write on the line.</div>
      <space height="16"/>
    </header>
    <newspaper columns="{{ columns }}">
      <table widths="28 *">
        {% for row in rows %}
        {% if row.is_stop %}
        <tr name="{{ row.name }}" height="{{ row_height + 3 }}" shade="0.88" line="1.5" size="9.5">
          <td span="2">
            <square width="26" height="16" after="3"/> for the teacher ·
            <b>{% if loop.last %}End: raise your hand.{% else %}Raise your hand and keep working.{% endif %}</b>
          </td>
        </tr>
        {% else %}
        <tr name="{{ row.name }}" height="{{ row_height + (0 if row.question.choices else 5) }}" keep="{{ stop_lines and row.step.decides }}">
          <td align="right" bold="yes">{{ row.question.label }}</td>
          <td>{% if row.question.choices %}{{ shared.bubbles(row.question.choices|length) }}{% else %}<space height="7"/><blank width="170"/>{% endif %}</td>
        </tr>
        {% endif %}
        {% endfor %}
      </table>
    </newspaper>
  </part>
</document>
