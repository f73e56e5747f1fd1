{% import "shared.xml" as shared %}
{% set tall = pack.plan.length > 24 %}
{% set narrow = tall or page.unit > 1.2 %}
<document>
  {{ shared.footer(pack.title, pack, edition.version) }}
  {{ shared.spare() }}
  <part one-page="{{ page.unit <= 1 }}">
    {{ shared.heading("Answer sheet", "Version " ~ edition.version.name) }}
    <div>{{ pack.title }}</div>
    {{ shared.name_and_date(12) }}
    <p gap="8" size="10">Write the name of your section, then fill in one circle or write on the line. At the end of a round, raise your hand.</p>
    <newspaper columns="{{ 2 if tall and page.unit <= 1 else 1 }}">
    {% for round, sections in edition.sections|groupby("round") %}
    <together gap="9">
      <table widths="*"><tr shade="0.88" least="24"><td><b>Round {{ round }}</b>&#160;&#160; Section <blank width="80" slot="{{ 'start' if round == 1 }}"/></td></tr></table>
      <columns widths="* {{ 100 if narrow else 135 }}" gutter="4" gap="3">
        <column>
          <table widths="22 *">
            {% for _ in sections[0].questions %}
            {% set counts = sections|map(attribute="questions")|map(attribute=loop.index0)|map(attribute="choices")|map("length")|list %}
            <tr height="20"><td align="right" bold="yes">{{ loop.index }}</td>
              <td>
                {% if 0 not in counts %}{{ shared.bubbles(counts|max) }}
                {% elif narrow %}<blank width="95"/>
                {% else %}{{ shared.bubbles(counts|max) }}{{ "or" if counts|max }} <blank width="140"/>{% endif %}
              </td></tr>
            {% endfor %}
          </table>
        </column>
        <column size="9" align="right">
          <div grey="0.25">For the teacher</div>
          {% for text in ("Number right", "+ Section points", "= Round points") %}<p gap="3">{{ text }} <square width="28" height="20"/></p>{% endfor %}
          {% if loop.last %}<p gap="14"><b>Total, all rounds</b> <square width="28" height="20"/></p>{% endif %}
        </column>
      </columns>
    </together>
    {% endfor %}
    </newspaper>
  </part>
</document>
