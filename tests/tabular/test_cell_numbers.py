"""Expected text follows the number format rules of ECMA-376, part 1, 18.8.31."""

import pytest

from sprtprint.errors import ContentError
from sprtprint.tabular import parse_number
from sprtprint.tabular.numbers import is_date_format, show_number


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (1e-5, "General", "0.00001"),
        (0.5, "0%", "50%"),
        (0.125, "0.00%", "12.50%"),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (7, "000", "007"),
        (0.5, "#.##", ".5"),
        (-1234.5, '"$"#,##0.00', "-$1,234.50"),
        (-5, r"#,##0_);[Red]\(#,##0\)", "(5)"),
        (5, r"#,##0.00\ [$€-407]", "5.00 €"),
        (5, '_("$"* #,##0.00_)', "$5.00"),
        (3, '0 "cm"', "3 cm"),
        (1.5, "# ?/?", "1 1/2"),
        (0.75, r"#\ ??/??", "3/4"),
        (0.5, "# ?/8", "4/8"),
        (12345, "0.00E+00", "1.23E+04"),
        (0.00099999, "0.0E+00", "1.0E-03"),
    ],
)
def test_numbers_read_as_the_spreadsheet_shows_them(number, code, shown):
    assert not is_date_format(code)
    assert show_number(number, code) == shown


@pytest.mark.parametrize("code", ["000-0000", "[<10]0.0;0", "#,##0,"])
def test_a_format_that_is_not_understood_is_refused(code):
    with pytest.raises(ContentError, match="number format"):
        show_number(5551234, code)


@pytest.mark.parametrize("code", ["d-mmm", "h:mm", "[$-409]yyyy"])
def test_date_formats_are_recognised(code):
    assert is_date_format(code)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[("1,5", 1.5), (" −2 ", -2), (".5", 0.5), ("1e3", 1000), ("1,234", 1.234)],
        *[("1,234.5", 1234.5), ("1.234,5", 1234.5), ("1\xa0234", 1234)],
        *[(text, None) for text in ("", "nan", "inf", "1e999", "1_0", "1,2,3", "5%")],
    ],
)
def test_typed_numbers(text, value):
    assert parse_number(text) == value
