{# Sections stand in the order of their names, which says nothing of their difficulty. #}
{% import "shared.xml" as shared %}
{% set sections = edition.sections|sort(attribute="name") %}
{% set first = pack.first_section(pack.starts[0]).name %}
<document>
  {{ shared.footer(pack.title, pack, edition.version) }}
  {{ shared.spare() }}
  <part>
    {{ shared.heading(pack.title, "Version " ~ edition.version.name) }}
    <box gap="6" padding="7">
      {% if pack.mode == "rounds" %}
      <b>Do not write in this booklet.</b> You will do {{ pack.plan.rounds }} of its sections, one in each round.
      {% if pack.starts|length == 1 %}Start with <b>{{ first }}, page {{ edition.pages[first] }}</b>.{% else %}Your answer sheet says where to start.{% endif %}
      When you finish a section, raise your hand: your teacher will tell you which one comes next.
      {% elif pack.mode == "self" %}
      <b>Do not write in this booklet.</b> You will answer {{ pack.plan.length }} of its questions, moving between sections.
      Your answer sheet says where to start and what to do.
      {% else %}
      <b>Do not write in this booklet.</b> Your teacher will name one question at a time. Find it, read it, and say the letter of your answer if it has one.
      {% endif %}
      <p gap="5">{% for section in sections %}<b>{{ section.name }}</b>&#160;page&#160;{{ edition.pages[section.name] }}{{ " · " if not loop.last }}{% endfor %}</p>
    </box>
    {% for section in sections %}
    <{{ "together" if pack.mode == "rounds" else "div" }} gap="18" name="{{ section.name }}">
      <tabbed text="{{ section.name }}" index="{{ loop.index0 }}" of="{{ loop.length }}">
        <box shade="0.88" line="0" padding="3" size="15" bold="yes" keep="yes">{{ section.name }}</box>
        {% for q in section.questions %}
        <div name="{{ q.label }}">{{ shared.question(q, pack.layout, indent=20 + 5.8 * section.name|length, keep=loop.last and pack.mode == "rounds") }}</div>
        {% endfor %}
        {% if pack.mode == "rounds" %}<rule gap="9" line="1.5" size="10" bold="yes">End of {{ section.name }}: stop and raise your hand.</rule>{% endif %}
      </tabbed>
    </{{ "together" if pack.mode == "rounds" else "div" }}>
    {% endfor %}
  </part>
</document>
