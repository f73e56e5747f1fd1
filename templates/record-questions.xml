{# sprtprint templates, edition 2. Keep this line. #}
{% import "shared.xml" as shared %}
{% import "record-parts.xml" as parts %}
<document>
  {{ shared.footer(title) }}
  <part>
    {{ parts.heading(_("%(title)s: the questions", title=title), day) }}
    <p size="10">{{ _("The hardest questions of each skill over every pack, and any whose key is in doubt. A pattern is shown by one of its questions. This report shows answers: keep it from students.") }}</p>
    {% for topic, tallies, count, ready in sections %}
    <h2 gap="16">{{ topic or _("Other") }}</h2>
    <p size="9.5" gap="1" keep="yes">{% trans %}Of the {{ count }} that were answered, {{ ready }} have the {{ enough }} students that a points chart needs.{% endtrans %}</p>
    <table widths="36 44 *" ruling="rows" size="9.5" gap="3">
      <tr heading="yes" line="1"><td align="right">{{ pgettext("how many answers", "Right") }}</td><td align="right">{{ _("Answers") }}</td><td>{{ _("Question") }}</td></tr>
      {% for each, doubted in tallies %}
      <tr top="yes">
        <td align="right" bold="yes">{{ each.share_right|percent(0) }}</td><td align="right">{{ each.asked }}</td>
        <td>
          <div>{{ each.question.stem }}</div>
          <div size="8.5">
            <b>{{ _("Answer:") }}</b> {{ each.question.key }}&#160;&#160;
            {% if each.favourite %}<b>{% trans count=each.favourite[1] %}{{ count }} chose:{% endtrans %}</b> {{ each.favourite[0] }}&#160;&#160;{% endif %}
            {% if doubted %}<b>{{ _("Check the key.") }}</b>&#160;&#160;{% endif %}<i>{{ each.question.bank_id }}</i>
          </div>
        </td>
      </tr>
      {% endfor %}
    </table>
    {% endfor %}
  </part>
</document>
