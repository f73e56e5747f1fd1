{# sprtprint templates, edition 2. Keep this line. #}
{# What the teacher's pages of tests and of booklets have in common. #}

{% macro printing(class_set) %}
{% if class_set.single_sided %}{% trans %}Print <b>student.pdf</b> at actual size, on one side of the paper.{% endtrans %}
{% else %}{% trans %}Print <b>student.pdf</b> at actual size, on both sides of the paper.{% endtrans %}{% endif %}
{% endmacro %}

{% macro copies(class_set) %}
{% if class_set.whole_class %}
{% trans count=class_set.copies %}Print it once: it holds {{ count }} copy.{% pluralize %}Print it once: it holds all {{ count }} copies, in hand-out order.{% endtrans %}
{% elif class_set.versions|length == 1 %}{{ _("Print it once for each student.") }}
{% else %}
{% trans count=class_set.versions|length, versions=class_set.versions|join(", ") %}It holds one copy of each version ({{ versions }}), so print it once for every {{ count }} students.{% endtrans %}
{% endif %}
{% if class_set.versions|length > 1 %}{{ _("Hand the copies out in order, so that neighbours get different versions.") }}{% endif %}
{% endmacro %}

{% macro class_list(class_set, headings, widths, numbered=0) %}
<table widths="* 42 {{ widths }}" ruling="grid" least="19.5" size="9.5" gap="8">
  <tr heading="yes" shade="0.9"><td>{{ _("Name") }}</td><td align="center">{{ _("Version") }}</td>{% for n in range(numbered) %}<td align="center">{{ loop.index }}</td>{% endfor %}{% for text in headings %}<td align="center">{{ text }}</td>{% endfor %}</tr>
  {% for row in class_set.rows %}
  <tr><td>{{ row.name }}</td><td align="center">{{ row.version }}</td>{% for n in range(numbered) %}<td/>{% endfor %}{% for heading in headings %}<td/>{% endfor %}</tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro station() %}
<h2>{{ _("In the lesson, with the marking station") }}</h2>
<item marker="1">{% trans %}In the app, open these papers and choose <b>Use the marking station</b>. Stand the laptop where students can reach it, facing away from the class, with light falling on their sheets.{% endtrans %}</item>
<item marker="2">{{ _("Wherever their page says so, a student holds the sheet sideways to the camera. The screen says where to go on, or that they have finished. It never shows a result.") }}</item>
<item marker="3">{% trans %}If it says <b>wait for your teacher</b>, unlock it and look at the mark. Collect the sheets of those who finish. The record is complete when they have.{% endtrans %}</item>
{% endmacro %}

{% macro crossing() %}{{ _("In a colour of your own, cross the number of each wrong answer, and rule through any blank one.") }}{% endmacro %}

{# A class_set is given for pages that can be scanned. #}
{% macro afterwards(commands, class_set=none, version="", ticks=false) %}
<h2>{{ _("Afterwards, if you like") }}</h2>
<p>
  {% if class_set %}
  {% trans %}<b>Scan or photograph</b> every side that has corner codes, for a gradebook, groups to reteach and a slip for each student.{% endtrans %}
  {% if not class_set.whole_class %}{{ _("Scan both sides of each sheet in one go, as only their order says whose they are.") }}{% endif %}
  {% if ticks %}{{ _("If you have marked them, the class list alone will do.") }}{% endif %}
  {% if commands %}{% trans scan=commands.scan %}The command is <code>{{ scan }}</code>.{% endtrans %}{% endif %}
  {% trans %}Or type into <b>answers.csv</b> and score the pack.{% endtrans %}
  {% else %}
  {% trans %}Type the answers into <b>answers.csv</b> and score the pack. You get a gradebook, groups to reteach and a slip for each student. A marked answer can be typed as right or wrong, and one that was changed after marking must be.{% endtrans %}
  {% endif %}
  {% if commands %}{% trans score=commands.score %}The command is <code>{{ score }}</code>, with the name of this pack’s folder.{% endtrans %}{% endif %}
  {% if commands and version %}{% trans mend=commands.mend_key.format(version=version) %}A wrong key can be mended there: <code>{{ mend }}</code> makes B the key of question 7 in version {{ version }}, and mends the other versions to match.{% endtrans %}{% endif %}
</p>
{% endmacro %}

{% macro retakes(trust, commands, repeats=none, printed_questions=0) %}
<h2>{{ _("Retakes") }}</h2>
<p>
  {% trans nonmaster=trust.nonmaster|percent, two=trust.two_tries|percent(0), three=trust.three_tries|percent(0) %}
  Every try is another chance of a false pass. A student who stays at {{ nonmaster }} passes within two tries about {{ two }} of the time, and within three about {{ three }}.
  So reteach first, then print a retake with fresh questions.
  {% endtrans %}
  {% if commands %}{% trans retake=commands.retake %}The command is <code>{{ retake }}</code>, naming your bank and this pack’s folder. It keeps this test’s skill, rule and layout.{% endtrans %}{% endif %}
  {% if repeats is not none %}{% trans %}This pack is itself a retake: {{ repeats }} of its {{ printed_questions }} questions were used before.{% endtrans %}{% endif %}
</p>
{% endmacro %}
