"""Numbers in running text, which no line may break."""

import re

# Stand in a paragraph's text for a part of a formula, and for the space between two such parts.
FORMULA, FORMULA_GAP = "\ufdd0", "\ufdd1"
# 1 250 000 and 2 1/2. Any longer run of three-digit groups is a list.
SPACED_NUMBER = (
    r"(?<![\d.,])(?<!\d{3} )\d{1,3}(?: \d{3}){1,4}(?!\d| \d{3})"
    r"|(?<![\d/])\d+ (?:\d+[/⁄]\d+|[¼-¾⅐-⅞])"
)
_NUMBER = re.compile(
    r"""(?:(?<![\w)])[-−+±])? [$€£¥₹]? \.? \d+
    (?:(?:,\d\d){1,3}(?=,\d{3}))?  # 12,50,000
    (?:[,.'’\s]\d{3}(?!\d))*
    (?:[.,]\d+)? (?:\s\d+(?=[/⁄]))? (?:[/⁄:]\d+)? (?:\s?[¼-¾⅐-⅞])?
    (?:[eE][-−+]?\d+)? [⁰¹²³⁴-⁹⁻]* [%‰°]?""",
    re.VERBOSE,
)


def inside_numbers(text: str) -> set[int]:
    """The positions of the characters that carry on a number."""
    return {at for found in _NUMBER.finditer(text) for at in range(found.start() + 1, found.end())}
