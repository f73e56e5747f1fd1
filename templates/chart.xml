{% import "shared.xml" as shared %}
{% import "chart-parts.xml" as parts %}
<document>
  {{ shared.footer(title) }}
  {{ parts.pages(chart, title or "Mastery chart", page, own_questions=true) }}
</document>
