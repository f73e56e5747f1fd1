{# sprtprint templates, edition 2. Keep this line. #}
{% import "shared.xml" as shared %}
{% import "teacher-parts.xml" as teacher %}
{% import "chart-parts.xml" as charts %}
{% import "test-keys.xml" as keys %}
<document>
  {{ shared.footer(title, pack_id) }}
  <part>
    <h1>{% trans %}{{ title }}: how to run it{% endtrans %}</h1>
    <p>
      {{ _("Each paper has a part for each skill, and each part has its own result.") }}
      {% if own_skills %}{{ _("The skills differ from student to student: the class list says who has which.") }}{% endif %}
      {% if placement %}{{ _("This is a placement: what lies beneath a mastered skill will be presumed, and the next papers go up or down from here.") }}{% endif %}
      {{ _("Print these pages one-sided, and keep them from students: they hold the keys.") }}
    </p>

    <h2>{{ _("Before the lesson") }}</h2>
    <item marker="•">{{ teacher.printing(class_set) }} {{ _("Print it once, and hand each paper to the student named on it.") if own_skills else teacher.copies(class_set) }}</item>
    <item marker="•">{% trans %}<b>Allow {{ most_minutes }} minutes</b>, at a minute a question.{% endtrans %} {{ _("If you mark during the lesson, most students need about half of that.") }}</item>

    {% if layout.station %}
    {{ teacher.station() }}
    <h2>{{ _("If the laptop fails") }}</h2>
    <p keep="yes">{{ _("Nobody has seen a key, and the boxes are empty. At each student’s next stop line, start from their first box and catch up:") }}</p>
    {% else %}
    <h2>{{ _("In the lesson") }}</h2>
    <p>{% trans %}If you will only <b>scan</b> the papers, have everyone answer every question. To stop each part as soon as the answers allow, put the <b>key list</b> on a clipboard:{% endtrans %}</p>
    {% endif %}
    <item marker="1">{% trans %}Students answer in pen, in order. At each <b>stop line</b> they raise a hand and keep working until you come.{% endtrans %}</item>
    <item marker="2">{% trans %}With the key list <b>facing you</b>, find the skill and the version in the part’s grey bar. Take the keys that lead to its first empty total box.{% endtrans %} {{ teacher.crossing() }}</item>
    <item marker="3">{% trans %}Add those right answers, or their points, to the total in that part’s <b>last box</b>, if there is one, and write the new total in this box. Each part starts from 0.{% endtrans %}</item>
    <item marker="4">{% trans %}The top of the skill’s table says what the total means. On <b>mastered</b> or <b>not yet</b>, fill in your class list and say “Go on to the next part”, or after the last, “Thank you, that is enough”. Otherwise say “Carry on”.{% endtrans %}</item>
    <item marker="5">{% trans %}The first decision stands: later answers do not count. If time runs out first, the result is <b>incomplete</b>. The student has seen the rest, so give a retake.{% endtrans %}</item>

    {{ teacher.afterwards(commands, class_set, ticks=true) }}

    <h2>{{ _("How far to trust it") }}</h2>
    <p keep="yes">{{ _("These are for each part alone. They assume that the questions are typical of the skill and that, apart from any passage, one answer does not affect the next.") }}</p>
    <table widths="* 56 135 135" ruling="rows" size="9.5" gap="4" least="16">
      <tr heading="yes" line="1"><td>{{ _("Skill") }}</td><td>{{ _("Version") }}</td><td>{{ _("False pass") }}</td><td>{{ _("False fail") }}</td></tr>
      {% for each in skills %}
      {% set trust = each.chart.trust %}
      <tr>
        <td>{{ each.skill }}</td><td>{{ each.keys|join(", ") if each.keys|length < 5 }}</td>
        <td>{% trans rate=trust.false_pass|percent(1), share=trust.nonmaster|percent %}<b>{{ rate }}</b> of those who get {{ share }}{% endtrans %}</td>
        <td>{% trans rate=trust.false_fail|percent(1), share=trust.master|percent %}<b>{{ rate }}</b> of those who get {{ share }}{% endtrans %}</td>
      </tr>
      {% endfor %}
    </table>
    {{ teacher.retakes(luckiest, none) }}
  </part>

  <part>
    <header><h1 size="17">{{ _("Key list: keep it facing you") }}</h1><space height="4"/></header>
    {% for each in skills %}
    <h2>{{ each.skill }}</h2>
    {% for table in each.lists %}<together gap="3">{{ keys.key_list(table, each.chart.counts, _("Version")) }}</together>{% endfor %}
    {% endfor %}
  </part>

  <part coded="yes">
    <top>
      <h1 size="17">{% trans %}Class list: {{ title }}{% endtrans %}</h1>
      <p size="10">{{ _("Fill in each student’s result.") }} {{ _("A scan or photograph of this page records them.") }}</p>
    </top>
    <table widths="* * 42 52 46 58" ruling="grid" least="20" size="9.5" align="center">
      <tr heading="yes" shade="0.9" least="16">
        <td align="left">{{ _("Name") }}</td><td align="left">{{ _("Skill") }}</td><td>{{ _("Version") }}</td>
        <td>{{ _("Mastered") }}</td><td>{{ _("Not yet") }}</td><td>{{ _("Incomplete") }}</td>
      </tr>
      {% for row in class_set.rows %}
      <tr answer="{{ row.label }}">
        <td align="left">{{ row.name }}</td><td align="left">{{ row.skill }}</td><td>{{ row.version }}</td>
        <td><bubble height="13" value="mastered"/></td><td><bubble height="13" value="not yet"/></td><td><bubble height="13" value="incomplete"/></td>
      </tr>
      {% endfor %}
    </table>
  </part>
</document>
