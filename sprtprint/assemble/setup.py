"""What every kind of pack is given."""

from dataclasses import dataclass

from sprtprint.pack.model import Layout

# Never A to H, which are choices, nor M and N, which are decisions.
VERSION_NAMES = "WXYZRSTUVJKL"


@dataclass(frozen=True)
class Setup:
    title: str
    seed: int
    versions: int = 1
    layout: Layout = Layout()

    @property
    def version_names(self) -> str:
        return VERSION_NAMES[: self.versions]
