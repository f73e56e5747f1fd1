"""The command that opens the app."""

import json as json_text
import webbrowser
from pathlib import Path
from typing import Annotated

from sprtprint.cli.console import Output, say
from sprtprint.cli.flags import Force, JsonFlag, LanguageFlag, argument, flag


def app(
    folder: Annotated[
        Path | None,
        argument("A class folder, or a folder of them (Documents/sprtprint).", "[FOLDER]"),
    ] = None,
    no_browser: Annotated[bool, flag("Only say the address.", "--no-browser")] = False,
    shortcut: Annotated[bool, flag("Put a launcher on the desktop instead.", "--shortcut")] = False,
    language: LanguageFlag = None,
    force: Force = False,
    json: JsonFlag = False,
) -> None:
    """Open the app in your browser. It works offline, in ordinary class folders.

    Example: sprtprint app
    """
    # Late, as no other command needs a server.
    from sprtprint.app.server import serve, usual_folder
    from sprtprint.app.shortcut import save_shortcut

    if shortcut:
        path = save_shortcut(["app", *([str(folder.resolve())] if folder else [])], force=force)
        Output(None, force, False, json).report(
            lambda: {"file": str(path)}, [f"Wrote {path}."], None
        )
        return

    def ready(url: str, door: Path) -> None:
        if json:
            print(json_text.dumps({"url": url}), flush=True)
        else:
            say(f"sprtprint is at {url}\nTo stop it, choose Quit on its page.")
            print(end="", flush=True)
        if not no_browser:
            webbrowser.open(door.as_uri())

    serve(folder or usual_folder(), ready, language)
