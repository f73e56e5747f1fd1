"""Each script's glyphs, their order and their places are those that Pango's `pango-view` gives."""

import json
import shutil
import subprocess
import unicodedata

import pytest
from set_text import as_seen, families_in, require, require_font, set_lines

from sprtprint.typeset.graphics import Glyphs

# Pango is told by hand that what is ⟦in brackets⟧ is mathematics. The typesetter must find out.
SAMPLES = [
    (
        "Arabic",
        "ar",
        "لا تنسَ أن اللغة العربية تُكتب من اليمين (مثل هذا)، وأن ثمن الكتاب 12.50 ريالًا.",
    ),
    ("Arabic", "ar", "هل ⟦7 − 3 = 4⟧ صحيحة، وهل ⟦−5⟧ أصغر من ⟦f(x)⟧ في Python 3 أم ٧ − ٣ = ٤؟"),
    ("Arabic", "ar", "بِسْمِ اللَّهِ الرَّحْمَٰنِ الرَّحِيمِ"),
    ("Arabic", "fa", "می\u200cخواهم کتاب\u200cها را در سال ۱۴۰۳ ه\u200d.ش بخوانم."),
    ("Arabic", "ur", "یہ ایک اردو جملہ ہے، بڑے لڑکے ٹھیک نہیں ہیں۔"),
    ("Hebrew", "he", "בְּרֵאשִׁית בָּרָא, מה פירוש well-known fact ב-5 מילים (או ⟦2 + 3⟧)?"),
    ("Devanagari", "hi", "हिन्दी में क्षत्रिय, शक्ति और विद्यार्थी के 12 अर्थ लिखिए। क्\u200dष क्\u200cष"),
    ("Bengali", "bn", "শিক্ষার্থীরা কোন বইটি পড়েছে? কৌতূহল"),
    ("Gujarati", "gu", "વિદ્યાર્થી કયું પુસ્તક વાંચે છે?"),
    ("Gurmukhi", "pa", "ਵਿਦਿਆਰਥੀ ਕਿਹੜੀ ਕਿਤਾਬ ਪੜ੍ਹਦਾ ਹੈ?"),
    ("Oriya", "or", "ଛାତ୍ର କେଉଁ ବହି ପଢ଼ୁଛି?"),
    ("Tamil", "ta", "மாணவர் கொடுத்த புத்தகம் எது?"),
    ("Telugu", "te", "విద్యార్థి ఏ పుస్తకం చదువుతున్నాడు?"),
    ("Kannada", "kn", "ವಿದ್ಯಾರ್ಥಿ ಯಾವ ಪುಸ್ತಕ ಓದುತ್ತಾನೆ?"),
    ("Malayalam", "ml", "വിദ്യാർത്ഥി ഏത് പുസ്തകമാണ് കൊടുത്തത്?"),
    ("Sinhala", "si", "ශ්\u200dරී ලංකාවේ පොත කොහෙද?"),
    ("Thai", "th", "นักเรียนมีน้ำอยู่ที่บ้าน 3 ลิตร ถ้าซื้อเพิ่มจะมีทั้งหมดเท่าไร"),
    ("CJK SC", "zh-cn", "水的沸点是 100 度，直角和骨头呢？"),
    ("CJK TC", "zh-tw", "這個直角和骨頭，學生們說什麼？"),
    ("CJK JP", "ja", "直角の骨はどれですか。カタカナで12文字。"),
    ("CJK KR", "ko", "학생은 몇 명입니까? 12명, 直角."),
]
SIZE = 50
# A glyph's place is compared in thousandths of an em, from the start of its word.
_TOLERANCE = 8
_NO_INK = 0x0FFFFFFF


def is_of_script(character):
    return not character.isascii() and unicodedata.category(character)[0] in "LM"


def pango_glyphs(text, family, language, folder):
    """The character, the glyph and the place of each, from left to right."""
    text = text.replace("⟦", "\u2066").replace("⟧", "\u2069")
    (folder / "text").write_text(text, "utf-8")
    options = ["--font", f"{family} {SIZE}px", "--language", language, "--hinting=none"]
    options += ["--hint-metrics=off", "--subpixel-positions", "--serialize-to=layout.json"]
    subprocess.run(["pango-view", "-q", *options, "-o", "seen.png", "text"], cwd=folder, check=True)
    (line,) = json.loads((folder / "layout.json").read_text("utf-8"))["output"]["lines"]
    x, unit = 0, 1000 / 1024 / SIZE
    for run in line["runs"]:
        for each in run["glyphs"]:
            character = run["text"].encode()[each["log-cluster"] :].decode()[0]
            place = (x + each.get("x-offset", 0)) * unit, -each.get("y-offset", 0) * unit
            is_control = unicodedata.category(character) == "Cf"
            if each["glyph"] != _NO_INK and not (is_control and not each["width"]):
                yield character, each["glyph"], *place
            x += each["width"]


def own_glyphs(line):
    for run in line:
        x = run.x * 1000 / run.size
        if isinstance(run, Glyphs):
            yield from ((character, None, 0, 0) for character in run.text)
            continue
        for cluster in run.clusters:
            first = cluster.text.lstrip("\u200c")[0]
            yield from ((first, g.glyph, x + g.x, g.y) for g in cluster.glyphs)
            x += cluster.advance


def compared(glyphs):
    """Latin, digits and punctuation are in another font, so only their order counts."""
    order, places, start = [], [], None
    for character, glyph, x, y in glyphs:
        if is_of_script(character):
            start = x if start is None else start
            places += [x - start, y]
        else:
            start = None
        order.append(glyph if is_of_script(character) else character)
    return order, places


@pytest.mark.parametrize(("script", "language", "text"), SAMPLES, ids=[s[1] for s in SAMPLES])
def test_a_paragraph_has_pangos_glyphs_in_pangos_order(script, language, text, tmp_path):
    require(shutil.which("pango-view"), "pango-view")
    require_font(family := f"Noto Sans {script}")
    (line,) = set_lines(text.replace("⟦", "").replace("⟧", ""))
    assert family in families_in(line)
    order, places = compared(own_glyphs(line))
    wanted_order, wanted_places = compared(pango_glyphs(text, family, language, tmp_path))
    assert order == wanted_order, as_seen(line)
    # A line may end between any two kana, so they are shaped apart and never kerned.
    assert language == "ja" or places == pytest.approx(wanted_places, abs=_TOLERANCE)
