"""The folder that the app serves. Names from a request are only ever looked up in what is there."""

import threading
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from sprtprint import api
from sprtprint.app.choices import choices_in
from sprtprint.app.jobs import Jobs
from sprtprint.app.speech import Speech, language_picked, save_language, speech_in
from sprtprint.app.station_lock import StationLock
from sprtprint.app.undo import History
from sprtprint.errors import InputError
from sprtprint.folder.classes import ScoredPacks, class_folders, class_list_in, scored_pack
from sprtprint.folder.names import TEMPLATES
from sprtprint.folder.packs import packs_below
from sprtprint.folder.reading import links_below, read_file, stamp_of
from sprtprint.folder.shelf import ShelvedBank, shelf
from sprtprint.messages.app import AppFault, AppNote
from sprtprint.scoring.results import ClassResults

if TYPE_CHECKING:
    from sprtprint.api.mending import BankProof
    from sprtprint.typeset.typesetter import Typesetter


class Workspace:
    """`changing` is held over each change, so that a double click cannot make it twice over."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.jobs, self.history = Jobs(), History()
        self.station_lock = StationLock()
        self.quitting, self.changing = threading.Event(), threading.RLock()
        self._scored: ScoredPacks = {}
        self._proofs: dict[tuple[Path, bool], tuple[object, BankProof]] = {}
        self._reading: dict[Path, threading.Lock] = {}
        self.forms_done: set[Hashable] = set()
        try:
            self.speech = self._speech(language_picked(root))
        except InputError as error:
            # There is nowhere else to say so.
            self.speech = speech_in(root, None, own_templates=False)
            first = error.problems[0]
            self.history.tell(AppNote.NOT_USED(name=first.where, cause=first.cause, fix=first.fix))

    def speak(self, code: str) -> None:
        """Also reads the school's own templates and translations again."""
        speech = self._speech(code)
        save_language(self.root, speech.language.code)
        self.speech = speech
        self._proofs.clear()

    def _speech(self, code: str | None) -> Speech:
        self.sealed(self.root / TEMPLATES)
        return speech_in(self.root, code)

    def typesetter(self) -> "Typesetter":
        """One for each piece of work, as it is not safe between threads."""
        return self.speech.printing.typesetter()

    def classes(self) -> dict[str, Path]:
        folders = class_folders(self.root)
        if folders == [self.root] and not self._is_class(self.root):
            return {}
        return {each.name: each for each in folders if self.holds(each)}

    @property
    def is_one_class(self) -> bool:
        return self.root in self.classes().values()

    def holds(self, path: Path) -> bool:
        """A link can lead out of the folder."""
        return path.resolve().is_relative_to(self.root)

    @staticmethod
    def _is_class(folder: Path) -> bool:
        try:
            return bool(class_list_in(folder) or packs_below(folder))
        except InputError:
            return True

    def folder_of(self, name: str) -> Path:
        if (folder := self.classes().get(name)) is None:
            raise AppFault.GONE.refusal(name)
        return self.sealed(folder)

    def sealed(self, folder: Path) -> Path:
        """The folder, unless anything in it leads out."""
        for link in (folder, *links_below(folder)):
            if not self.holds(link):
                raise AppFault.LEADS_OUT.refusal(str(link))
        return folder

    def read_class(self, name: str) -> "api.ClassFolder":
        from sprtprint.api.record import read_class

        return read_class(self.folder_of(name), scored=self._scored)

    def packs(self, name: str) -> dict[str, Path]:
        folder = self.folder_of(name)
        return {p.relative_to(folder).as_posix(): p for p in packs_below(folder)}

    def pack_folder(self, name: str, pack: str) -> Path:
        if (folder := self.packs(name).get(pack)) is None:
            raise AppFault.GONE.refusal(pack)
        return folder

    def results(self, folder: Path) -> ClassResults:
        return scored_pack(folder, None, self._scored)

    def banks(self) -> dict[str, ShelvedBank]:
        folders, lists = list(self.classes().values()), list[Path]()
        for folder in folders:
            with suppress(InputError):
                lists += filter(None, [class_list_in(folder)])
        return {bank.key: bank for bank in shelf(self.root, folders, lists)}

    def bank(self, key: str) -> ShelvedBank:
        if (bank := self.banks().get(key)) is None:
            raise AppFault.GONE.refusal(key)
        self.sealed(bank.mending)
        return bank

    def proof(self, bank: ShelvedBank, *, oral: bool = False) -> "BankProof":
        from sprtprint.api.mending import proof_of

        path = bank.path
        stamp = stamp_of(path) if path.exists() else ()
        # A question that could not be read may only have lacked a picture, which is now beside it.
        beside = (stamp, stamp_of(path.parent) if stamp else ())
        with self._reading.setdefault(path, threading.Lock()):
            if not ((known := self._proofs.get((path, oral))) and known[0] in (stamp, beside)):
                proof = proof_of(read_file(path), api.BankOptions(), self.typesetter(), oral=oral)
                known = self._proofs[path, oral] = beside if proof.unread else stamp, proof
        return known[1]

    def is_word_list(self, bank: ShelvedBank) -> bool:
        """Whether it has no answers, but could be read aloud."""
        with suppress(InputError):
            if any(q.key or q.choices for q in self.proof(bank).questions):
                return False
        with suppress(InputError):
            return bool(self.proof(bank, oral=True).questions)
        return False

    def warm_up(self) -> None:
        """Read ahead while the teacher looks at the first page."""
        with suppress(InputError, OSError):
            classes = self.classes()
            for name in classes:
                with suppress(InputError):
                    self.read_class(name)
            last_used = [each.bank for each in map(choices_in, classes.values()) if each]
            for key in [*last_used, next(iter(self.banks()))]:
                with suppress(InputError):
                    self.proof(self.bank(key))
