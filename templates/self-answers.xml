{% import "shared.xml" as shared %}
{% set sections = edition.sections|sort(attribute="name") %}
<document>
  {{ shared.footer(pack.title, pack, edition.version) }}
  {{ shared.spare() }}
  <part one-page="{{ page.unit <= 1 }}">
    {{ shared.heading("Answer sheet", "Version " ~ edition.version.name) }}
    <div>{{ pack.title }}</div>
    {{ shared.name_and_date(12) }}
    <p gap="10">Start in section <blank width="60" slot="start"/></p>
    <item marker="1" gap="6">In that section’s column below, find the <b>first empty box</b>. Read the question with that number.</item>
    <item marker="2">Choose an answer and copy its <b>code</b> (the boxed number beside it) into your box, in pen. If you do not know, guess.</item>
    <item marker="3">Cross off one circle. When all {{ pack.plan.length }} are crossed off, <b>stop</b> and hand this in.</item>
    <item marker="4">Find your code on the <b>route card</b>. It names your next section. Go back to step 1.</item>
    <p gap="9">{% for n in range(pack.plan.length) %}<bubble height="18" after="4">{{ n + 1 }}</bubble> {% endfor %}</p>
    {% for group in sections|batch([(page.width / page.unit / 52)|int, 1]|max) %}
    <table ruling="grid" gap="10" least="27">
      <tr heading="yes" shade="0.88" align="center">{% for section in group %}<td>{{ section.name }}<div size="9" bold="no">page {{ edition.pages[section.name] }}</div></td>{% endfor %}</tr>
      {% for row in range(group|map(attribute="questions")|map("length")|max) %}
      <tr top="yes" size="8.5">{% for section in group %}{% if row < section.questions|length %}<td>{{ row + 1 }}</td>{% else %}<td ruling="none"/>{% endif %}{% endfor %}</tr>
      {% endfor %}
    </table>
    {% endfor %}
    <p align="right" gap="10" size="10">For the teacher: total points <square width="40" height="22"/></p>
  </part>
</document>
