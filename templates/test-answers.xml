{# sprtprint templates, edition 2. Keep this line. #}
{# The key cards and the scanner find each answer's row, so they follow any change made here. #}
{% import "shared.xml" as shared %}
<document>
  {{ shared.footer(title, pack_id, version) }}
  <part coded="yes">
    {{ shared.tops(_("Answer sheet"), version) }}
    <header>
      <div>{{ title }}</div>
      <div size="10">{{ _("Use a pen. Fill in one circle, or write on the line.") }} {{ shared.how_to_change() }}</div>
      <space height="10"/>
    </header>
    <newspaper columns="{{ columns }}" reuse="yes">
      <table widths="28 {{ 280 if columns == 1 else '*' }}">
        {% for part in parts %}
        {% if part.skill %}<tr least="26" keep="yes" bold="yes"><td span="2">{{ part.skill }} · {% trans version=part.key %}Version {{ version }}{% endtrans %}</td></tr>{% endif %}
        {% for row in part.rows %}
        {% set q, stops = row.question, row.question.label in part.stops %}
        <tr answer="{{ q.label }}" height="{{ heights.bubbles if q.letters else heights.line }}" keep="{{ stops }}">
          <td align="right" bold="yes">{{ q.label }}</td>
          <td>{% if q.several %}<fit>{{ shared.bubbles(q.letters) }}<i>{{ _("all that apply") }}</i></fit>
            {% elif q.letters %}<fit>{{ shared.bubbles(q.letters) }}</fit>
            {% else %}<space height="7"/><fit>{{ shared.lines(q, 170, 100) }}</fit>{% endif %}</td>
        </tr>
        {% if stops %}
        <tr height="{{ heights.stop }}" shade="0.88" line="1.5" size="9.5">
          <td span="2">
            <square width="26" height="16" after="3"/> {% if not layout.station %}{{ _("teacher’s total") }} ·{% endif %}
            <b>{{ _("End: raise your hand.") if loop.last and not layout.station else shared.at_stop_line(layout) }}</b>
          </td>
        </tr>
        {% endif %}
        {% endfor %}
        {% endfor %}
      </table>
    </newspaper>
  </part>
</document>
