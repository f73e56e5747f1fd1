"""The built-in templates and translations, for a school to reword."""

from sprtprint.languages.choosing import CATALOGUES
from sprtprint.resources import TEMPLATES


def built_in_templates() -> dict[str, bytes]:
    """Each template's and translation's bytes, by file name.

    Examples
    --------
    >>> "shared.xml" in api.built_in_templates()
    True
    """
    paths = [*sorted(TEMPLATES.iterdir()), *sorted(CATALOGUES.iterdir())]
    return {path.name: path.read_bytes() for path in paths if path.is_file()}
