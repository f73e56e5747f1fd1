# A folder that runs without Python. Install the package first, and not as an editable one:
#     pip install . pyinstaller && pyinstaller packaging/sprtprint.spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

# Templates, samples, fonts and tables of symbols, which are found beside their modules.
WITH_DATA = ("sprtprint", "font_source_sans_pro", "latex2mathml", "ziafont", "ziamath")

analysis = Analysis(
    [Path(SPECPATH, "start.py")],
    datas=[
        *(each for package in WITH_DATA for each in collect_data_files(package)),
        *copy_metadata("sprtprint"),
    ],
    # Two packages import their own modules by name, and the fonts' packages are never imported.
    hiddenimports=[
        *collect_submodules("sprtprint"),
        *collect_submodules("justhtml"),
        # What ICU's compiled modules import, which no analysis can see.
        *collect_submodules("icu4py"),
        *WITH_DATA,
        "ziafont.fonts",
        "ziamath.fonts",
    ],
    excludes=["tkinter"],
    # The cache of compiled templates is stamped with the dates of these sources.
    module_collection_mode={"sprtprint.typeset.markup": "pyz+py", "jinja2": "pyz+py"},
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="sprtprint")
COLLECT(program, analysis.binaries, analysis.datas, name="sprtprint")
