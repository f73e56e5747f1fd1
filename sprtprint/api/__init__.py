"""Every use case of sprtprint. Only the functions named `save_…` write to a folder."""

from importlib import import_module
from typing import TYPE_CHECKING

# Each use case loads when it is first used, so that a command starts with only what it needs.
_MODULES = {
    "api.banks": "converted_bank describe_patterns inspect_bank read_bank starter_bank",
    "api.booklet": "BookletRequest make_booklet plan_booklet",
    "api.forms": "Bubble bubbles",
    "api.calibrate": "MadeCalibration calibrate_bank",
    "api.chart": "MadeChart make_chart",
    "api.check": "Checked check_file check_pack",
    "api.demo": "make_demo",
    "api.library": "LibrarySkill library_copy library_skills",
    "api.mastery_test": "make_test make_tests plan_test",
    "api.options": "BankOptions PackOptions PrintOptions",
    "api.packs": "MadePack PlannedPack made_pack pack_json read_pack",
    "api.pages": "lay_out paint with_bubbles",
    "api.next_papers": "NextPapers NextRequest next_folder plan_next",
    "api.pilot": "plan_pilot",
    "api.record": "ClassFolder read_classes save_decisions",
    "api.record_files": "results_by save_record",
    "record.people": "SameOrNot",
    "record.statuses": "Overrule",
    "api.scan": "Scanned save_scans",
    "api.score": "MadeResults lay_out_results mark_answers save_results score_pack score_papers",
    "api.study": "PaperStudies study_bank study_papers",
    "api.templates": "built_in_templates",
    "errors": "InputError Problem",
    "files": "File",
    "folder.answers": "read_answers",
    "folder.gradebook": "gradebook_bytes",
    "folder.packs": "load_pack pack_folder",
    "folder.roster": "read_roster",
    "folder.saving": "free_names save_files",
    "folder.saving_packs": "require_room save_pack",
    "folder.saving_results": "save_corrections",
    "mastery.rule": "RuleRequest",
    "scoring.corrections": "Correction",
    "scoring.responses": "Paper",
    "students": "Identity Student",
}
_HOME = {name: module for module, names in _MODULES.items() for name in names.split()}

if TYPE_CHECKING:
    from sprtprint.api.banks import (
        converted_bank as converted_bank,
        describe_patterns as describe_patterns,
        inspect_bank as inspect_bank,
        read_bank as read_bank,
        starter_bank as starter_bank,
    )
    from sprtprint.api.booklet import (
        BookletRequest as BookletRequest,
        make_booklet as make_booklet,
        plan_booklet as plan_booklet,
    )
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
    from sprtprint.api.forms import Bubble as Bubble, bubbles as bubbles
    from sprtprint.api.library import (
        LibrarySkill as LibrarySkill,
        library_copy as library_copy,
        library_skills as library_skills,
    )
    from sprtprint.api.mastery_test import (
        make_test as make_test,
        make_tests as make_tests,
        plan_test as plan_test,
    )
    from sprtprint.api.next_papers import (
        NextPapers as NextPapers,
        NextRequest as NextRequest,
        next_folder as next_folder,
        plan_next as plan_next,
    )
    from sprtprint.api.options import (
        BankOptions as BankOptions,
        PackOptions as PackOptions,
        PrintOptions as PrintOptions,
    )
    from sprtprint.api.packs import (
        MadePack as MadePack,
        PlannedPack as PlannedPack,
        made_pack as made_pack,
        pack_json as pack_json,
        read_pack as read_pack,
    )
    from sprtprint.api.pages import lay_out as lay_out, paint as paint, with_bubbles as with_bubbles
    from sprtprint.api.pilot import plan_pilot as plan_pilot
    from sprtprint.api.record import (
        ClassFolder as ClassFolder,
        read_classes as read_classes,
        save_decisions as save_decisions,
    )
    from sprtprint.api.record_files import results_by as results_by, save_record as save_record
    from sprtprint.api.scan import Scanned as Scanned, save_scans as save_scans
    from sprtprint.api.score import (
        MadeResults as MadeResults,
        lay_out_results as lay_out_results,
        mark_answers as mark_answers,
        save_results as save_results,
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
    from sprtprint.files import File as File
    from sprtprint.folder.answers import read_answers as read_answers
    from sprtprint.folder.gradebook import gradebook_bytes as gradebook_bytes
    from sprtprint.folder.packs import load_pack as load_pack, pack_folder as pack_folder
    from sprtprint.folder.roster import read_roster as read_roster
    from sprtprint.folder.saving import free_names as free_names, save_files as save_files
    from sprtprint.folder.saving_packs import require_room as require_room, save_pack as save_pack
    from sprtprint.folder.saving_results import save_corrections as save_corrections
    from sprtprint.mastery.rule import RuleRequest as RuleRequest
    from sprtprint.record.people import SameOrNot as SameOrNot
    from sprtprint.record.statuses import Overrule as Overrule
    from sprtprint.scoring.corrections import Correction as Correction
    from sprtprint.scoring.responses import Paper as Paper
    from sprtprint.students import Identity as Identity, Student as Student
else:
    __all__ = sorted(_HOME)

    def __getattr__(name: str) -> object:
        if name not in _HOME:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"sprtprint.{_HOME[name]}"), name)
