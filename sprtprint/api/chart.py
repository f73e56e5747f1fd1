"""A decision chart that needs no bank."""

from dataclasses import dataclass

from sprtprint.api.options import PrintOptions
from sprtprint.mastery.chart import Chart
from sprtprint.mastery.planning import Design, design_chart
from sprtprint.mastery.rule import ONE_STUDENT, RuleRequest
from sprtprint.render.chart_view import chart_view
from sprtprint.tabular import csv_bytes


@dataclass(frozen=True)
class MadeChart:
    design: Design
    chart: Chart
    pdf: bytes

    def table(self) -> bytes:
        """The chart as a CSV file that `check` reads."""
        steps = [(step.n, step.fail_at_most, step.pass_at_least) for step in self.chart]
        rows = [["" if value is None else value for value in step] for step in steps]
        return csv_bytes([["n", "fail_at_most", "pass_at_least"], *rows])


def make_chart(
    rule: RuleRequest = RuleRequest(), printing: PrintOptions = PrintOptions()
) -> MadeChart:
    press = printing.press()
    design, chart = design_chart(rule, ONE_STUDENT)
    view = chart_view(design, chart, press.area)
    return MadeChart(design, chart, press.pdf("chart.xml", {"chart": view}, printing.title or ""))
