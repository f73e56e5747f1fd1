{# sprtprint templates, edition 2. Keep this line. #}
{% import "shared.xml" as shared %}
{% set shown = "" if parts[0].skill else version %}
<document>
  {{ shared.footer(title, pack_id, version, named=layout.answer_on_paper != false) }}
  <part coded="{{ answer_width }}">
    {% if answer_width %}
    {{ shared.tops(title, shown) }}
    <p size="10">{{ _("Work in order, in pen. Fill in one circle, or write on the line.") }} {{ shared.how_to_change() }}</p>
    {% else %}
    {{ shared.heading(title, version) }}
    <p gap="3">{{ _("Work in order, and put your answers on the answer sheet.") }}</p>
    {% endif %}
    {% for part in parts %}
    {% set stops, is_last = part.stops, loop.last %}
    {% if part.skill %}
    <table widths="* 70" gap="12" size="13" bold="yes" padding="4" keep="yes"><tr shade="0.88"><td>{{ part.skill }}</td><td align="right" size="11"><fit widens="yes">{% trans version=part.key %}Version {{ version }}{% endtrans %}</fit></td></tr></table>
    {% endif %}
    {% if part.marking == "each answer" %}<p gap="1">{{ _("Show your sheet to the camera now and then. It will tell you when to stop.") if layout.station else _("Your teacher will tell you when to stop.") }}</p>{% endif %}
    {% for run in part.runs %}
    {% if not loop.first and loop.previtem.questions[-1].label not in stops %}{{ shared.between_runs(loop.previtem, run) }}{% endif %}
    {% call(q) shared.run(run) %}
    {{ shared.question(q, layout, keep=whole_stretches or q.label in stops, answer_width=answer_width) }}
    {% if q.label in stops %}
    <rule gap="9" line="1.5" size="10" bold="yes" reuse="yes">
      {% if layout.station and not answer_width %}{{ _("Stop, and show your answer sheet to the camera.") }}
      {% elif q.label != stops[-1] or layout.station %}{{ shared.at_stop_line(layout) }}
      {% elif is_last %}{{ _("End of the test: raise your hand.") }}
      {% else %}{{ _("Raise your hand, and go on to the next part.") }}{% endif %}
      {% if answer_width %}&#160;&#160;{{ _("Teacher only") if layout.station else _("Teacher’s total") }} <square width="26" height="16"/>{% endif %}
    </rule>
    {% endif %}
    {% endcall %}
    {% endfor %}
    {% endfor %}
  </part>
</document>
