"""The words by which documents label their parts, in the languages that teachers write in.

Each table is a pattern of alternatives, to be matched without regard to case.
"""

import re


def anywhere(table: str) -> re.Pattern[str]:
    return re.compile(table, re.IGNORECASE)


QUESTION = (
    r"question|ques|que|qn|q|mcq|problem|exercise|item|task|pregunta|pergunta|questão|questao"
    r"|frage|aufgabe|domanda|quesito|vraag|fråga|pytanie|zadanie|otázka|întrebarea|kérdés|soru"
    r"|soal|pertanyaan|soalan|câu hỏi|câu|вопрос|задание|питання|завдання|сұрақ|savol|ερώτηση"
    r"|السؤال|سؤال|سوال|س|שאלה|प्रश्न|ข้อที่|ข้อ|문제|問題|問|问题|题目|第|№"
)
# Unlike "Item:" or "Task:", these say nothing when they follow a question's number.
QUESTION_ITSELF = r"question|pregunta|pergunta|frage|domanda|vraag|pertanyaan|câu hỏi|вопрос"
ANSWER = (
    r"(?:the )?(?:(?:correct|right|best|final|model|sample|expected|suggested) )?"
    r"(?:answers?(?:\(s\))?|ans|answ)(?: key)?|correct (?:options?|choices?|response)"
    r"|(?:respuestas?|respostas?|alternativa|opción|opção) corre[ct]{1,2}as?|respuestas?|rpta"
    r"|respostas?(?: certa)?|resp|gabarito|(?:bonnes? )?réponses?(?: correctes?)?"
    r"|(?:richtige |korrekte )?(?:antwort(?:en)?|lösung)|risposta(?: corretta| esatta)?"
    r"|(?:juiste |goede )?antwoord|(?:rätt |riktig )?svar|(?:poprawna |prawidłowa )?odpowiedź"
    r"|(?:správná )?odpověď|răspuns(?: corect)?|(?:helyes )?válasz|(?:doğru )?(?:cevap|yanıt)"
    r"|(?:kunci )?jawaban(?: yang benar| benar)?|kunci|jawab|jawapan|sagot|đáp án(?: đúng)?|đa"
    r"|(?:правильн|верн)ы[йе] ответы?|ответы?|(?:правильна )?відповідь|отговор|"
    r"(?:дұрыс )?жауа[пб]ы?"
    r"|(?:to.g.ri )?javob|(?:σωστή )?απάντηση|ال[إا]جابة(?: الصحيحة)?|الجواب|پاسخ|جواب"
    r"|תשובה(?: נכונה)?|(?:सही )?उत्तर|উত্তর|เฉลย|คำตอบ|ตอบ|정답|답|正解|解答|"
    r"(?:正确|正確|参考|标准)?答案|答"
)
# These introduce a key only when a choice's letter follows: "Key:" may be a chart's legend.
ANSWER_BEFORE_A_LETTER = (
    r"key|correct[ao]?|solution|sol|solución|clave|r|chọn(?: đáp án)?|richtig|верно"
    r"|(?:the )?(?:correct |right )?(?:answers?|options?) (?:is|are)|ans(?:wer)? will be"
    r"|la respuesta correcta es|a resposta correta é|la bonne réponse est"
)
# What may stand before and after the letters of a key, as in "Both A and C are correct".
BEFORE_LETTERS = r"both|only|statements?|las opciones|as alternativas"
AFTER_LETTERS = (
    r"only|(?:is|are) (?:all |both |the )?(?:correct|right)(?: answers?| options?| ones?)?"
    r"|(?:son|es|são|é|estão|está) (?:las? |as? )?corre[ct]{1,2}[ao]s?|(?:sont|est) correcte?s?"
    r"|(?:sind|ist) richtig|(?:đều )?đúng|benar|верн[ыо]"
)
CALLED_RIGHT = r"is (?:also )?(?:correct|right|the (?:one|answer|best|correct|right))"
# These show that the word before them is a letter, and no article.
AFTER_A_LETTER = r"are|or|too|also|son|são|sont|sind"
KEY_LIST = (
    r"answer ?keys?|answers|keys?|solutions|correct answers|mark(?:ing)? scheme|answer section"
    r"|key answers?|memo(?:randum)?|respuestas(?: correctas)?|soluciones|solucionario"
    r"|clave(?:s| de respuestas)?|gabarito|respostas|corrigé|correction|réponses|lösungen"
    r"|antworten|lösungsschlüssel|soluzioni|risposte|antwoorden|facit|odpowiedzi|klucz odpowiedzi"
    r"|răspunsuri|cevap anahtarı|cevaplar|kunci(?: jawaban)?|(?:bảng )?đáp án"
    r"|(?:правильные )?ответы|ключи?|эталоны? ответов|відповіді|απαντήσεις|ال[إا]جابات|उत्तरमाला"
    r"|เฉลย|정답|解答|(?:参考)?答案"
)
WRONG_ANSWER = (
    r"(?:wrong|incorrect|other)(?: answer| option| choice)?|distract[oe]r|respuesta incorrecta"
    r"|(?:неправильный|неверный) ответ|(?:noto.g.ri|muqobil|qo.shimcha) javob"
)
CHOICE = (
    r"option|opt|choice|alternative|letter|answer|opción|opção|alternativa|letra|opsi|pilihan"
    r"|вариант|choix"
)
CHOICES = (
    r"options?|choices|answer (?:choices|options)|(?:possible )?answers|alternatives|opciones"
    r"|opções|alternativas|pilihan(?: jawaban)?|варианты(?: ответ(?:а|ов))?|选项"
    r"|select one(?: or more)?|seleccione una|выберите один ответ"
)
ASIDE = (
    r"(?:(?:overall|general|correct|incorrect|answer|detailed) )?"
    r"(?:feedback|explanations?|rationale)|justification|solution|worked solution|why"
    r"|pitfall|teacher.s notes?|learning (?:objective|outcome)"
    r"|bloom.s(?: level| taxonomy)?|tags?|explicación|justificación"
    r"|retroalimentación|explicação|justificativa|comentário|explication|erklärung|begründung"
    r"|spiegazione|uitleg|wyjaśnienie|açıklama|çözüm|pembahasan|penjelasan|giải thích|lời giải"
    r"|hướng dẫn giải|пояснение|объяснение|решение|пояснення|الشرح|व्याख्या|해설|解説|(?:答案)?解析"
)
# Before a key, these are part of the question, as in "Assertion: … Reason: …".
ASIDE_AFTER_THE_KEY = (
    r"reason(?:ing)?|notes?|source|hint|because|examples?|references?|comments?|objective|standard"
    r"|profile|fuente|nota"
)
FIELDS = {
    "topic": "topic|category",
    "difficulty": "difficulty(?: level)?|level",
    "title": "title",
    # With no range or list, it is part of a question about variables.
    "variables": r"variables(?= *:[^=]{1,80}=.{0,300}?(?:\.\.|…|one of| to -?\d))",
    "type": r"type(?=: *(?:[A-Z]{1,3}|multiple.{0,20}|true.{0,9}|essay|short answer) *$)"
    r"|question type",
    "points": r"(?:points?|marks?|score)(?= *: *[\d.]{1,6} *$)",
}
# Publishers' test banks put several of these on a line.
CODES = {"ANS": "answer", "TOP": "topic", "DIF": "difficulty"} | dict.fromkeys(
    ["PTS", "REF", "OBJ", "NAT", "STA", "KEY", "MSC", "NOT", "LOC", "BLM"], "code"
)
# What comes along when a quiz is copied from a web page.
SCREEN_TEXT = (
    r"mark(?:ed)?(?: [\d.,]+)? out of [\d.,]+|(?:remove )?flag(?: question)?|question text"
    r"|not (?:yet )?answered|[\d.]+ ?/ ?[\d.]+ (?:points?|pts)"
    r"|your answer is (?:in)?correct\.|(?:view|show|hide) answer|advertisement|clear my choice"
)
VERDICT = r"(?:that.s )?(?:in)?correct|wrong|not quite|correcto|incorrecto"
SEPARATOR = r"(?:item|options|question) id: *\d+.{0,60}|end.of.item"

TRUE_AND_FALSE = (
    ("True", "False"),
    ("Verdadero", "Falso"),
    ("Verdadeiro", "Falso"),
    ("Vero", "Falso"),
    ("Cierto", "Falso"),
    ("Certo", "Errado"),
    ("Vrai", "Faux"),
    ("Richtig", "Falsch"),
    ("Wahr", "Falsch"),
    ("Waar", "Onwaar"),
    ("Prawda", "Fałsz"),
    ("Doğru", "Yanlış"),
    ("Benar", "Salah"),
    ("Tama", "Mali"),
    ("Đúng", "Sai"),
    ("Верно", "Неверно"),
    ("Σωστό", "Λάθος"),
    ("صح", "خطأ"),
    ("正确", "错误"),
    ("对", "错"),
)
TRUTH_INITIALS = (("T", "F"), ("V", "F"), ("Đ", "S"))
YES_AND_NO = (("Yes", "No"), ("Sí", "No"), ("Sim", "Não"), ("Oui", "Non"), ("Да", "Нет"))
AND = r"and|y|e|et|und|dan|và|ve|и|і|和"

SECTION = (
    r"(?:part|section|unit|chapter|module|lesson|round|set|paper|version|parte|sección|seção"
    r"|partie|teil|bagian|phần|bölüm|часть|раздел|вариант|варіант|тема)"
    r"[ -]{1,3}(?:[a-z]|[ivx]{1,4}|\d{1,3}|one|two|three|four|five)\b|[一二三四五六七八九十]、"
)
NAME_OF_A_TEST = (
    r"\b(?:quiz|test|exam(?:ination|en)?|assessment|worksheet|guide|review|midterm|homework|prueba"
    r"|prova|evaluación|avaliação|contrôle|klausur|ujian|ulangan|kiểm tra|đề thi|тест)\b"
)
KIND_OF_QUESTION = (
    r"multiple.choice|mcqs?|true ?(?:or|/|-|and) ?false|matching|short.answers?|essays?|completion"
    r"|fill.in.the.(?:blank|gap)s?|identification|multiple response|(?:opción|selección) múltiple"
    r"|verdadero o falso|múltipla escolha|vrai ou faux|pilihan ganda|uraian|isian|trắc nghiệm"
    r"|tự luận|单选题|多选题|选择题|判断题|填空题|简答题"
)
MATCHING = (
    r"\bmatch(?:ing)?\b|column [ab]\b|more than once|list of|relacion[ae]|empareja|associe"
    r"|\breliez|ordne|abbina|jodohkan|pasangkan|\bnối\b|\bghép\b|соотнес|соответствие|eşleştir"
)
WORD_BANK = (
    r"word (?:bank|box|list)|banco de pala[bv]ras|banque de mots|wortspeicher|слова для справок"
)
# A question that wants the false statements. "True or false" wants neither.
WANTS_THE_FALSE = (
    r"\b(?:not (?:true|correct)|(?-i:NOT)|incorr\w+|untrue|wrong|except|không đúng|nào sai"
    r"|(?<!true or )(?<!true.)(?<!ero o )(?<!iro ou )fals[eao]s?|faux|fausses?|falsch|salah)\b"
    r"|неверн"
)
NO_ONE_ANSWER = (
    r"(?:student )?(?:answers?|responses?) (?:will|may|can) vary|varies|open.ended|see rubric"
    r"|own answers?|respuesta (?:libre|abierta)|resposta pessoal"
)
ORDERING = (
    r"\b(?:in(?:to)? (?:the )?(?:\w+ )?order(?! to)|arrange|sequence|rank)\b"
    r"|ordena|sắp xếp|последовательн|排序"
)
ESSAY = r"explain|describe|discuss|justify|compare and contrast|write an? (?:essay|paragraph)"
EACH = r"each|these|the following|cada|chaque|jede[nrs]?|mỗi|các"
COLUMN = r"column|list|columna|coluna|colonne|spalte|cột|kolom"
# How a comment on a choice begins.
ABOUT_A_CHOICE = r"right|is|are|because|since|this|it"
TASK = (
    r"find|calculate|compute|solve|determine|evaluate|simplify|expand|factori[sz]e|convert|estimate"
    r"|work out|name|state|give|write|define|translate|calcul[ae]|halla|resuelve|berechne|tính|tìm"
    r"|hitunglah|tentukan|найдите|вычислите|решите"
)

FIGURE = (
    r"\b(?:fig(?:ure|ura)?|diagram+[ae]?|picture|image[nm]?|photo(?:graph)?|graph|chart|map|table"
    r"|drawing|illustration|exhibit|shown|gráfic[oa]|tabla|tabela|tableau|abbildung|gambar|tabel"
    r"|hình|bảng)s?\b|рисун|таблиц|схем|图|圖"
)
TEXT = (
    r"\b(?:passage|text[eo]?|poem|story|extract|excerpt|article|paragraph|scenario|case study"
    r"|dialogue|conversation|information|lectura|teks|bacaan|wacana|đoạn)s?\b|текст|отрыв|阅读|材料"
)
# How directions begin.
DIRECTION = (
    r"(?:directions?|instructions?|read|use|using|refer|study|look|consider|examine|choose|select"
    r"|circle|underline|tick|mark|match|complete|fill|answer|write|identify|indicate|decide"
    r"|determine|find|solve|simplify|calculate|evaluate|round|assume|show|give|put|state|pick"
    r"|for (?:each|the following|questions?|items|numbers)|in (?:each|the following|questions)"
    r"|based on|the (?:following|next)|each of the|questions? \d+|instrucciones|instruções|lee|lea"
    r"|leia|observ[ae]|elige|elija|escolha|seleccion[ae]|marque|marca|assinale|respond[ae]"
    r"|consignes?|lisez|lis|choisissez|cochez|lies|lesen|wähle|kreuze|leggi|scegli|petunjuk"
    r"|bacalah|perhatikan|pilihlah|berilah|jawablah|đọc|chọn|dựa vào|прочитайте|прочтите|выберите"
    r"|инструкция)\b|阅读"
)
NAMED_QUESTIONS = (
    r"\b(?:questions?|items|problems|numbers|nos?\.|preguntas?|questões|fragen|domande|câu|soal"
    r"|nomor|вопрос\w{0,3})(?: nos?\.| numbers?| nomor| from)? ?#?(\d{1,3})"
    r"(?:(?:, ?\d{1,3}){0,9},? ?(?:[-–—,&]|to|through|thru|and|al?|à|y|e|et|bis|und|đến|sampai|dan)"
    r" ?(?:(?:question|câu) )?(\d{1,3}))?"
)
# Lines about the sitting, and not about any question.
FRONT_OR_BACK = (
    r"^\W{0,3}(?:(?:student.?s? |full |first |last )?name|date|class|period|grade|score|total|time"
    r"|duration|subject|course|teacher|instructor|school|roll no|student id|max(?:imum|\.)? marks"
    r"|nombres?|apellidos?|fecha|curso|nome|data|turma|nom|prénom|klasse|datum|nama|kelas|waktu"
    r"|mata pelajaran|họ và tên|lớp|thời gian|фио|фамилия|класс|время|姓名"
    r"|班级)\b[^:_.…]{0,25}[:_：…]"
    r"|good luck|all the best|end of (?:the )?(?:test|quiz|exam|paper)|^\W*(?:the )?end\W*$"
    r"|buena suerte|boa (?:sorte|prova)|bonne chance|viel erfolg|selamat mengerjakan|^\W*hết\W*$"
    r"|^(?:would you like|let me know|do you want me)|^page \d|turn over|©"
    r"|copyright|^"
    r"(?:top|bottom) of form$|^\[.{0,80}\]\([^ ]*\)$"
)
# Sentences that our own pages would make false or needless.
ABOUT_THE_PAPER = (
    r"answer (?:sheet|booklet|grid)|scantron|\b(?:on|in) the (?:line|space|blank|box)e?s? "
    r"(?:provided|before|next|beside|to the|below|at)|\bon the lines?\W*$|space provided"
    r"|(?:write|put|place|print) (?:only )?(?:the|your) (?:\w+ )?(?:letter|name)|\bwrite .?T"
    r"(?:rue)?\b"
    r"|\b(?:is|are) worth|\bcarr(?:y|ies) (?:\w+ )?marks?|\d ?(?:points?|pts|marks?) "
    r"(?:each|for|per)"
    r"|\b(?:answer|attempt) (?:all|any|every)\b|you (?:will )?have \d+ min|time (?:limit|allowed)"
    r"|negative marking|\bthis (?:test|quiz|exam|paper|assessment|section|document)\b|click"
    r"|\b(?:blue|black) (?:ink|pen)|\bpencil\b(?= only|\W*$)|do not (?:open|turn|write)"
    r"|\b\d+ (?:[\w-]+ ){0,2}questions\b|\b(?:bold|highlighted|marked)\b.{0,20}\banswers?\b"
    r"|\banswers? (?:is|are) (?:in )?(?:bold|highlighted|marked|underlined|at the end)"
    r"|hoja de respuestas|encierr[ae]|lembar jawab|tanda silang|khoanh|обведите|trong mỗi ý"
)
# It names questions, and says nothing about them.
ONLY_A_RANGE = r"(?:thí sinh |học sinh )?trả lời (?:từ )?câu \d+ đến (?:câu )?\d+\W*"
# Where a question was taken from. So is a year among capitals, as in "SAT (May) 2019".
CITATION = (
    r"(?:adapted|taken|reprinted) from |(?:source|ref|fuente|fonte|nguồn|sumber)[.:] |pp?\. ?\d"
)
MARK_BY_HAND = r"(?:en)?circle|tick|shade|blacken|underline(?= the (?:correct|best|right))"
POINTS = r"points?|pts?\.?|marks?|puntos?|pontos?|punkte?|punti|poin|điểm|балл\w{0,2}|分"
