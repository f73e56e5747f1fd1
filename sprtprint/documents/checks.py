"""The checker's evidence."""

from sprtprint.check.booklets import BookletCheck
from sprtprint.check.charts import ChartCheck
from sprtprint.documents.plots import Plot, numbered, passing_curve, stopping_places
from sprtprint.pack.model import BookletPack, MasteryPack
from sprtprint.typeset.pages import Printout
from sprtprint.typeset.typesetter import Typesetter

_FAULTS_SHOWN = 8
_ABILITY_REACH = 2.3


def chart_check_printout(
    check: ChartCheck, pack: MasteryPack | None, seed: int, title: str, typesetter: Typesetter
) -> Printout:
    mixed = check.mixed_class
    values = {
        **_verdict(check, seed),
        "pack_id": pack.id if pack else "",
        "calibrated": bool(pack and pack.basis),
        "played": 2 * check.students,
        "passed_in_100": round(100 * check.false_pass.exact),
        "held_in_100": round(100 * check.false_fail.exact),
        "passes_in_ten_classes": round(10 * mixed.false_passes),
        "held_in_ten_classes": round(10 * mixed.false_fails),
        "curve": passing_curve(check.rule, check.curve, check.dots),
    }
    return typesetter.single("check-chart.xml", values, title)


def booklet_check_printout(
    check: BookletCheck, pack: BookletPack, seed: int, title: str, typesetter: Typesetter
) -> Printout:
    estimates = [(row.ability, row.ability + row.bias) for row in check.by_ability]
    ticks, reach = numbered(range(-2, 3)), _ABILITY_REACH
    perfect, shares = [(-reach, -reach), (reach, reach)], list(check.seen.values())
    values = {
        **_verdict(check, seed),
        "pack_id": pack.id,
        "percentiles": pack.has_percentiles,
        "estimates": Plot(
            -reach, reach, -reach, reach, ticks, ticks, estimates, perfect, estimates
        ),
        "seen": {
            route.name: [shares[item] for item in section.items]
            for route, section in zip(pack.routes, pack.plan.sections, strict=True)
        },
    }
    return typesetter.single("check-booklet.xml", values, title)


def _verdict(check: ChartCheck | BookletCheck, seed: int) -> dict[str, object]:
    return {
        "check": check,
        "seed": seed,
        "faults": check.faults[:_FAULTS_SHOWN],
        "more_faults": len(check.faults[_FAULTS_SHOWN:]),
        "stops": stopping_places(check.lengths),
    }
