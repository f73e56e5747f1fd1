"""Ways to read a text file that is not UTF-8, for the teacher to pick by eye."""

from sprtprint.containers.text import decode
from sprtprint.errors import InputError
from sprtprint.files import File
from sprtprint.messages.files import FileFault

_LIKELY = (
    *("cp1252", "mac_roman", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"),
    *("cp874", "gbk", "big5", "shift_jis", "euc_kr"),
)
_LINES, _WIDTH = 3, 70


def previews_for(file: File, error: InputError) -> list[tuple[str, str]]:
    """Each encoding that gives something different, with some lines that show how. Or none."""
    if error.problems[0].message != FileFault.OTHER_ENCODING.name.lower():
        return []
    found: dict[str, str] = {}
    for name in _LIKELY:
        try:
            lines = [
                line
                for line in decode(file.data, file.name, name).splitlines()
                if not line.isascii()
            ]
        except InputError:
            continue
        starts = [
            max(next(n for n, c in enumerate(line) if not c.isascii()) - 30, 0)
            for line in lines[:_LINES]
        ]
        found.setdefault(
            "\n".join(line[at : at + _WIDTH] for line, at in zip(lines, starts, strict=False)), name
        )
    return [(name, text) for text, name in found.items()]
