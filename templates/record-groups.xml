{# sprtprint templates, edition 2. Keep this line. #}
{% import "shared.xml" as shared %}
{% import "record-parts.xml" as parts %}
<document>
  {{ shared.footer(title) }}
  <part>
    {{ parts.heading(_("%(title)s: results by %(heading)s", title=title, heading=heading) if heading else _("%(title)s: results by class", title=title), day) }}
    <p size="10">{{ _("How many have mastered each skill, of those who have tried it. Small groups differ a good deal by chance.") }}</p>
    {% for groups in tables %}
    <table widths="* {% for group in groups %}62 {% endfor %}" ruling="rows" align="center" size="9.5" gap="12">
      <tr heading="yes" line="1" shade="0.9">
        <td align="left">{{ _("Skill") }}</td>
        {% for group in groups %}<td>{{ group.name }}<div bold="no" size="8.5">{% trans count=group.students %}{{ count }} student{% pluralize %}{{ count }} students{% endtrans %}</div></td>{% endfor %}
      </tr>
      {% for skill in groups[0].skills %}
      <tr>
        <td align="left">{{ skill }}</td>
        {% for group in groups %}{% set right, asked = group.skills[skill] %}
        <td>{% if asked %}<b>{{ shares[group.name, skill]|percent(0) }}</b><div size="8.5">{% trans %}{{ right }} of {{ asked }}{% endtrans %}</div>{% else %}–{% endif %}</td>
        {% endfor %}
      </tr>
      {% endfor %}
    </table>
    {% endfor %}
  </part>
</document>
