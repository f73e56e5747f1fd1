"""Every use case of sprtprint. Nothing here writes a file except `save_files` and `save_pack`."""

from sprtprint.api.banks import converted_bank, inspect_bank, starter_bank
from sprtprint.api.booklet import BookletRequest, make_booklet
from sprtprint.api.calibrate import MadeCalibration, calibrate_bank
from sprtprint.api.chart import MadeChart, make_chart
from sprtprint.api.check import Checked, check_file, check_pack
from sprtprint.api.demo import make_demo
from sprtprint.api.mastery_test import make_test, make_tests_per_topic
from sprtprint.api.options import BankOptions, PackOptions, PrintOptions
from sprtprint.api.packs import MadePack, load_pack
from sprtprint.api.saving import free_names, require_room, save_files, save_pack
from sprtprint.api.score import MadeResults, score_pack, score_papers
from sprtprint.api.study import PaperStudies, study_bank, study_papers
from sprtprint.api.templates import built_in_templates
from sprtprint.errors import InputError, Problem
from sprtprint.mastery.rule import RuleRequest
from sprtprint.scoring.responses import Paper

__all__ = [
    "BankOptions",
    "BookletRequest",
    "Checked",
    "InputError",
    "MadeCalibration",
    "MadeChart",
    "MadePack",
    "MadeResults",
    "PackOptions",
    "Paper",
    "PaperStudies",
    "PrintOptions",
    "Problem",
    "RuleRequest",
    "built_in_templates",
    "calibrate_bank",
    "check_file",
    "check_pack",
    "converted_bank",
    "free_names",
    "inspect_bank",
    "load_pack",
    "make_booklet",
    "make_chart",
    "make_demo",
    "make_test",
    "make_tests_per_topic",
    "require_room",
    "save_files",
    "save_pack",
    "score_pack",
    "score_papers",
    "starter_bank",
    "study_bank",
    "study_papers",
]
