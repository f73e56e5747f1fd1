"""The paper, fonts and templates with which documents are laid out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from sprtprint.languages.choosing import Languages
from sprtprint.languages.language import ENGLISH, Language
from sprtprint.typeset.flow import BASE_SIZE, Reused
from sprtprint.typeset.markup import Templates
from sprtprint.typeset.pages import (
    PAPERS,
    Document,
    PageRun,
    Printout,
    Size,
    half_sheet,
    lay_out,
    text_area,
)
from sprtprint.typeset.text.fonts import Fonts


@dataclass(frozen=True)
class Typesetter:
    """`shared` values are given to every template. `right_to_left` mirrors the pages."""

    paper: str
    fonts: Fonts
    templates: Templates
    shared: Mapping[str, object]
    right_to_left: bool = False
    language: Language = ENGLISH
    languages: Languages = field(default_factory=lambda: Languages({}), repr=False)
    reused: Reused = field(default_factory=dict, init=False, repr=False)

    def speaking(self, language: str) -> "Typesetter":
        """With that language's words and direction, if there is a translation into it."""
        if not (found := language and self.languages.find(language)):
            return self
        return replace(self, language=found, right_to_left=found.right_to_left)

    @property
    def area(self) -> Size:
        """The width and the height inside the margins."""
        return text_area(PAPERS[self.paper])

    def document(
        self,
        template: str,
        values: Mapping[str, object],
        *,
        font_size: float = BASE_SIZE,
        multiple: int = 1,
        half_size: bool = False,
    ) -> Document:
        """Lay out a template, with spare sides up to a `multiple` of pages."""
        size = half_sheet(PAPERS[self.paper]) if half_size else PAPERS[self.paper]
        tree = self.templates.tree(template, {**self.shared, **values}, self.language)
        return lay_out(
            tree,
            self.fonts,
            size,
            font_size=font_size,
            multiple=multiple,
            reused=self.reused,
            right_to_left=self.right_to_left,
        )

    def printout(self, title: str, runs: Sequence[PageRun]) -> Printout:
        return Printout(title, runs, self.fonts)

    def single(self, template: str, values: Mapping[str, object], title: str) -> Printout:
        """A document of which there is only one copy."""
        pages = self.document(template, {**values, "title": title}).pages
        return self.printout(title, [PageRun(pages)])
