{# sprtprint templates, edition 2. Keep this line. #}
{% import "shared.xml" as shared %}
<document>
  {{ shared.footer(title, pack_id, version) }}
  <part one-page="yes" landscape="{{ landscape }}">
    {{ shared.heading(_("Record form: %(title)s", title=title), version) }}
    {{ shared.name_and_date(8) }}
    <div size="9.5" gap="7">
      <item marker="{{ _('Start') }}" indent="44" gap="1">{{ _("Begin in:") }} <blank width="50" slot="start"/> {{ _("In any column, ask the first question that is not yet marked.") }}</item>
      <item marker="{{ _('1 Mark') }}" indent="44" gap="1">
        {{ _("Write ✓ or ✗ in its box.") }}
        {% if aloud %}{{ _("Wait five seconds; a word put right unaided in that time is ✓. For ✗, write what the child said on the line.") }}{% else %}{{ _("No answer is ✗.") }}{% endif %}
      </item>
      {% if limits %}
      <item marker="{{ _('2 Check') }}" indent="44" gap="1">{{ _("From row 5 on, count the ✓ in that column. Stop if the left edge of the row says so.") }}</item>
      {% else %}
      <item marker="{{ _('2 Points') }}" indent="44" gap="1">{{ _("Copy that mark’s points from the top of the same column into the next box at the foot.") }}</item>
      {% endif %}
      <item marker="{{ _('3 Move') }}" indent="44" gap="1">
        {{ _("After ✓, one column to the right; after ✗, one to the left. If there is none, stay.") }}
        {% if not limits %}{{ _("If it is used up, use the nearest that is not, the left one on a tie.") }}{% endif %}
      </item>
      <item marker="{{ _('Stop') }}" indent="44" gap="1">
        {% if limits %}
        {{ _("Also stop if you are sent to a column that is used up.") }}
        {% if capped %}{% trans %}Ask no more than {{ length }} questions.{% endtrans %}{% endif %}
        {% else %}
        {% trans %}Stop when all {{ length }} boxes are full.{% endtrans %}
        {% if early_stop %}{% trans %}<b>Stop early</b> after {{ early_stop }} ✗ in a row in the leftmost column; the empty boxes count 0.{% endtrans %}{% endif %}
        {% endif %}
      </item>
    </div>
    {# Its instructions name left and right. #}
    <table mirrored="no" widths="{{ '50' if limits }} {% for column in columns %}* {% endfor %}" ruling="grid" gap="7" size="9.5" least="{{ 20 if limits else 25 }}" padding="2.5">
      <tr heading="yes" shade="0.88" align="center" top="yes">
        {% if limits %}<td/>{% endif %}
        {% for column in columns %}
        <td>
          <div size="11.5">{{ column.name }}</div>
          <div size="8.5" bold="no">{% if pages %}{% trans page=pages[column.name] %}page {{ page }}{% endtrans %}<br/>{% endif %}{{ column.level_name }}</div>
          <div>{% if limits %}{% trans number=column.level %}column {{ number }}{% endtrans %}{% else %}✓&#160;=&#160;{{ column.right }} &#160;✗&#160;=&#160;{{ column.wrong }}{% endif %}</div>
        </td>
        {% endfor %}
      </tr>
      {% for row in grid %}
      {% set number = loop.index %}
      <tr>
        {% if limits %}
        <td align="center" size="8" shade="0.88">{% if limits[loop.index0] is none %}{{ _("go on") }}{% else %}{% trans most=limits[loop.index0] %}stop at <b>0–{{ most }}&#160;✓</b>{% endtrans %}{% endif %}</td>
        {% endif %}
        {% for q in row %}
        {% if not q %}<td ruling="none"/>
        {% else %}
        {% set key %}{% if q.long_key %}<i>{{ _("see “Long answers”") }}</i>{% else %}<b>{{ q.key or q.stem }}</b>{% endif %}{% endset %}
        <td>
          {% if aloud %}
          <columns widths="13 *" gutter="3">
            <column><square height="12"/><div size="7.5" align="center" gap="1">{{ number }}</div></column>
            <column><fit>{{ key }}</fit><div gap="{{ 3 if landscape or limits else 7 }}"><blank/></div></column>
          </columns>
          {% else %}
          <columns widths="13 *" gutter="3">
            <column><square height="12"/></column>
            <column>{% if roomy and q.brief_answer %}{{ number }})&#160; {{ key }} {{ q.brief_answer }}{% else %}<fit>{{ number }})&#160; {{ key }}</fit>{% endif %}</column>
          </columns>
          {% endif %}
        </td>
        {% endif %}
        {% endfor %}
      </tr>
      {% endfor %}
    </table>
    {% if limits %}
    <div size="10" gap="8" align="right">
      <p>{{ _("The column with too few ✓ (if you stopped for another reason: the highest column used)") }} <square width="30" height="18"/></p>
      <p>+ {{ _("The highest column with only ✓ in it (if there is none: 0)") }} <square width="30" height="18"/></p>
    </div>
    {% else %}
    <h2 size="10" gap="6">{{ _("Points for each answer, in order") }}</h2>
    <table ruling="grid" least="26" size="7" padding="2">
      {% for numbers in boxes %}<tr top="yes">{% for n in numbers %}<td>{{ n }}</td>{% endfor %}</tr>{% endfor %}
    </table>
    {% endif %}
    <p align="right" gap="6"><b>{{ _("Total") }}</b> <square width="40" height="20" after="10"/> {{ _("Level from the scoring table") }} <blank width="110"/></p>
  </part>
</document>
