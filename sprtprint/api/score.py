"""Class results from a pack and its answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from pathlib import Path

from sprtprint.api.options import PrintOptions
from sprtprint.api.pages import paint, require_printable, text_problems
from sprtprint.content import plain
from sprtprint.documents.printable import check_question
from sprtprint.documents.results import results_printout
from sprtprint.errors import ContentError, InputError
from sprtprint.folder.gradebook import gradebook_bytes
from sprtprint.folder.names import SCANS
from sprtprint.folder.packs import answers_to_score, corrections_in, load_pack, pack_folder
from sprtprint.folder.saving_results import save_result_files
from sprtprint.messages.packs import PackNote
from sprtprint.messages.scoring import ScoringFault, ScoringNote
from sprtprint.pack.model import BookletPack, Pack
from sprtprint.scoring.corrections import Correction
from sprtprint.scoring.responses import Paper
from sprtprint.scoring.results import ClassResults
from sprtprint.scoring.stated import result_heading
from sprtprint.scoring.summary import class_results
from sprtprint.typeset.pages import Printout
from sprtprint.typeset.typesetter import Typesetter
from sprtprint.wording import Field, joined


@dataclass(frozen=True)
class MadeResults:
    """A class's results. The `gradebook` and the `pdf` are made when first asked for."""

    results: ClassResults
    printing: PrintOptions = PrintOptions()
    slips: bool = True

    @cached_property
    def gradebook(self) -> bytes:
        return gradebook_bytes(self.results)

    @cached_property
    def pdf(self) -> bytes:
        title = self.printing.title_for("") or self.results.pack.title
        return paint(
            lay_out_results(
                self.results, title=title, slips=self.slips, typesetter=self._typesetter
            )
        )

    @property
    def notes(self) -> list[str]:
        """What was mended, whose result is in doubt, and any name that the report cannot print."""
        students = self.results.students
        return [
            *_mending_notes(self.results),
            *_version_notes(self.results),
            *(
                ScoringNote.TO_SETTLE(
                    name=s.name, labels=joined(s.to_settle), count=len(s.to_settle)
                )
                for s in students
                if s.to_settle
            ),
            *(
                ScoringNote.NAME_NOT_PRINTED(name=students[at].name, stand_in=name)
                for at, name in _stand_ins(self.results, self._typesetter).items()
            ),
        ]

    @cached_property
    def _typesetter(self) -> Typesetter:
        return self.printing.typesetter(self.results.pack.layout)


def mark_answers(
    pack: Pack,
    papers: Sequence[Paper],
    corrections: Sequence[Correction] = (),
    *,
    reports: bool = False,
) -> ClassResults:
    """The last stage: from answers to results, with nothing laid out.

    Parameters
    ----------
    pack
        What the students were given.
    papers
        From `read_answers`, or from any other source.
    corrections
        Keys mended and written answers judged since the printing.
    reports
        For a booklet: add Vale and Weiss's fifteen scores for each student.

    Raises
    ------
    InputError
        With every entry that cannot be read. A written answer that only the teacher can judge is
        one problem, whose `message` is "to_judge" and whose `values` hold its `id` and `answer`.

    Examples
    --------
    >>> pack = api.load_pack(Path("monday"))
    >>> paper = api.Paper("Ana", "W", dict.fromkeys(pack.labels, "✓"))
    >>> api.mark_answers(pack, [paper]).students[0].decision
    'mastered'
    """
    if reports and not isinstance(pack, BookletPack):
        raise ScoringFault.NOT_A_BOOKLET.refusal(Field("reports"))
    return class_results(pack, papers, corrections, reports=reports)


def lay_out_results(
    results: ClassResults,
    *,
    title: str = "",
    slips: bool = True,
    typesetter: Typesetter | None = None,
) -> Printout:
    """The report on a class, ready to `paint`.

    Parameters
    ----------
    results
        From `mark_answers`. A name that cannot be printed gives way to the student's number.
    title
        By default the pack's.
    slips
        Add a slip for each student, with today's date.
    typesetter
        Holds the paper size, any further font and a school's templates.

    Examples
    --------
    >>> results = api.mark_answers(api.load_pack(Path("monday")), [api.Paper("Ana", "W", {})])
    >>> api.lay_out_results(results).sides
    1
    """
    pack = results.pack
    typesetter, title = (
        typesetter or PrintOptions().typesetter(pack.layout),
        title or pack.title,
    )
    require_printable(title, typesetter)
    for question in pack.questions:
        try:
            check_question(results.mended.questions.get(question.id, question), typesetter.fonts)
        except ContentError as error:
            raise InputError([error.at(PackNote.PACK_QUESTION(id=question.id))]) from None
    names = _stand_ins(results, typesetter)
    students = [
        replace(s, name=names[at]) if at in names else s for at, s in enumerate(results.students)
    ]
    return results_printout(
        replace(results, students=students), title, date.today(), typesetter, slips=slips
    )


def score_papers(
    pack: Pack,
    papers: Sequence[Paper],
    *,
    corrections: Sequence[Correction] = (),
    printing: PrintOptions = PrintOptions(),
    slips: bool = True,
    reports: bool = False,
) -> MadeResults:
    """`mark_answers`, with a gradebook and a report to be had from the result.

    Examples
    --------
    >>> made = api.score_papers(api.load_pack(Path("monday")), [api.Paper("ليلى", "W", {"1": "-"})])
    >>> "ليلى" in made.gradebook.decode()
    True
    """
    return MadeResults(mark_answers(pack, papers, corrections, reports=reports), printing, slips)


def score_pack(
    pack: Path,
    answers: Path | None = None,
    *,
    encoding: str | None = None,
    printing: PrintOptions = PrintOptions(),
    slips: bool = True,
    reports: bool = False,
) -> MadeResults:
    """`score_papers` on a saved pack, with the corrections that are saved with it.

    Parameters
    ----------
    pack
        The pack's folder.
    answers
        A table of answers; by default the one in that folder.
    encoding
        Of a text file that is not UTF-8.
    printing, slips, reports
        As for `lay_out_results` and `mark_answers`.

    Examples
    --------
    >>> len(api.score_pack(Path("monday")).results.students)
    12
    """
    loaded, folder = load_pack(pack), pack_folder(pack)
    papers = answers_to_score(folder, loaded, answers, encoding)
    return score_papers(
        loaded,
        papers,
        corrections=corrections_in(folder),
        printing=printing,
        slips=slips,
        reports=reports,
    )


def save_results(
    made: MadeResults,
    pack: Path,
    out: Path | None = None,
    *,
    force: bool = False,
    sources: Sequence[Path] = (),
) -> tuple[Path, Path]:
    """Write the gradebook and the report, and return their paths.

    Parameters
    ----------
    made
        From `score_pack`.
    pack
        The pack's folder. There the usual names always hold the latest results, and earlier ones
        are kept in a subfolder. The review.pdf of a scanned pack is brought up to date.
    out
        Another folder, or a name for either of the two files.
    force
        Replace what is at `out`.
    sources
        Files that were read, such as a table of answers. They are never replaced.

    Examples
    --------
    >>> [path.name for path in api.save_results(api.score_pack(Path("monday")), Path("monday"))]
    ['gradebook.csv', 'results.pdf']
    """
    paths = save_result_files(made.gradebook, made.pdf, pack_folder(pack), out, force, sources)
    if out is None and not sources and (pack_folder(pack) / SCANS).exists():
        from sprtprint.api.review import save_review  # Late, as many packs are never scanned.

        save_review(made.results, pack_folder(pack), made.printing)
    return paths


def _stand_ins(results: ClassResults, typesetter: Typesetter) -> dict[int, str]:
    return {
        at: ScoringNote.STAND_IN(number=at + 1)
        for at, student in enumerate(results.students)
        if any(text_problems(student.name, "", typesetter.fonts))
    }


def _version_notes(results: ClassResults) -> Iterator[str]:
    """A part's version is not one that can be typed: it follows from the paper's."""
    for student in results.students:
        name, version = student.name, student.version
        if student.version_in_doubt and not student.skills:
            yield ScoringNote.FITS_VERSION(name=name, fits=student.fits, version=version)
        for skill, part in student.skills.items():
            if part.version_in_doubt:
                heading = result_heading(results.pack, skill)
                yield ScoringNote.PART_FITS_VERSION(
                    name=name, skill=skill, fits=part.fits, version=version, heading=heading
                )


def _mending_notes(results: ClassResults) -> Iterator[str]:
    for question in results.pack.questions:
        if question.id in results.mended.credited:
            yield ScoringNote.CREDITED(id=question.id)
        elif mended := results.mended.questions.get(question.id):
            yield ScoringNote.KEY_MENDED(
                id=question.id, key=plain(mended.key), old=plain(question.key)
            )
