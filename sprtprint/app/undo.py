"""What was last done, and how to take it back."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from sprtprint.folder.saving import replace_all
from sprtprint.folder.writing import exclusive, explained
from sprtprint.messages.app import AppFault, AppNote

_MOST_KEPT = 50

_Contents = dict[Path, bytes | None]


@dataclass(frozen=True)
class Notice:
    """Shown once, on the next page. It can be undone if it changed any files."""

    text: str
    before: _Contents = field(default_factory=dict)
    after: _Contents = field(default_factory=dict)
    id: str = field(default_factory=lambda: secrets.token_hex(8))


class History:
    def __init__(self) -> None:
        self._notices: list[Notice] = []
        self._unseen: Notice | None = None

    def tell(self, text: str) -> None:
        self._unseen = Notice(text)

    def unseen(self) -> Notice | None:
        notice, self._unseen = self._unseen, None
        return notice

    @contextmanager
    def recording(self, text: str, paths: Sequence[Path]) -> Iterator[None]:
        before = _contents(paths)
        yield
        if (after := _contents(paths)) != before:
            self._unseen = Notice(text, before, after)
            self._notices = [*self._notices[-_MOST_KEPT:], self._unseen]

    def undo(self, name: str) -> None:
        notice = next((each for each in self._notices if each.id == name), None)
        with exclusive():
            now = _contents(list(notice.after)) if notice else {}
            if notice is None or now not in (notice.after, notice.before):
                raise AppFault.CANNOT_UNDO.refusal(AppNote.THIS_PAGE())
            changed = {path: data for path, data in notice.before.items() if data != now[path]}
            replace_all({path: data for path, data in changed.items() if data is not None})
            for path in (path for path, data in changed.items() if data is None):
                with explained(path):
                    path.unlink()
        self.tell(AppNote.UNDONE())


def _contents(paths: Sequence[Path]) -> _Contents:
    return {path: path.read_bytes() if path.exists() else None for path in paths}
