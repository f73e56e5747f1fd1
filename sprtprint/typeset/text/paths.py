"""Outlines as the segments of a PDF path."""

from collections.abc import Iterable

Point = tuple[float, float]
# An operator and its points.
Segment = tuple[str, list[Point]]


def quadratic(start: Point, control: Point, end: Point) -> Segment:
    """The same curve as a cubic, which is all that PDF has."""
    controls = [((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (start, end)]
    return "c", [*controls, end]


def path_code(segments: Iterable[Segment], right: int = 0, up: int = 0) -> str:
    """In whole units, and moved by so many."""
    return " ".join(
        "".join([f"{round(x) + right} {round(y) + up} " for x, y in points]) + operator
        for operator, points in segments
    )
