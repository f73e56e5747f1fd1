{# sprtprint templates, edition 2. Keep this line. #}
{% import "shared.xml" as shared %}
{% import "booklet-parts.xml" as parts %}
<document>
  {{ shared.footer(title, pack_id, version) }}
  <part>
    {% call parts.opening(title, version, sections, pages) %}
    {% trans %}You will do {{ rounds }} of its sections, one in each round.{% endtrans %}
    {% if first %}{% trans page=pages[first] %}Start with <b>{{ first }}, page {{ page }}</b>.{% endtrans %}{% else %}{{ _("Your answer sheet says where to start.") }}{% endif %}
    {{ _("After each round, the camera will name your next section.") if layout.station else _("After each round, your answer sheet will name your next section.") }}
    {% endcall %}
    {% for section in sections %}
    <together gap="18" name="{{ section.name }}">{{ parts.section(section, layout, _("End of %(name)s: show your answer sheet to the camera.", name=section.name) if layout.station else _("End of %(name)s: turn the booklet face down and wait.", name=section.name)) }}</together>
    {% endfor %}
  </part>
</document>
