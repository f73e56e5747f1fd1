{# sprtprint templates, edition 2. Keep this line. #}
{# What the results of tests and of booklets have in common. #}

{% macro notes(result) %}
{% for flag in result.flags -%}
{% if flag == "no answers" %}{{ _("no answers") }}
{%- elif flag == "wrong version" %}<b>{% trans fits=result.fits %}the answers fit version {{ fits }}: check the paper{% endtrans %}</b>
{%- elif flag == "blank counted wrong" %}{{ _("a blank counted as wrong") }}
{%- elif flag == "marked by the old key" %}{{ _("marked by hand: check it against the mended key") }}
{%- elif flag == "to settle" %}<b>{% trans labels=result.to_settle|join(", ") %}needs your eye: {{ labels }}{% endtrans %}</b>
{%- elif flag == "unread answers" %}{% trans labels=result.unread|join(", ") %}not marked, and no matter: {{ labels }}{% endtrans %}
{%- elif flag == "answers differ" %}<b>{{ _("your result stands, but the answers give another") }}</b>
{%- elif flag == "strong finish" %}{{ _("did well after the deciding line; offer a retake") }}
{%- elif flag == "misrouted" %}{{ _("left the route; finish from there") }}
{%- elif flag == "extra answers" %}{{ _("answers off the route ignored") }}
{%- else %}{{ _("uneven answers; less sure") }}{% endif %}{{ separator("; ") if not loop.last }}
{%- endfor %}
{% endmacro %}

{% macro mended_keys(mended) %}
{% if mended %}
<h2 gap="16">{{ _("Changed since printing") }}</h2>
{% for each in mended %}
<item marker="{{ each.id }}" indent="52" gap="5" size="10.5">
  <div>{{ each.stem }}</div>
  <div size="9.5">{% if each.answer %}<b>{{ _("New key:") }}</b> {{ each.answer }}{% else %}<b>{{ _("Right for everyone who reached it, so the test was a little easier than its pages say.") }}</b>{% endif %}</div>
</item>
{% endfor %}
{% endif %}
{% endmacro %}

{% macro needs(topics, enough) %}
{% if topics %}
<h2 gap="16">{{ _("Who needs what") }}</h2>
<p size="9.5" gap="1" keep="yes">{% trans share=enough|percent %}Students who missed two or more in a topic and got under {{ share }} of it right. So few questions make this a hint, not a verdict.{% endtrans %}</p>
{% for topic, share, names in topics %}
<item marker="•" gap="5" size="10.5">
  {% trans share=share|percent(0) %}<b>{{ topic }}</b> (class: {{ share }} right).{% endtrans %}
  {% if names %}{% trans names=names|join(", ") %}Needs work: {{ names }}{% endtrans %}{% else %}{{ _("Needs work: nobody.") }}{% endif %}
</item>
{% endfor %}
{% endif %}
{% endmacro %}

{% macro most_missed(missed) %}
{% if missed %}
<h2 gap="16">{{ _("Most often missed") }}</h2>
<p size="9.5" gap="1" keep="yes">{{ _("With how often it was missed, of the times that it was asked. This list shows answers: keep it from students.") }}</p>
{% for each in missed %}
<item marker="{{ _('%(missed)s of %(asked)s', missed=each.missed, asked=each.asked) }}" indent="52" gap="7" size="10.5">
  <div>{{ each.question.stem }}</div>
  <div size="9.5" gap="1">
    {% if each.question.key %}<b>{{ _("Answer:") }}</b> {{ each.question.key }}&#160;&#160;{% endif %}
    {% if each.favourite is not none %}<b>{% trans count=each.favourite_count %}{{ count }} chose:{% endtrans %}</b> {{ each.question.choices[each.favourite] }}&#160;&#160;{% endif %}
    <i>{{ each.question.id }}{% if each.question.origin %} {{ _("and others like it") }}{% endif %}</i>
  </div>
</item>
{% endfor %}
{% endif %}
{% endmacro %}

{% macro slip_heading(name, title, day) %}
<space height="3"/>
<div size="12.5" bold="yes">{{ name }}</div>
<div size="9">{{ title }} · {{ day|day }}</div>
{% endmacro %}

{% macro practise(topics) %}
{% if topics %}<p size="10">{% trans topics=topics|join(", ") %}<b>Practise next:</b> {{ topics }}.{% endtrans %}</p>{% endif %}
{% endmacro %}
