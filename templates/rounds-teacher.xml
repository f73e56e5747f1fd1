{# sprtprint templates, edition 2. Keep this line. #}
{% import "shared.xml" as shared %}
{% import "teacher-parts.xml" as teacher %}
{% import "booklet-teacher-parts.xml" as parts %}
{% import "rounds-keys.xml" as key_parts %}
<document>
  {{ shared.footer(title, pack_id) }}
  <part one-page="yes">
    {{ parts.opening(title) }}
    <h2>{{ _("Before the lesson") }}</h2>
    <item marker="•">{{ parts.printing(class_set, layout) }} {{ teacher.copies(class_set) }} {{ _("Staple the booklets, and keep them to use again.") }}</item>
    {% if layout.station %}
    <item marker="•">{% trans %}<b>Allow {{ minutes }} minutes.</b> Students go through the {{ rounds }} rounds at their own pace, and the station names each next section and its page.{% endtrans %} {{ parts.start(first, pages) }}</item>
    {{ teacher.station() }}
    <h2>{{ _("If the laptop fails") }}</h2>
    <p>{% trans %}Students bring their sheet to you after each round. With <b>your own key</b> facing you, write the number right in each round’s box, and fill in the circle of the next section. Score it as below.{% endtrans %}</p>
    {% else %}
    <item marker="•">{% trans %}Open <b>marking.pdf</b> full screen, one page at a time, before you turn on the projector. With no projector, print it and read out or copy up each key when its time comes.{% endtrans %}</item>
    <item marker="•">{% trans %}<b>Allow {{ minutes }} minutes:</b> {{ rounds }} rounds of about {{ round_minutes }} minutes, each marked by the class. Everyone needs a pen, a coloured pen for marking, and something to read if they finish a round early.{% endtrans %}</item>
    <h2>{{ _("In the lesson") }}</h2>
    <item marker="1">{{ parts.start(first, pages) }} {% trans %}Show the round’s first page while the class answers its {{ size }} questions in pen.{% endtrans %}</item>
    <item marker="2">{% trans %}When all have finished: <b>pens away and booklets face down</b>. Have each sheet passed on two places, so that no two students mark each other.{% endtrans %}</item>
    <item marker="3">{{ _("Show the round’s key. In colour, each marker crosses the number of every wrong row, rules through any blank one, counts the rest, fills in the next section’s circle and passes the sheet back. You judge any written answer that they are unsure of.") }}</item>
    <item marker="4">{% trans %}Turn to the next round. After round {{ rounds }} is marked, collect the sheets and the booklets.{% endtrans %}</item>
    {% endif %}
    <h2>{{ _("Scoring, out of the students’ sight") }}</h2>
    {% if not layout.station %}<item marker="5">{% trans %}With <b>your own key</b>, check that each number right is the number of rows not crossed or ruled through, and that it led to the next section. An answer in colour is wrong.{% endtrans %}</item>{% endif %}
    <item marker="{{ '•' if layout.station else 6 }}">{% trans %}For each round, add the <b>section points</b> to the number right. Write these on the class list, add them up, and find the total in the <b>scoring table</b>.{% endtrans %}</item>
    <h2>{{ _("Worked example") }}</h2>
    <table widths="50 * * * * *" ruling="rows" align="center" gap="4" least="18">
      <tr heading="yes" line="1" size="10">
        <td>{{ _("Round") }}</td><td>{{ _("Section") }}</td><td>{{ _("Number right") }}</td><td>{{ _("Goes to") }}</td><td>{{ _("Section points") }}</td><td>{{ _("Round points") }}</td>
      </tr>
      {% for each in example_rounds %}
      <tr>
        <td>{{ loop.index }}</td><td>{{ each.section.name }}</td><td>{{ each.right }}</td><td>{{ each.goes_to or "–" }}</td>
        <td>{{ each.section.taking }}</td><td>{{ each.right }} + {{ each.section.taking }} = <b>{{ each.points }}</b></td>
      </tr>
      {% endfor %}
    </table>
    <p gap="6">{% trans total=example.total %}The round points add up to {{ total }}.{% endtrans %} {{ parts.outcome(example, percentiles) }}</p>
    {{ teacher.afterwards(commands, class_set) }}
  </part>

  <part>
    <h1 size="17">{{ _("Your own key: never show it") }}</h1>
    {% for key in keys %}
    <together gap="10" size="10">
      <h2>{% trans round=key.round %}Round {{ round }}{% endtrans %}</h2>
      {{ key_parts.key_table(key, class_set.versions, down_at, up_at, size, with_points=true) }}
    </together>
    {% endfor %}
  </part>

  {{ parts.scoring(tables, levels, percentiles) }}
  {{ parts.class_list(class_set, rounds) }}
</document>
