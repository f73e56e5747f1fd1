{% import "shared.xml" as shared %}
{% set on_paper = pack.layout.answer_on_paper %}
<document>
  {{ shared.footer(pack.title, pack, version, named=true) }}
  {{ shared.spare() }}
  <part>
    {{ shared.heading(pack.title, "Version " ~ version.name) }}
    {% if on_paper %}{{ shared.name_and_date(14) }}{% endif %}
    <p gap="{{ 8 if on_paper else 3 }}">
      {% if on_paper %}Work in order. Circle a letter, or write on the line.{% else %}Work in order, and put your answers on the answer sheet.{% endif %}
      {% if not stop_lines %}Your teacher will tell you when to stop.{% endif %}
    </p>
    {% for row in rows %}
    {% if not row.is_stop %}
    {{ shared.question(row.question, pack.layout, keep=stop_lines and row.step.decides) }}
    {% elif loop.last %}
    <rule gap="9" line="1.5" size="10" bold="yes">End of the test: raise your hand.</rule>
    {% else %}
    <rule gap="9" line="1.5" size="10" bold="yes">Raise your hand and keep working.</rule>
    {% endif %}
    {% endfor %}
  </part>
</document>
