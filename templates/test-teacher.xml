{# sprtprint templates, edition 2. Keep this line. #}
{% import "shared.xml" as shared %}
{% import "teacher-parts.xml" as teacher %}
{% import "chart-parts.xml" as charts %}
{% import "test-keys.xml" as keys %}
{% set length = chart.lengths.longest %}
<document>
  {{ shared.footer(title, pack_id) }}

  <part one-page="yes">
    <h1>{% trans %}{{ title }}: how to run it{% endtrans %}</h1>
    <p>
      {{ charts.purpose(chart.trust) }}
      {% if chart.trust.pass_mark %}{% trans mark=chart.trust.pass_mark|percent %}The pass mark is <b>{{ mark }}</b>.{% endtrans %}{% endif %}
      {{ _("Print these pages one-sided, and keep them from students: they hold the keys.") }}
    </p>

    <h2>{{ _("Before the lesson") }}</h2>
    <item marker="•">{{ teacher.printing(class_set) }} {{ teacher.copies(class_set) }}</item>
    {% if key_lists %}
    <item marker="•">{% trans %}Every student has a paper of their own. Put the <b>key list</b>, from the next pages, on a clipboard.{% endtrans %}</item>
    {% elif marking == "stop lines" and layout.station %}
    <item marker="•">{% trans %}Keep the <b>key pads</b>, on the next pages, in case the laptop fails. They are stacked, cut and stapled.{% endtrans %}</item>
    {% elif marking == "stop lines" %}
    <item marker="•">{% trans %}Make the <b>key pads</b> from the next pages: stack, cut and staple. There is one pad for each version.{% endtrans %}</item>
    {% endif %}
    <item marker="•">
      {% if chart.decides_once %}{% trans %}<b>Allow {{ most_minutes }} minutes</b>, at a minute a question.{% endtrans %}
      {% else %}{% trans %}<b>Allow {{ most_minutes }} minutes.</b> At a minute a question, a typical student needs about {{ usual_minutes }}.{% endtrans %}{% endif %}
      {% if marking != "each answer" %}{{ _("Set out some quiet work: a student who finishes hands in all their pages at once, and starts it.") }}{% endif %}
    </item>

    {% if layout.station %}
    {{ teacher.station() }}
    <h2>{{ _("If the laptop fails") }}</h2>
    <p keep="yes">{{ _("Nobody has seen a key, and the boxes are empty. At each student’s next stop line, start from their first box and catch up:") }}</p>
    {% else %}<h2>{{ _("In the lesson") }}</h2>{% endif %}
    {% if marking == "stop lines" %}
    <item marker="1">{% trans lines=chart.checks|map(attribute="n")|join(", ") %}Students answer in pen, in order. At each <b>stop line</b> (after questions {{ lines }}) they raise a hand and keep working until you come.{% endtrans %}</item>
    {% if key_lists %}
    <item marker="2">{% trans %}The student puts their pen down. With the key list <b>facing you</b>, take the keys that lead to their first empty total box.{% endtrans %} {{ teacher.crossing() }}</item>
    <item marker="3">{% trans %}Add those right answers, or their points, to the total in the <b>last box</b>, if there is one, and write the new total in this box. Never recount earlier answers.{% endtrans %}</item>
    <item marker="4">{% trans %}The top of the list says what the total means. On <b>mastered</b> or <b>not yet</b>, say “Thank you, that is enough”, take the pages and tick your class list. Otherwise say “Carry on”.{% endtrans %}</item>
    {% else %}
    <item marker="2">{% trans %}The student puts their pen down. Open the pad for their version at the card for their <b>first empty total box</b>, and never further.{% endtrans %}
      {% if hold_keys %}{% trans %}<b>Hold it facing you:</b> it could give away answers that this student or a neighbour has yet to give.{% endtrans %}{% else %}{{ _("Lay it beside the answers.") }}{% endif %}
      {{ teacher.crossing() }}</item>
    <item marker="3">
      {% if chart.counts %}{% trans %}Add that card’s right answers to the total in the <b>last box</b>, if there is one, and write the new total in this box.{% endtrans %}
      {% else %}{% trans %}Add that card’s points for right answers to the total in the <b>last box</b>, if there is one, and write the new total in this box.{% endtrans %}{% endif %}
      {{ _("Never recount earlier answers: the student has now seen their key.") }}
    </item>
    <item marker="4">{% trans %}The card says what the total means. On <b>mastered</b> or <b>not yet</b>, say “Thank you, that is enough”, take the pages and tick your class list. Otherwise close the pad and say “Carry on”, or take the next card if they have reached its stop line too.{% endtrans %}</item>
    {% endif %}
    <item marker="5">{% trans %}The first decision stands: later answers do not count. If time runs out first, the result is <b>incomplete</b>. The student has seen the rest, so give a retake.{% endtrans %}</item>
    {% elif marking == "each answer" %}
    <item marker="1">{% trans %}Sit opposite the student, with the <b>key sheet</b> for their version on a clipboard that faces you. Never lay it on the desk.{% endtrans %}</item>
    <item marker="2">{{ _("Mark each answer as it comes, and keep the total on the key sheet. A blank is wrong. Do not say which were right.") }}</item>
    <item marker="3">{% trans %}Compare the total with the two numbers on that row. On <b>mastered</b> or <b>not yet</b>, say “Thank you, that is enough” and tick your class list. In between, carry on.{% endtrans %}</item>
    <item marker="4">{% trans %}The first decision stands: later answers do not count. If time runs out first, the result is <b>incomplete</b>. The student has seen the rest, so give a retake.{% endtrans %}</item>
    {% else %}
    <item marker="1">{% trans %}Students answer all {{ length }} questions in pen, and hand in their pages. Keep the key put away until you have them all.{% endtrans %}</item>
    <item marker="2">
      {% if key_lists %}{% trans %}Find the student’s version on the <b>key list</b>.{% endtrans %}
      {% else %}{% trans %}Lay the <b>key card</b> for the student’s version beside the answers.{% endtrans %}{% endif %}
      {{ _("Count the right answers.") if chart.counts else _("Add up the card’s points for the right answers.") }} {{ _("A blank is wrong.") }}
    </item>
    <item marker="3">{% trans mastered=charts.at_least(chart.checks[0]), not_yet=charts.at_most(chart.checks[0]) %}<b>Mastered</b> is {{ mastered }}, and <b>not yet</b> is {{ not_yet }}. Tick your class list.{% endtrans %}</item>
    {% endif %}

    {% if not chart.decides_once and not layout.station %}
    <columns widths="* {{ 200 if chart.checks|length <= 10 else 0 }}" gap="11">
      <column>
        <h2 gap="0">{{ _("Worked example") }}</h2>
        {% for visit in example %}
        {% set n, earlier, gained, total = visit.check.n, visit.earlier, visit.gained, visit.total %}
        <p>
          {% if loop.first %}{% trans %}After question {{ n }}, a student’s total is <b>{{ total }}</b>.{% endtrans %}
          {% else %}{% trans %}By question {{ n }} they have gained {{ gained }}: {{ earlier }}&#160;+&#160;{{ gained }}&#160;=&#160;<b>{{ total }}</b>.{% endtrans %}{% endif %}
          {% if visit.outcome == "mastered" %}{% trans line=charts.at_least(visit.check) %}There {{ line }} is <b>mastered</b>, so the test is over.{% endtrans %}
          {% elif visit.outcome == "not yet" %}{% trans line=charts.at_most(visit.check) %}There {{ line }} is <b>not yet</b>, so the test is over.{% endtrans %}
          {% else %}{% trans %}That is neither mastered nor not yet, so they <b>carry on</b>.{% endtrans %}{% endif %}
        </p>
        {% endfor %}
      </column>
      <column>
        {% if chart.checks|length <= 10 %}
        {{ charts.rule_table(chart.checks, 10, 3) }}
        <p size="9" align="center">{{ _("Right answers so far, for every version") if chart.counts else _("Points so far, for every version") }}</p>
        {% endif %}
      </column>
    </columns>
    {% endif %}

    <h2>{{ _("How far to trust it") }}</h2>
    {{ charts.rates(chart.trust) }}
    {% if chart.decides_once %}{{ charts.to_a_parent(chart) }}{% endif %}

    {{ teacher.retakes(chart.trust, commands, repeats, printed_questions) }}

    {{ teacher.afterwards(commands, class_set, class_set.versions[0], ticks=true) }}
  </part>

  {% for page in card_pages %}{{ keys.card_page(page, chart.counts, title, pack_id, students_mirrored) }}{% endfor %}
  {% for table in key_lists %}<part><h1 size="17">{{ _("Key list: keep it facing you") }}</h1>{{ keys.key_list(table, chart.counts, _("Version and name")) }}</part>{% endfor %}
  {% for version, rows in key_sheets.items() %}{{ keys.key_sheet(version, rows, chart.counts, title, pack_id) }}{% endfor %}

  {% if not chart.decides_once %}{{ charts.pages(chart, _("Decision chart, if you like a picture"), own_questions=false) }}{% endif %}

  <part coded="yes">
    <top>
      <h1 size="17">{% trans %}Class list: {{ title }}{% endtrans %}</h1>
      <p size="10">
        {% if chart.decides_once %}{{ _("Write each student’s total, and fill in the result.") }}
        {% elif listed_checks %}{{ _("Write each student’s total under the stop line that they reached, and fill in the result.") }}
        {% else %}{{ _("Fill in each student’s result.") }}{% endif %}
        {{ _("One scan or photograph of this page records the class.") }}
      </p>
    </top>
    <table widths="* 42 {% for check in listed_checks %}30 {% endfor %}52 46 {{ '' if chart.decides_once else 58 }}" ruling="grid" least="20" size="9.5" align="center">
      <tr heading="yes" shade="0.9" least="16">
        <td align="left">{{ _("Name") }}</td><td>{{ _("Version") }}</td>
        {% for check in listed_checks %}<td>{{ _("Total") if chart.decides_once else check.n }}</td>{% endfor %}
        <td>{{ _("Mastered") }}</td><td>{{ _("Not yet") }}</td>{% if not chart.decides_once %}<td>{{ _("Incomplete") }}</td>{% endif %}
      </tr>
      {% for row in class_set.rows %}
      <tr answer="{{ row.label }}">
        <td align="left">{{ row.name }}</td><td>{{ row.version }}</td>{% for check in listed_checks %}<td/>{% endfor %}
        <td><bubble height="13" value="mastered"/></td><td><bubble height="13" value="not yet"/></td>{% if not chart.decides_once %}<td><bubble height="13" value="incomplete"/></td>{% endif %}
      </tr>
      {% endfor %}
    </table>
  </part>
</document>
