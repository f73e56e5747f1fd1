{# sprtprint templates, edition 2. Keep this line. #}
{# One question on a screen, as it will print. #}
{% import "shared.xml" as shared %}
<document>
  <part>
    {% for run in runs %}
    {% if run.instructions %}<div gap="2">{{ run.instructions }}</div>{% endif %}
    {% if run.passage %}<div gap="4">{{ run.passage }}</div>{% endif %}
    {% if run.options %}<div gap="4">{{ shared.choices(run.options) }}</div>{% endif %}
    {% for q in run.questions %}
    <div gap="4">{{ shared.asked(q, layout) }}</div>
    {% if with_key and q.key %}<p><b>{{ _("Answer:") }}</b> {{ q.key }}</p>{% endif %}
    {% endfor %}
    {% endfor %}
  </part>
</document>
