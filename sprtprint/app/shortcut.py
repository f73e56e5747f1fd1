"""A launcher on the desktop."""

import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from sprtprint.folder.saving import save_files


def save_shortcut(arguments: Sequence[str], *, force: bool, platform: str = sys.platform) -> Path:
    """It runs this very installation with these arguments."""
    program = Path(sys.executable)
    if platform == "win32" and program.with_name("pythonw.exe").exists():
        program = program.with_name("pythonw.exe")
    command = [
        str(program),
        *([] if getattr(sys, "frozen", False) else ["-m", "sprtprint"]),
        *arguments,
    ]
    name, text = _launcher(command, platform)
    path = Path(platformdirs.user_desktop_dir(), name)
    if not (path.is_file() and path.read_bytes() == text.encode()):
        save_files({path: text.encode()}, force=force)
    path.chmod(0o755)
    return path


def _launcher(command: list[str], platform: str) -> tuple[str, str]:
    if platform == "win32":
        line = " ".join(f'"{each.replace("%", "%%")}"' for each in command)
        return "sprtprint.bat", f'@chcp 65001 >nul\r\n@start "" {line}\r\n'
    if platform == "darwin":
        return "sprtprint.command", f"#!/bin/sh\nexec {shlex.join(command)}\n"
    # The Desktop Entry Specification escapes within quotes, and then escapes the backslashes.
    quoted = (
        re.sub(r'["`$\\]', r"\\\g<0>", each).replace("\\", "\\\\").replace("%", "%%")
        for each in command
    )
    line = " ".join(f'"{each}"' for each in quoted)
    entry = (
        "[Desktop Entry]",
        "Type=Application",
        "Name=sprtprint",
        "Icon=document-print",
        f"Exec={line}",
    )
    return "sprtprint.desktop", "\n".join(entry) + "\n"
