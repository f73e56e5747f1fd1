{# sprtprint templates, edition 2. Keep this line. #}
{# What a class's record and a student's page have in common. #}

{% macro status(name) -%}
{% if name == "mastered" %}{{ _("Mastered") }}{% elif name == "not yet" %}{{ _("Not yet") }}{% elif name == "presumed" %}{{ _("Presumed") }}{% else %}{{ _("Incomplete") }}{% endif %}
{%- endmacro %}

{% macro level(sitting) %}{% if sitting.level %}{% trans level=sitting.level, levels=sitting.levels %}Level {{ level }} of {{ levels }}{% endtrans %}{% else %}{{ _("Below level 1") }}{% endif %}{% endmacro %}

{% macro change(growth) %}
{% if growth.change is none %}
{% elif not growth.change %}{{ _("The same level as before.") }}
{% else %}
{% if growth.change > 0 %}{% trans count=growth.steps %}<b>Up {{ count }} level.</b>{% pluralize %}<b>Up {{ count }} levels.</b>{% endtrans %}
{% else %}{% trans count=growth.steps %}Down {{ count }} level.{% pluralize %}Down {{ count }} levels.{% endtrans %}{% endif %}
{{ _("That is within the likely range, so it may be chance.") if growth.within_range else _("That is more than chance usually gives.") }}
{% endif %}
{% endmacro %}

{% macro heading(title, day) %}
<columns widths="* 110" gutter="6"><column><h1 size="17">{{ title }}</h1></column><column align="right"><space height="5"/>{{ day|day }}</column></columns>
{% endmacro %}
