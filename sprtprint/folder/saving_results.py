"""Saving what scoring gives, and the corrections that it was given."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from sprtprint.folder.corrections import corrections_bytes
from sprtprint.folder.names import CORRECTIONS, EARLIER_RESULTS, GRADEBOOK, RESULTS
from sprtprint.folder.packs import corrections_in, load_pack, pack_folder
from sprtprint.folder.reading import bytes_if_any
from sprtprint.folder.saving import free_names, replace_all, require_apart, save_files
from sprtprint.folder.writing import exclusive, explained
from sprtprint.scoring.corrections import Correction, resolved


def save_corrections(pack: Path, corrections: Sequence[Correction]) -> None:
    """Remember corrections with a pack, so that every later scoring follows them.

    Parameters
    ----------
    pack
        The pack's folder. They are added to its corrections.csv.
    corrections
        They are checked against the pack first. Each overrides any earlier one that it contradicts.

    Examples
    --------
    >>> api.save_corrections(Path("monday"), [api.Correction("credit", "W7")])
    """
    new, folder = resolved(load_pack(pack), corrections), pack_folder(pack)
    with explained(folder), exclusive():
        old = [each for each in corrections_in(folder) if each not in new]
        path = folder / CORRECTIONS
        replace_all({path: corrections_bytes([*old, *new], bytes_if_any(path))})


def save_result_files(
    gradebook: bytes,
    pdf: bytes,
    folder: Path,
    out: Path | None,
    force: bool,
    sources: Iterable[Path],
) -> tuple[Path, Path]:
    """The paths to which the two went: in the pack's `folder`, or as `out` says."""
    if out is None:
        files = {folder / GRADEBOOK: gradebook, folder / RESULTS: pdf}
        save_latest(files, folder, sources)
        return folder / GRADEBOOK, folder / RESULTS
    table, report = out / GRADEBOOK, out / RESULTS
    if (suffix := out.suffix.lower()) in (".csv", ".pdf"):
        # Only the file that was named may be replaced, and not its companion.
        table, report = (
            out if ending == suffix else free_names(out.with_suffix(ending))[0]
            for ending in (".csv", ".pdf")
        )
    save_files({table: gradebook, report: pdf}, force=force, sources=sources)
    return table, report


def save_latest(files: dict[Path, bytes], folder: Path, sources: Iterable[Path] = ()) -> None:
    with explained(folder), exclusive():
        require_apart(files, sources)
        replace_all(_copies_to_keep(files, folder / EARLIER_RESULTS) | files)


def _copies_to_keep(files: dict[Path, bytes], place: Path) -> dict[Path, bytes]:
    """The usual names always hold the latest results, and what they held before is kept."""
    old = {path: path.read_bytes() for path in files if path.exists()}
    if all(files[path] == data for path, data in old.items()):
        return {}
    return dict(zip(free_names(*(place / path.name for path in old)), old.values(), strict=True))
