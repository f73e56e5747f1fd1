{# sprtprint templates, edition 2. Keep this line. #}
{% import "shared.xml" as shared %}
<document>
  {{ shared.footer(title, pack_id, version) }}
  <part coded="yes" one-page="{{ not large }}">
    {{ shared.tops(_("Answer sheet"), version) }}
    <div>{{ title }}</div>
    <p gap="2" size="10">{{ _("Do only the section named for this round. Use a pen: fill in one circle, or write on the line. Answer every question, even if you have to guess.") }} {{ shared.how_to_change() }}
      {% if layout.station %}<b>{{ _("After each round, show this sheet to the camera, and fill in the circle of the section that it names.") }}</b>{% endif %}</p>
    <newspaper columns="{{ columns }}">
    {% for round in sheet %}
    <together gap="9">
      <rule line="1.5"/>
      {% set number %}<b>{% trans round=loop.index %}Round {{ round }}{% endtrans %}</b>{% endset %}
      {% if loop.first %}<p gap="5">{{ number }}&#160;&#160; {{ _("Section") }} <blank width="80" slot="start" bare="yes"/></p>
      {% else %}
      <answer to="{{ round.label }}" gap="5">
        <columns widths="92 *" gutter="4">
          <column><space height="1"/>{{ number }}&#160;&#160; {{ _("Section") }}</column>
          <column>{% for names in round.sections|batch(1 if narrow else 4) %}<columns widths="{{ '*' if narrow else '* * * *' }}" gutter="4" gap="{{ 0 if loop.first else 4 }}">{% for name in names %}<column><fit><bubble height="14.5" after="5" value="{{ name }}"/><b>{{ name }}</b></fit></column>{% endfor %}</columns>{% endfor %}</column>
        </columns>
      </answer>
      {% endif %}
      <columns widths="* {{ 100 if narrow else 150 }}" gutter="4" gap="7">
        <column>
          <table widths="22 *">
            {% for row in round.rows %}
            <tr height="20" answer="{{ row.label }}">
              <td align="right" bold="yes">{{ loop.index }}</td>
              <td>
                {% if not row.written %}{{ shared.bubbles(row.letters) }}
                {% elif narrow or not row.letters %}<blank width="{{ 95 if narrow else 140 }}"/>
                {% else %}{{ shared.bubbles(row.letters) }}{{ _("or") }} <blank width="140"/>{% endif %}
              </td>
            </tr>
            {% endfor %}
          </table>
        </column>
        <column size="9" align="right">
          <div grey="0.25">{{ _("Teacher only") if layout.station else _("For the marker") }}</div>
          <p gap="5">{{ _("Number right") }} <square width="28" height="20"/></p>
          {% if not layout.station %}<p gap="8">{{ _("Initials") }} <blank width="45"/></p>{% endif %}
          {% if not loop.last and not layout.station %}<p gap="8">{{ _("Fill in the next section’s circle, below.") }}</p>{% endif %}
        </column>
      </columns>
    </together>
    {% endfor %}
    </newspaper>
  </part>
</document>
