"""The words with which a choice speaks of other choices, in lower case."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ALL = _words("""
    all any each every everything
    todas todos todo toutes tous tout tutte tutti tutto toate alle alles alla allt kaikki
    wszystkie všechny все всё усі всі всички όλα hepsi tümü semua semuanya lahat tất
    सभी جميع كل همه כל כולם 모두
""")
NONE = _words("""
    none nothing
    ninguna ninguno ningún nada nenhuma nenhum aucune aucun rien nessuna nessuno niciuna
    keine keiner keines keins nichts geen ingen inget mikään żadna żadne żaden žádná
    ничего никакой жодна жоден κανένα hiçbiri wala
""")
BOTH = _words("""
    both either ambas ambos entrambe entrambi beide beides båda begge obie oba оба обе обидва
    keduanya ikisi दोनों كلاهما
""")
NEITHER = _words("neither weder")
# These mean "none" only with more of these words: alone, "no" is an answer like any other.
NOT = _words("no not нет ни nie tidak bukan không नहीं لا ليس אף")

# "Above" and "listed", which are about the other choices wherever a word for all or none is near.
EARLIER = _words("""
    foregoing aforementioned preceding previous mentioned listed
    anteriores anterior acima précédentes précédents dessus precedenti sopra
    genannten genannte obigen oben bovenstaande ovanstående ovenstående
    powyższe powyższych uvedených перечисленное перечисленные перечисленного перечисленных
    вышеперечисленное вышеперечисленного вышеперечисленные вышеуказанное перераховане
    παραπάνω yukarıdakilerin yukarıdakilerden diatas nabanggit
    उपरोक्त उपर्युक्त سبق ذكر 위의
""")
OPTION = _words("""
    option options choice choices answer answers alternative alternatives response responses
    opción opciones respuesta respuestas alternativa alternativas opção opções resposta respostas
    réponse réponses choix proposition propositions opzione opzioni risposta risposte
    antwort antworten optionen antwoord antwoorden odpowiedź odpowiedzi
    вариант варианты вариантов ответ ответа ответы ответов відповіді
    jawaban pilihan án विकल्प الإجابات התשובות موارد
""")
VERDICT = _words("""
    correct right true valid possible incorrect wrong false apply
    correcta correctas correctos verdaderas incorrectas falsas correta corretas corretos
    correcte correctes vraies bonnes fausses corretta corrette esatte vere richtig falsch
    juist poprawne prawidłowe верны верно верные верного правильные правильного правильны
    doğru benar salah đúng sai सही صحيح صحيحة נכונות
""")
ONLY = _words("only just solo sólo solamente apenas somente seulement nur alleen только hanya chỉ")
AND = _words("""
    and or nor but & , / + ; y e o u ni ou et ed und oder noch en och og ja i oraz lub și
    и или та і και ve veya dan atau và hoặc और तथा و أو 和 与 與 及 或 、 と 와 과
""")
AS_WELL = _words("auch che como")
ORDINAL = _words("""
    first second third fourth last top bottom middle
    primera primeras primeros segunda tercera última últimas primeira primeiras terceira
    première premières premiers deuxième dernière dernières prima prime primi seconda ultime
    erste ersten zweite letzte letzten первый первые второй последние
""")
COUNT = _words("""
    two three four five dos tres cuatro duas dois três deux trois quatre due tre quattro
    zwei beiden drei vier два две три ba
""")
AMOUNT = COUNT | _words("""
    zero one six seven eight nine ten some most many few half uno una un une eins один
""")
# Words that add nothing of their own to such a phrase.
FILLER = _words("""
    of the these those them this above other others given are is one more than at least same as
    statement statements
    de del la las los el estas estos ellas son es das dos da as os a são estão está é tanto como
    des les le l ces ci n ne est sont à fois delle le di queste questi sono sia che
    der die den davon diese dieser sind ist sowohl als auch van zijn av af z są jest
    из один одного выше di atas yang ada ng sa cả các đáp phương ý trên đều có nào
    इनमें में से कोई ये ما مما شيء אחת
""")
KNOWN = ALL | NONE | BOTH | NEITHER | NOT | EARLIER | OPTION | VERDICT | ONLY | AND | ORDINAL
KNOWN |= COUNT | FILLER

# Things that are named by letters, so that "Vitamins A and D" names no choice. First five letters.
LETTERED = _words("""
    vitam hepat point punto ponto punkt line lines angle side sides group grupo types type class
    grade figur graph curve sets zones regio plan plans
""")

# Scripts without spaces between words.
UNSPACED_ALL = (
    "以上(?:都|皆|均|全|[各三四]|选项|選項|答案|说法)|上述|上記|^(?:全部|都对|都對|すべて|全て)"
    "|ถูกทุกข้อ|ทุกข้อ"
)
UNSPACED_NONE = "^(?:都不|均不|皆非)|^(?:いずれも|どれも|いずれでも|どれでも)|ไม่มีข้อ|정답 ?없음"

# Pairs that print in this order, whichever of them the bank lists first.
YES_AND_NO = frozenset(
    tuple(pair.split("/"))
    for pair in _words("""
        true/false t/f yes/no vrai/faux oui/non verdadero/falso sí/no verdadeiro/falso sim/não
        vero/falso sì/no wahr/falsch richtig/falsch ja/nein waar/onwaar prawda/fałsz
        верно/неверно да/нет benar/salah đúng/sai doğru/yanlış 对/错 正确/错误
        صواب/خطأ صح/خطأ نعم/لا सही/गलत सत्य/असत्य हाँ/नहीं
    """)
)
