"""Scripts, by their codes in ISO 15924, and the fonts that suit them."""

import re
import unicodedata
from functools import cache

# Digits, punctuation and marks, which belong to the text around them.
COMMON = ""
HAN, HANGUL = "Hani", "Hang"
EAST_ASIAN = (HAN, HANGUL)
JOINERS = "\u200c\u200d"

_KANA = re.compile("[\u3041-\u3096\u30a1-\u30fa\uff66-\uff9d]")
_HANGUL = re.compile("[\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3]")
_IDEOGRAPH = re.compile("[\u3400-\u9fff]")
# Signs that Unicode counts as common, though only one script's fonts have them.
_ARABIC_SIGN = re.compile("[\u0600-\u06ff]")
_EAST_ASIAN_SIGN = re.compile("[\u2e80-\u33ff\ufe30-\ufe4f\uff00-\uffef]")
_SCRIPT_IN_NAME = re.compile(r"(.+?) (?:SMALL|CAPITAL|LETTER|SYLLAB|VOWEL|SIGN|DIGIT|CHARACTER)")
_REGIONS = {"ja": "JP", "ko": "KR", "zh_TW": "TC", "zh_HK": "HK", "zh_MO": "HK", "zh": "SC"}
LANGUAGE_OF_REGION = {"JP": "ja", "KR": "ko", "TC": "zh-TW", "HK": "zh-HK", "SC": "zh-CN"}

# After Noto, what Windows, macOS and Linux come with. All are plain faces that survive a copier.
_FAMILIES = {
    "SC": "Microsoft YaHei, PingFang SC, Hiragino Sans GB, Heiti SC, WenQuanYi Micro Hei, SimHei",
    "TC": "Microsoft JhengHei, PingFang TC, Heiti TC, Noto Sans CJK HK",
    "HK": "PingFang HK, Noto Sans CJK TC, Microsoft JhengHei, Heiti TC",
    "JP": "Yu Gothic, Meiryo, Hiragino Sans, Hiragino Kaku Gothic ProN, IPAexGothic, IPAGothic",
    "KR": "Malgun Gothic, Apple SD Gothic Neo, NanumGothic",
    "Arabic": "Noto Naskh Arabic, Segoe UI, Geeza Pro, Arial, Tahoma",
    "Hebrew": "Segoe UI, Arial, Arial Hebrew",
    "Thai": "Leelawadee UI, Thonburi, Tahoma, Loma",
}


@cache
def script_of(character: str) -> str:
    """Kana and bopomofo count as Han, whose fonts they share."""
    if character.isascii():
        return "Latn" if character.isalpha() else COMMON
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_str(character)
    buffer.guess_segment_properties()
    script: str = buffer.script or COMMON
    if script != HANGUL and (script in ("Hira", "Kana") or _EAST_ASIAN_SIGN.match(character)):
        return HAN
    return "Arab" if _ARABIC_SIGN.match(character) else script


def scripts_in(text: str) -> list[str]:
    """For each character. What is common takes the script before it, or else the first."""
    own = list(map(script_of, text))
    last = next(filter(None, own), COMMON)
    return [last := script or last for script in own]


def clings(character: str) -> bool:
    """Whether it is a mark or a joiner, which is set with the letter before it."""
    return character in JOINERS or unicodedata.category(character)[0] == "M"


def han_region(text: str, locale: str) -> str:
    """Whose forms of the ideographs to use: JP, KR, SC, TC or HK. The text outranks the locale."""
    if _KANA.search(text):
        return "JP"
    if _HANGUL.search(text):
        return "KR"
    if region := _REGIONS.get(locale) or _REGIONS.get(locale.partition("_")[0]):
        return region
    ideographs = "".join(_IDEOGRAPH.findall(text))
    simplified, traditional = (len(ideographs.encode(c, "ignore")) for c in ("gb2312", "big5"))
    return "TC" if traditional > simplified else "SC"


def locale_for(text: str, locale: str) -> str:
    """The locale whose forms suit all of this text, as one word of it may not show its language."""
    if not _IDEOGRAPH.search(text):
        return locale
    return LANGUAGE_OF_REGION[han_region(text, locale)].replace("-", "_")


def font_subject(character: str, region: str) -> str:
    """What follows "Noto Sans" in the name of its font, or nothing for a symbol."""
    script = script_of(character)
    if script in EAST_ASIAN:
        return "KR" if script == HANGUL else region
    if script == "Arab":
        return "Arabic"
    found = _SCRIPT_IN_NAME.match(unicodedata.name(character, ""))
    return found[1].title() if found and script else ""


def families_for(subject: str) -> tuple[str, ...]:
    """The best first."""
    if subject in LANGUAGE_OF_REGION:
        noto = [f"Noto Sans CJK {subject}", f"Noto Sans {subject}", f"Source Han Sans {subject}"]
    else:
        noto = [f"Noto Sans {subject}".strip()]
    usual = f"Nirmala UI, Kohinoor {subject}, {subject} Sangam MN, Lohit {subject}"
    return (*noto, *_FAMILIES.get(subject, usual).split(", "))
