"""The `buildmedic` command."""

from importlib import import_module

import click

# Each command is imported only when it runs, because the service's libraries take a second to load.
COMMANDS = {
    "diagnose": "Find the cause in logs or issue text.",
    "serve": "Run the webhook service and its workers.",
    "worker": "Run workers alone.",
    "signatures": "List, draft, check and backtest signatures.",
    "batch": "Triage a backlog offline and write a report.",
    "runs": "Group the failures of past workflow runs, and write a report.",
    "apply": "Apply reviewed batch results to GitHub.",
    "undo": "Take back what one apply run added.",
    "train": "Learn a repository's own labels.",
    "index": "Load a repository's history into the service.",
    "review": "Approve or reject the comments that the service holds.",
    "jobs": "List and replay the service's parked jobs.",
    "setup": "Register a GitHub App for the service.",
    "doctor": "Check the service's credentials, webhook and database.",
    "action": "Handle the issue or run of a GitHub Actions event.",
    "evaluate": "Measure accuracy on labelled logs.",
    "refit": "Fit the cause-finding model on labelled logs.",
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"bot.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="buildmedic")
def main() -> None:
    """Find the cause in a failing build log, and say how to fix it."""
