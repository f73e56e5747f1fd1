{# The teacher's first page, for each mode. #}
{% import "shared.xml" as shared %}

{% macro printing(pack, seats) %}
Print <b>student.pdf</b> at actual size, on {{ "one side of the paper" if pack.layout.single_sided else "both sides of the paper" }}
{%- if pack.layout.saddle_stitch %}, flipping on the short edge. Fold each booklet’s sheets together down the middle{% endif %}.
{% if pack.mode != "one-to-one" %}
{% if seats|length != pack.versions|length or seats[0].name %}Print it once: it holds a booklet and an answer sheet for each of {{ seats|length }} students, in hand-out order.
{% else %}Each student needs a booklet and an answer sheet.{% endif %}
Staple the booklets, and keep them to use again.
{% endif %}
{% endmacro %}

{% macro start(pack, edition) -%}
{% if pack.starts|length == 1 %}{% set name = pack.first_section(pack.starts[0]).name %}<b>{{ name }}</b>{% if not pack.oral %} (page {{ edition.pages[name] }}){% endif %}
{%- else %}the section printed on their own sheet{% endif %}
{%- endmacro %}

{% macro outcome(pack, example) %}
For <b>{{ example.total }}</b>, the scoring table gives <b>{{ shared.level_name(pack, example.band.level) }}</b>
(likely range: {{ "percentiles " if pack.table.has_percentiles }}{{ shared.likely_range(pack, example.band) }}).
{% endmacro %}

{% macro rounds(pack, edition, example, seats) %}
{% set size = pack.plan.length // pack.plan.rounds %}
<h2>Before the lesson</h2>
<p>{{ printing(pack, seats) }} Cut the <b>key cards</b> apart, one for each round.</p>
<h2>In the lesson</h2>
<item marker="1">Everyone starts with {{ start(pack, edition) }}, answers its {{ size }} questions and raises a hand.</item>
<item marker="2">On that round’s key card, find the column for the student’s section. Fold along the dashed line at its left and lay it beside the answers. Write the <b>number right</b> in the box; a blank is wrong.</item>
<item marker="3">The foot of the column says where that number leads. Tell the student the section and its page.</item>
<item marker="4">Do the same in each round. After round {{ pack.plan.rounds }}, collect the sheet.</item>
<h2>Scoring</h2>
<item marker="5">For each round, copy the <b>section points</b> from the key card and add the number right. Harder sections carry more points, so leave this until students cannot see it.</item>
<item marker="6">Add up the rounds, and find the total in the <b>scoring table</b> on the next page.</item>
<h2>Worked example</h2>
<table widths="50 * * * * *" ruling="rows" align="center" gap="4" least="20">
  <tr heading="yes" line="1" size="10"><td>Round</td><td>Section</td><td>Number right</td><td>Goes to</td><td>Section points</td><td>Round points</td></tr>
  {% for answers in example.answers|batch(size) %}
  {% set section, right = answers[0][0], answers|selectattr(2)|list|length %}
  <tr><td>{{ loop.index }}</td><td>{{ section.name }}</td><td>{{ right }}</td><td>{{ (section.route.up if right >= pack.plan.up_at else section.route.down) or "–" }}</td>
    <td>{{ section.taking }}</td><td>{{ right }} + {{ section.taking }} = <b>{{ right + section.taking }}</b></td></tr>
  {% endfor %}
</table>
<p gap="6">The round points add up to {{ example.total }}. {{ outcome(pack, example) }}</p>
{% endmacro %}

{% macro shared_points(pack) %}
{% if pack.table.points.right|unique|list|length < pack.plan.levels %}(Some columns have the same points on purpose.){% endif %}
{% endmacro %}

{% macro opening(pack, example) %}
<table widths="* * {{ '*' if pack.plan.ceiling_chance is none }} *" ruling="rows" align="center" gap="4" least="19">
  <tr heading="yes" line="1" size="10"><td>Question</td><td>Answer</td>{% if pack.plan.ceiling_chance is none %}<td>Points</td>{% endif %}<td>Goes to</td></tr>
  {% for section, q, right in example.answers[:4] %}
  <tr><td>{{ q.label }}</td><td>{{ "right" if right else "wrong" }}</td>
    {% if pack.plan.ceiling_chance is none %}<td>{{ section.right if right else section.wrong }}</td>{% endif %}
    <td>{{ section.route.up if right else section.route.down }}</td></tr>
  {% endfor %}
</table>
<p gap="6">
  And so on. After {{ example.answers|length }} questions,
  {% if pack.plan.ceiling_chance is none %}the points add up to {{ example.total }}.
  {% else %}the test stops. The form then shows
  {% set perfect = namespace(level=0) %}
  {% for level, answers in example.answers|groupby("0.level") %}
  {% set right = answers|selectattr(2)|list|length %}{% if right == answers|length %}{% set perfect.level = level %}{% endif %}
  {{ right }} ✓ out of {{ answers|length }} in column {{ level }}{{ "." if loop.last else "," }}
  {% endfor %}
  So the two numbers at its foot are {{ example.total - perfect.level }} and {{ perfect.level }}, which make {{ example.total }}.{% endif %} {{ outcome(pack, example) }}
</p>
{% endmacro %}

{% macro one_to_one(pack, edition, example, seats) %}
<h2>Before you start</h2>
<p>
  {{ printing(pack, seats) }}
  {% if pack.oral %}Cut out the cards and make one pile for each name, with number 1 on top.{% else %}One booklet serves every student.{% endif %}
  Each student needs a <b>record form</b>, from the end of these pages. Hold it where they cannot see it.
</p>
<h2>With the student</h2>
<item marker="1">The form has a column for each level, with the easiest on the left. Start with {{ start(pack, edition) }}.</item>
<item marker="2">Take the first unmarked question in the column.
  {% if pack.oral %}Show the top card of that pile and have the student read it aloud.{% else %}Say its name, number and page, and have the student say the letter or the short answer. The key is beside its number on the form.{% endif %}</item>
<item marker="3">Correct: write ✓ in its box and move one column to the right. Wrong or no answer: write ✗ and move one to the left. If there is no column that way, stay. Do not say which it was.</item>
{% if pack.plan.ceiling_chance is none %}
<item marker="4">The top of the column that you just marked gives the points for ✓ and for ✗. Write them in the next box at the foot of the form.{{ shared_points(pack) }}</item>
<item marker="5">If a column is used up, use the nearest one that is not (the left one on a tie), and move on from there.</item>
<item marker="6">Stop when all {{ pack.plan.length }} boxes are full. Add them up, and find the total in the <b>scoring table</b> on the next page.</item>
{% else %}
<item marker="4">Whenever you mark a column’s fifth question or a later one, count that column’s ✓. If there are so few that the left edge of the row says “stop”, the student has met their <b>ceiling</b> and the test is over. It is also over if you are sent to a column that is used up.</item>
<item marker="5">Fill in the two column numbers at the foot of the form, add them, and find the total in the <b>scoring table</b> on the next page.</item>
{% endif %}
<h2>Worked example</h2>
{{ opening(pack, example) }}
{% endmacro %}

{% macro self_routed(pack, edition, example, seats) %}
<box gap="8"><b>For practice and supervised placement only.</b> The booklet alone gives no answer away, and nor does the route card. But a student who holds both can look up every code before choosing.</box>
<h2>Before the lesson</h2>
<p>{{ printing(pack, seats) }} Also copy the page headed <b>Route card</b> for each student or pair. The page headed “Marking key” is for you alone.</p>
<h2>In the lesson</h2>
<item marker="1">Everyone starts with {{ start(pack, edition) }}. The steps are on the answer sheet; go through them once together.</item>
<item marker="2">A student writes the code of their answer <b>in pen, before</b> looking it up. The route card then names their next section.</item>
<item marker="3">They stop after {{ pack.plan.length }} questions. Collect the sheets and the route cards.</item>
<h2>Scoring</h2>
<item marker="4">The <b>marking key</b> has the same boxes as the answer sheet, with the right code in each. The top of each column gives the points for a right and for a wrong answer there.</item>
<item marker="5">Write the points beside each of the {{ pack.plan.length }} answers, add them up, and find the total in the <b>scoring table</b> on the next page.{{ shared_points(pack) }}</item>
<h2>Worked example</h2>
{{ opening(pack, example) }}
{% endmacro %}
