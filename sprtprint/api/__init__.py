"""Every use case of sprtprint. Nothing here writes a file except `save_files` and `save_pack`."""

from importlib import import_module
from typing import TYPE_CHECKING

# Each use case loads when it is first used, so that a command starts with only what it needs.
_MODULES = {
    "api.banks": "converted_bank inspect_bank starter_bank",
    "api.booklet": "BookletRequest make_booklet",
    "api.calibrate": "MadeCalibration calibrate_bank",
    "api.chart": "MadeChart make_chart",
    "api.check": "Checked check_file check_pack",
    "api.demo": "make_demo",
    "api.mastery_test": "make_test make_tests",
    "api.options": "BankOptions PackOptions PrintOptions",
    "api.packs": "MadePack load_pack pack_folder",
    "api.saving": "free_names require_room save_files save_pack",
    "api.score": "MadeResults score_pack score_papers",
    "api.study": "PaperStudies study_bank study_papers",
    "api.templates": "built_in_templates",
    "errors": "InputError Problem",
    "mastery.rule": "RuleRequest",
    "scoring.responses": "Paper",
}
_HOME = {name: module for module, names in _MODULES.items() for name in names.split()}

if TYPE_CHECKING:
    from sprtprint.api.banks import (
        converted_bank as converted_bank,
        inspect_bank as inspect_bank,
        starter_bank as starter_bank,
    )
    from sprtprint.api.booklet import BookletRequest as BookletRequest, make_booklet as make_booklet
    from sprtprint.api.calibrate import (
        MadeCalibration as MadeCalibration,
        calibrate_bank as calibrate_bank,
    )
    from sprtprint.api.chart import MadeChart as MadeChart, make_chart as make_chart
    from sprtprint.api.check import (
        Checked as Checked,
        check_file as check_file,
        check_pack as check_pack,
    )
    from sprtprint.api.demo import make_demo as make_demo
    from sprtprint.api.mastery_test import (
        make_test as make_test,
        make_tests as make_tests,
    )
    from sprtprint.api.options import (
        BankOptions as BankOptions,
        PackOptions as PackOptions,
        PrintOptions as PrintOptions,
    )
    from sprtprint.api.packs import (
        MadePack as MadePack,
        load_pack as load_pack,
        pack_folder as pack_folder,
    )
    from sprtprint.api.saving import (
        free_names as free_names,
        require_room as require_room,
        save_files as save_files,
        save_pack as save_pack,
    )
    from sprtprint.api.score import (
        MadeResults as MadeResults,
        score_pack as score_pack,
        score_papers as score_papers,
    )
    from sprtprint.api.study import (
        PaperStudies as PaperStudies,
        study_bank as study_bank,
        study_papers as study_papers,
    )
    from sprtprint.api.templates import built_in_templates as built_in_templates
    from sprtprint.errors import InputError as InputError, Problem as Problem
    from sprtprint.mastery.rule import RuleRequest as RuleRequest
    from sprtprint.scoring.responses import Paper as Paper
else:
    __all__ = sorted(_HOME)

    def __getattr__(name: str) -> object:
        if name not in _HOME:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"sprtprint.{_HOME[name]}"), name)
