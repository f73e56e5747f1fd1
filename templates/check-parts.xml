{# What the checks of charts and of booklets have in common. #}

{% macro verdict(title, check) %}
<h1>{{ title }}: check</h1>
<box gap="9" padding="8" line="{{ 2.5 if check.faults else 0.7 }}">
  <div size="14" bold="yes">{{ "It fails the check." if check.faults else "It does what it says." }}</div>
  {% for fault in check.faults[:8] %}<item marker="•" size="10">{{ fault }}</item>{% else %}<p>{{ caller() }}</p>{% endfor %}
  {% if check.faults|length > 8 %}<p size="10">And {{ check.faults|length - 8 }} more.</p>{% endif %}
</box>
{% endmacro %}

{% macro histogram(shares, height) %}
{% set top = ((shares|max) * 10)|round(0, "ceil") / 10 %}
<plot height="{{ height }}" left="0" right="{{ shares|length + 1 }}" top="{{ top }}" x-title="Questions answered">
  {% for n in range(0, shares|length + 1, 5 * (1 + shares|length // 45)) %}<x at="{{ n }}">{{ n }}</x>{% endfor %}
  {% for share in (0, top / 2, top) %}<y at="{{ share }}">{{ share|percent }}</y>{% endfor %}
  {% for share in shares %}{% if share %}<bars points="{{ loop.index }},{{ share }}"/>{% endif %}{% endfor %}
</plot>
{% endmacro %}
