{# sprtprint templates, edition 2. Keep this line. #}
{% import "shared.xml" as shared %}
{% import "teacher-parts.xml" as teacher %}
{% import "booklet-teacher-parts.xml" as parts %}
{% import "self-parts.xml" as own %}
<document>
  {{ shared.footer(title, pack_id) }}
  <part one-page="yes">
    {{ parts.opening(title) }}
    <box gap="8">{% trans %}<b>For practice and supervised placement.</b> Nothing that a student holds gives their own answers away: their route card is for their partner’s booklet. But two who show each other their pages could work out the key.{% endtrans %}</box>
    <h2>{{ _("Before the lesson") }}</h2>
    <item marker="•">{{ parts.printing(class_set, layout) }} {{ teacher.copies(class_set) }} {{ _("A copy is a booklet, an answer sheet and a route card, which stay together.") }}</item>
    <item marker="•">{% trans %}<b>Allow {{ minutes }} minutes.</b> A pair who finish hand in all their pages at once, and start some quiet work.{% endtrans %}</item>
    <h2>{{ _("In the lesson") }}</h2>
    <item marker="1">{% trans %}The first two copies go to a pair of partners, the next two to another, and so on. Partners sit <b>back to back</b>, and a card names the version that its holder’s partner must have. If a student is left over, be their partner, with a spare card from these pages.{% endtrans %}</item>
    <item marker="2">{{ parts.start(first, pages) }} {{ _("The steps are on the answer sheet; go through them once together.") }}</item>
    <item marker="3">{% trans %}A student writes the code of their answer in pen, and whispers it. Their partner rings it on the card and names the next section. They stop after {{ length }} questions.{% endtrans %}</item>
    <h2>{{ _("Scoring") }}</h2>
    <item marker="4">{% trans %}With the <b>marking key</b>, follow the route from the student’s first section. Compare the first unmarked box of that column, write its points beside it, and go where the key says. If that box is empty, the student left the route.{% endtrans %}</item>
    <item marker="5">{% trans %}Add up the {{ length }} boxes, and find the total in the <b>scoring table</b>. The partner’s card must have <b>those {{ length }} codes ringed, and no others</b>. If not, the student tried out codes, and there is no result.{% endtrans %}</item>
    {{ parts.points_example(example, opening, percentiles) }}
    {{ teacher.afterwards(commands) }}
  </part>

  {{ parts.scoring(tables, levels, percentiles) }}

  {% for version, grids in keys.items() %}
  <part one-page="yes">
    {{ shared.footer(title, pack_id, version) }}
    {{ shared.heading(_("Marking key: for the teacher only"), version) }}
    <p>{{ _("A box that holds the code shown here is right (✓), and any other code is wrong (✗). The top of its column gives the points and the next section. Boxes that the route does not come to earn nothing.") }}</p>
    {% for grid in grids %}
    <table ruling="grid" gap="10" least="25" align="center" mirrored="{{ students_mirrored }}">
      <tr heading="yes" shade="0.88">
        {% for section in grid.sections %}
        <td>{{ section.name }}<div size="9.5">✓&#160;{{ section.right }} {{ shared.onwards() }}&#160;{{ section.up }}<br/>✗&#160;{{ section.wrong }} {{ shared.onwards() }}&#160;{{ section.down }}</div></td>
        {% endfor %}
      </tr>
      {% for row in grid.rows %}
      {% set number = loop.index %}
      <tr>
        {% for q in row %}
        {% if q %}<td><columns widths="12 * 6" gutter="0"><column size="8.5" align="left">{{ number }}</column><column bold="yes">{{ q.code }}</column><column/></columns></td>
        {% else %}<td ruling="none"/>{% endif %}
        {% endfor %}
      </tr>
      {% endfor %}
    </table>
    {% endfor %}
    {{ own.stand_ins(sections, _("No unmarked box left in that section’s column?")) }}
  </part>
  {% endfor %}

  {% for card in cards %}
  <part one-page="yes">
    {{ shared.heading(_("Spare route card: for the teacher only"), card.version) }}
    <p>{{ _("For a student on this version who has no partner. Keep it in your own hand.") }}</p>
    {{ own.codes(card) }}
  </part>
  {% endfor %}

  {{ parts.class_list(class_set) }}
</document>
