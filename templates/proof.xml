{% import "shared.xml" as shared %}
<document>
  {{ shared.footer(title) }}
  <part>
    <h1>{{ title }}: proof with keys</h1>
    <p>{{ entries|length }} question{{ "s" if entries|length != 1 }}.{% if skipped %} {{ skipped }} more cannot be used; <code>sprtprint inspect</code> says why.{% endif %}</p>
    {% for source, q in entries %}
    {{ shared.question(q, {"work_space": 0, "answer_on_paper": false}, indent=26, keep=true) }}
    <item indent="26" gap="2" size="10">
      {% if q.key %}<b>Key:</b> {{ q.key }}{% endif %}
      <div grey="0.3" size="9">{{ [source.id, source.difficulty, source.topic]|select|join(" · ") }}</div>
    </item>
    {% endfor %}
  </part>
</document>
