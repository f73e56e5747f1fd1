"""The commands, and how each kind of ending becomes an exit status."""

from collections.abc import Sequence
from typing import Annotated

import typer

from sprtprint.cli import (
    app_command,
    bank_commands,
    evidence_commands,
    library_command,
    next_command,
    print_commands,
    record_command,
    result_commands,
    scan_command,
)
from sprtprint.cli.console import BAD_INPUT, say, show_json
from sprtprint.cli.faults import CommandFault, CommandPlace
from sprtprint.cli.groups import OnceEach, with_groups
from sprtprint.cli.wording import problem_lines
from sprtprint.errors import InputError
from sprtprint.messages.bank_questions import QuestionFault

_NO_KEY = {
    each.name.lower() for each in (QuestionFault.NO_RIGHT_CHOICE, QuestionFault.NO_SHORT_ANSWER)
}

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
for command in (
    app_command.app,
    print_commands.demo,
    bank_commands.new,
    bank_commands.inspect,
    library_command.library,
    print_commands.chart,
    print_commands.test,
    print_commands.booklet,
    evidence_commands.check,
    scan_command.scan,
    result_commands.score,
    record_command.record,
    next_command.next,
    result_commands.calibrate,
    evidence_commands.study,
    print_commands.templates,
):
    app.command(cls=OnceEach)(with_groups(command))


@app.callback(invoke_without_command=True)
def overview(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Short, fair mastery tests from a copier and a pen. Start with: sprtprint app"""
    if version:
        from importlib.metadata import version as installed

        say(f"sprtprint {installed('sprtprint')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


def run(arguments: Sequence[str]) -> int:
    """Run one command and return its exit status."""
    try:
        return int(app(list(arguments), prog_name="sprtprint", standalone_mode=False) or 0)
    except InputError as error:
        problems = error.problems
    except OSError as error:
        where = str(error.filename) if error.filename else CommandPlace.SOME_FILE()
        problems = (CommandFault.UNUSABLE_FILE.at(where, reason=error.strerror),)
    except typer.TyperException as error:
        problems = (
            CommandFault.NOT_UNDERSTOOD.at(CommandPlace.COMMAND(), detail=error.format_message()),
        )
    if "--json" in arguments:
        show_json(
            {
                "problems": [
                    {
                        "where": p.where,
                        "cause": p.cause,
                        "fix": p.fix,
                        "message": p.message,
                        "field": p.field,
                    }
                    for p in problems
                ]
            }
        )
    for problem in problems:
        say(problem_lines(problem), error=True)
    if not _NO_KEY.isdisjoint(problem.message for problem in problems):
        say(
            "\nIf you have the keys in a file, add --keys FILE. To type them in, run: "
            "sprtprint inspect BANK -o keyed.xlsx",
            error=True,
        )
    return BAD_INPUT
