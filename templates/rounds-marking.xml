{# sprtprint templates, edition 2. Keep this line. #}
{# Shown to the whole class. No page holds section points, or the key of another round. #}
{% import "shared.xml" as shared %}
{% import "rounds-keys.xml" as parts %}
<document>
  {{ shared.footer(title, pack_id) }}
  {% for round, own in keys|groupby("round") %}
  <part landscape="yes" one-page="yes" size="30">
    <h1 size="48" gap="0">{% trans %}Round {{ round }} of {{ rounds }}{% endtrans %}</h1>
    <item marker="1" gap="24" indent="32">{{ _("Your answer sheet names your section. Find it in the booklet.") }}</item>
    <item marker="2" gap="16" indent="32">{% trans %}Answer its {{ size }} questions in pen. If you do not know, guess.{% endtrans %}</item>
    <item marker="3" gap="16" indent="32">{{ _("Then turn the booklet face down, put your pen away and read quietly.") }}</item>
    <p gap="70" size="13" grey="0.3">{{ _("Teacher: the next page is this round’s key. Turn to it when the pens are away and the sheets have been passed on.") }}</p>
  </part>
  {% for key in own %}
  <part landscape="yes" one-page="yes" size="26">
    <h1 size="28">{% trans %}Marking round {{ round }}{% endtrans %}</h1>
    <p size="18" gap="2">
      {{ _("Find the sheet’s section and version. In colour, cross the number of each wrong row and rule through any blank one. Then write the number right and your initials.") }}
      {{ _("Under the next round, fill in the circle of the next section, and pass the sheet back.") if key.sections[0].up else _("Then hand the sheet in.") }}
    </p>
    {{ parts.key_table(key, class_set.versions, down_at, up_at, size, with_points=false) }}
  </part>
  {% endfor %}
  {% endfor %}
</document>
