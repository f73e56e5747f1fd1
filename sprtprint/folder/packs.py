"""Finding a pack, and what has been typed for it."""

from pathlib import Path

from sprtprint.folder.answers import has_answers, read_answers
from sprtprint.folder.corrections import read_corrections
from sprtprint.folder.names import ANSWERS, CORRECTIONS, PACK_JSON, TABLE_SUFFIXES, is_answers
from sprtprint.folder.reading import read_file
from sprtprint.folder.saving_packs import restore_if_interrupted
from sprtprint.folder.writing import UNFINISHED
from sprtprint.messages.folders import FolderFault
from sprtprint.messages.scoring import ScoringFault
from sprtprint.pack.model import Pack
from sprtprint.pack.stored.codec import decode
from sprtprint.scoring.corrections import Correction
from sprtprint.scoring.responses import Paper
from sprtprint.wording import joined


def names_pack(path: Path) -> bool:
    """Whether a path stands for a pack, and not for a table."""
    restore_if_interrupted(path)
    return path.is_dir() or path.suffix.lower() == ".json"


def pack_folder(path: Path) -> Path:
    """The folder of the pack that `path` names, by its folder or by its pack.json.

    Examples
    --------
    >>> api.pack_folder(Path("monday/pack.json")).name
    'monday'
    """
    return path if path.is_dir() else path.parent


def packs_within(path: Path) -> list[Path]:
    """The pack at this path, or those of a folder that holds one for each topic."""
    restore_if_interrupted(path)
    if (path / PACK_JSON).exists():
        return [path]
    inside = (file.parent for file in sorted(path.glob(f"*/{PACK_JSON}")))
    return [folder for folder in inside if UNFINISHED not in folder.name] or [path]


def packs_below(folder: Path) -> list[Path]:
    """The folder of every pack in this one or further down, with those that were replaced."""
    restore_if_interrupted(folder)
    found = (file.parent for file in sorted(folder.rglob(PACK_JSON)))
    return [each for each in found if UNFINISHED not in str(each.relative_to(folder))]


def load_pack(path: Path) -> Pack:
    """The `MasteryPack` or `BookletPack` in a folder, or in a pack.json of any format so far.

    A pack that has been edited is refused.

    Examples
    --------
    >>> [version.name for version in api.load_pack(Path("monday")).versions]
    ['W', 'X', 'Y', 'Z']
    """
    return decode(*pack_bytes(path))


def pack_bytes(path: Path) -> tuple[bytes, str]:
    """The contents of a pack's pack.json, and its place."""
    if (inside := packs_within(path)) != [path]:
        raise FolderFault.SEVERAL_PACKS.refusal(str(path), count=len(inside), example=inside[0])
    file = path / PACK_JSON if path.is_dir() else path
    try:
        return file.read_bytes(), str(file)
    except OSError as error:
        raise FolderFault.NO_PACK.refusal(str(file), reason=error.strerror) from None


def answers_in(folder: Path, pack: Pack, encoding: str | None = None) -> list[Paper]:
    """The answers typed into a pack's folder, as answers.csv or as another table of that name."""
    papers = answers_file_in(folder, pack, encoding)[1]
    return papers if has_answers(papers) else []


def answers_file_in(folder: Path, pack: Pack, encoding: str | None) -> tuple[Path, list[Paper]]:
    """The table that holds answers or, failing that, only says who has which copy."""
    files = (
        p for p in sorted(folder.iterdir()) if is_answers(p) and p.suffix.lower() in TABLE_SUFFIXES
    )
    read = {path: read_answers(read_file(path), pack, encoding) for path in files}
    typed = {path: papers for path, papers in read.items() if has_answers(papers)}
    if len(typed) > 1:
        names = joined(path.name for path in typed)
        raise ScoringFault.TWO_ANSWER_FILES.refusal(str(folder), names=names)
    untyped = min(read, key=lambda path: path.suffix.lower() != ".csv", default=folder / ANSWERS)
    return next(iter(typed.items()), (untyped, read.get(untyped, [])))


def answers_to_score(
    folder: Path, pack: Pack, table: Path | None, encoding: str | None
) -> list[Paper]:
    """Those in `table`, or else the folder's own. There must be some."""
    papers = (
        read_answers(read_file(table), pack, encoding)
        if table
        else answers_in(folder, pack, encoding)
    )
    if not has_answers(papers):
        raise ScoringFault.NO_ANSWERS.refusal(str(table or folder / ANSWERS))
    return papers


def corrections_in(folder: Path) -> list[Correction]:
    path = folder / CORRECTIONS
    return read_corrections(read_file(path)) if path.exists() else []
