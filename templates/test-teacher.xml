{% import "shared.xml" as shared %}
{% import "chart-parts.xml" as parts %}
{% set total = "right answers" if chart.counts else "points" %}
{% set on_paper = pack.layout.answer_on_paper %}
{% set several = pack.versions|length > 1 %}
<document>
  {{ shared.footer(pack.title, pack) }}

  <part one-page="yes">
    <h1>{{ pack.title }}: how to run it</h1>
    <p>{{ parts.purpose(chart) }} {% if chart.rule.pass_mark %}The pass mark is <b>{{ chart.rule.pass_mark|percent }}</b>.{% endif %} Print these pages one-sided, and keep them from students: they hold the keys.</p>

    <h2>Before the lesson</h2>
    <p>
      Print <b>student.pdf</b> at actual size, on {{ "one side" if pack.layout.single_sided else "both sides" }} of the paper.
      {% if seats|length != pack.versions|length or seats[0].name %}Print it once: it holds all {{ seats|length }} copies, in hand-out order.
      {% elif several %}It holds one copy each of versions {{ shared.either(pack.versions|map(attribute="name")|list) }}, so print it once for every {{ pack.versions|length }} students.
      {% else %}Print it once for each student.{% endif %}
      {% if several %}Hand the copies out in order, so that neighbours get different versions.{% endif %}
    </p>

    <h2>In the lesson</h2>
    <item marker="1">
      {% if not stop_lines %}Sit with the student and mark each answer as it comes.
      {% elif chart.checks|length == 1 %}Students answer all {{ chart.steps|length }} questions, then raise a hand.
      {% else %}Students work in order. At the <b>stop lines</b>, after questions {{ shared.either(chart.checks|map(attribute="n")|list) }}, they raise a hand and keep working until you come.{% endif %}
    </item>
    <item marker="2">
      Take the <b>key page</b> for the student’s version.
      {% if not on_paper %}Lay it on the answer sheet, just right of the answers, with the top edges level: the rows line up.{% endif %}
    </item>
    <item marker="3">
      {% if chart.counts %}Count the right answers{% else %}Add up the key’s points for the right answers{% endif %}
      <b>from question 1</b>{% if stop_lines %} down to the stop line{% if not on_paper %}, and write the total in the box there{% endif %}{% endif %}. A blank is wrong.
    </item>
    <item marker="4">
      Compare the total with the two numbers on that line of the key. On <b>mastered</b> or <b>not yet</b>, say “Thank you, that is enough” and tick your class list. In between, say “Carry on”.
    </item>
    <item marker="5">The first decision stands: later answers do not count. If time runs out first, the result is <b>incomplete</b>; let the student finish another time.</item>

    <columns widths="* {{ 200 if chart.checks|length <= 10 else 0 }}" gap="11">
      <column>
        <h2 gap="0">Worked example</h2>
        {% for step, score in example %}
        <p>
          After question {{ step.n }}, {{ "a" if loop.first else "the same" }} student has <b>{{ score }}</b> {{ "right" if chart.counts else "points" }}{{ " in all" if not loop.first }}.
          {% if step.passes(score) %}The key says that {{ step.pass_at_least }} or more is <b>mastered</b>, so the test is over.
          {% elif step.fails(score) %}The key says that {{ step.fail_at_most }} or fewer is <b>not yet</b>, so the test is over.
          {% else %}That is {% if step.fail_at_most is not none %}more than {{ step.fail_at_most }} (not yet){% endif %}
          {%- if step.fail_at_most is not none and step.pass_at_least is not none %} and {% endif %}
          {%- if step.pass_at_least is not none %}fewer than {{ step.pass_at_least }} (mastered){% endif %}, so they <b>carry on</b>.{% endif %}
        </p>
        {% endfor %}
      </column>
      <column>{% if chart.checks|length <= 10 %}{{ parts.rule_table(chart.checks, 10, 3) }}<p size="9" align="center">{{ total|capitalize }} so far, for every version</p>{% endif %}</column>
    </columns>

    <h2>How far to trust it</h2>
    {{ parts.rates(chart) }}

    <h2>Retakes</h2>
    <p>
      Every try is another chance of a false pass. A student who stays at {{ chart.rule.nonmaster|percent }} passes within two tries about
      {{ (1 - (1 - chart.stated[0]) ** 2)|percent(0) }} of the time, and within three about {{ (1 - (1 - chart.stated[0]) ** 3)|percent(0) }}.
      So reteach first, then print fresh questions with <code>sprtprint test BANK --avoid FOLDER</code>, naming your bank and this pack’s folder.
      {% if pack.repeats is not none %}This pack is itself a retake: {{ pack.repeats }} of its {{ pack.questions|length }} questions were used before.{% endif %}
    </p>

    {{ shared.afterwards() }}
  </part>

  {% for strip in strips %}
  {% set rows = strip.rows %}
  {% set students = 7 if chart.counts else 6 %}
  <part>
    {{ shared.footer(pack.title, pack, strip.version) }}
    <box height="{{ [rows[0][1].y - 28, 1]|max }}" padding="0" line="0">
      {{ shared.heading("Key and hand-scoring sheet", "Version " ~ strip.version.name) }}
      <columns widths="* {{ 27 * students }}" size="9.5" gap="3">
        <column>
          {% if strip.font_size != pack.layout.font_size %}<b>For the large-print ({{ "%g"|format(strip.font_size) }} pt) answer sheet.</b>{% endif %}
          {% if rows[0][0].step.n > 1 or rows[-1][0].step.n < chart.steps|length %}<b>Questions {{ rows[0][0].step.n }} to {{ rows[-1][0].step.n }}.</b>{% endif %}
          {% if not on_paper %}Lay this page just right of the student’s answers, with the top edges level.{% endif %}
          Total the {{ total }} from question 1. Between the two numbers, carry on.
        </column>
        <column>If it helps, keep a running total here, one column for each student. Initials go in the top row.</column>
      </columns>
    </box>
    <table widths="26 * {{ '' if chart.counts else 34 }} 68 68 {{ '27 ' * students }}" ruling="rows">
      <tr height="28" heading="yes" size="9.5" line="1">
        <td/><td>Key</td>{% if not chart.counts %}<td align="center">Points</td>{% endif %}
        <td align="center">Not yet</td><td align="center">Mastered</td>
        {% for _ in range(students) %}<td ruling="grid"/>{% endfor %}
      </tr>
      {% for row, place in rows %}
      {% set decides = row.is_stop or (row.step.decides and not stop_lines) %}
      <tr height="{{ place.height }}" {% if row.is_stop %}shade="0.88" line="1.5"{% endif %}>
        {% if row.is_stop %}
        <td span="{{ 2 if chart.counts else 3 }}" size="10" bold="yes">{{ total|capitalize }} after {{ row.step.n }}</td>
        {% else %}
        <td size="9.5">{{ row.question.label }}.</td>
        <td size="12">{{ shared.key(row.question) }}</td>
        {% if not chart.counts %}<td align="center">+{{ row.step.points }}</td>{% endif %}
        {% endif %}
        <td align="center" bold="yes">{% if decides %}{{ parts.at_most(row.step) }}{% endif %}</td>
        <td align="center" bold="yes">{% if decides %}{{ parts.at_least(row.step) }}{% endif %}</td>
        {% for _ in range(students) %}<td ruling="grid"/>{% endfor %}
      </tr>
      {% endfor %}
    </table>
    {{ shared.long_answers(rows|map("first")|rejectattr("is_stop")|map(attribute="question")|list, "version " ~ strip.version.name) }}
  </part>
  {% endfor %}

  {{ parts.pages(chart, "Decision chart", page, own_questions=false) }}

  {% set visits = chart.checks if chart.checks|length <= 6 else [] %}
  <part>
    <h1 size="17">Class list</h1>
    <p size="10">{% if visits %}Write each student’s {{ total }} so far under the stop line that they reached, and tick the result.{% else %}Tick each student’s result.{% endif %}</p>
    {% set headings = ["Version"] + visits|map(attribute="n")|map("string")|list + ["Mastered", "Not yet", "Incomplete"] %}
    {{ shared.class_list(seats, pack, headings, "42 " ~ "30 " * visits|length ~ "52 46 58") }}
  </part>
</document>
