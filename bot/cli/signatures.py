"""`buildmedic signatures list | check | new | backtest`."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import partial
from pathlib import Path

import click

from bot.batch.backtest import Backtest, backtest
from bot.cli.diagnose import is_url
from bot.cli.errors import UnusableInput
from bot.cli.options import load_catalogue, load_own_signatures, signatures_option
from bot.evidence.archives import read_logs
from bot.evidence.gather import Diagnoser, gather
from bot.evidence.limits import Unreadable
from bot.evidence.report import Diagnosed, Report, text_behind
from bot.history.alike import answered, read_numbered, same_among, search_numbers
from bot.history.offers import Occurrence, best_solved
from bot.issue import Issue
from bot.repository.local_files import OWN_FOLDER, check_files, committed_signatures
from classifiers.authoring.drafting import NoDraft, draft_signature
from classifiers.diagnosis import CATEGORIES, TITLE_LINE, Category
from classifiers.text.markdown import printable
from classifiers.text.yamlfile import FileFaults

_EXISTING = click.Path(exists=True, path_type=Path)
_EFFECTS = {
    "gained": "gained",
    "taken": "taken from other signatures",
    "lost": "lost",
    "kept": "kept",
    "outranked": "matched, but not as the cause",
}


@click.group()
def command() -> None:
    """List, draft, check and backtest signatures."""


@command.command("list")
@click.argument("words", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each signature.")
@signatures_option
def list_signatures(words: tuple[str, ...], as_json: bool, signatures: tuple[Path, ...]) -> None:
    """List the signatures whose id, title or category holds all the WORDS."""
    for name, each in sorted(load_catalogue(signatures).signatures.items()):
        if all(word.lower() in f"{name} {each.title} {each.category}".lower() for word in words):
            row = {
                "id": name,
                "title": each.title,
                "category": each.category,
                "role": each.role,
                "status": each.status,
            }
            notes = "".join(
                f" ({note})" for note in (each.role, each.status) if note not in ("cause", "active")
            )
            click.echo(json.dumps(row) if as_json else f"{name:<44} {each.category:<21} {each.title}{notes}")


@command.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=_EXISTING)
def check(paths: tuple[Path, ...]) -> None:
    """Validate signatures and settings, and run the examples against the whole catalogue.

    PATH is a file, a folder of signatures, or a repository (by default, this one). Exits 1 on a fault.
    """
    paths = paths or (Path(".github"),)
    files, signatures, faults = check_files(paths)
    if not files:
        raise UnusableInput(f"there is no .yml or .yaml file to check in {', '.join(map(str, paths))}.")
    for fault in faults:
        click.echo(printable(str(fault)))
    if faults:
        raise SystemExit(1)
    click.echo(f"No faults in {_count(signatures, 'signature')} ({_count(files, 'file')}).")


@command.command()
@click.argument("source")
@click.option(
    "--issue",
    "number",
    type=int,
    metavar="NUMBER",
    help="Take this issue from SOURCE, a repository or export.",
)
@click.option("--line", type=int, help="Draft from this line instead of the cause that is found.")
@click.option("--fix", help="The fix, in Markdown. By default, the answer that solved the issue.")
@click.option(
    "--category",
    type=click.Choice(CATEGORIES, case_sensitive=False),
    metavar="CATEGORY",
    help="The category, in place of the one that is found.",
)
@click.option("--group", default="local", show_default=True, help="The first part of the id.")
@click.option("--save", is_flag=True, help=f"Write the draft to a new file in {OWN_FOLDER.as_posix()}/.")
def new(
    source: str,
    number: int | None,
    line: int | None,
    fix: str | None,
    category: Category | None,
    group: str,
    save: bool,
) -> None:
    """Draft a signature from a log (- for standard input) or an issue's or a run's URL, and print it."""
    text: str | bytes
    same: list[Occurrence] = []
    solved, is_chosen = None, line is not None
    try:
        if number is None and not is_url(source):
            text = _only_log(source)
        else:
            issue, report, others = _issue(source, number)
            # What later reporters will paste is the first error, not one met while trying a remedy.
            first = report.diagnosed[0]
            chosen = first if line or (first.source.kind == "body" and first.diagnosis.cause) else report.best
            if line and chosen.source.kind != "body":
                raise Unreadable("--line needs the log itself. Download it, and give the file.")
            text, cause = text_behind(issue, chosen), chosen.diagnosis.cause
            if cause and line in (None, cause.line):
                same = same_among(chosen, (each for each in others(chosen) if each.number != issue.number))
                text, line = (issue.title, 1) if cause.line == TITLE_LINE else (text, cause.line)
                category = category or cause.category
                is_chosen = is_chosen or chosen.source.kind not in ("body", "comment")
            solved = best_solved([answered(issue)]) or best_solved(same)
        draft = draft_signature(
            text,
            line=line,
            chosen=is_chosen,
            alike=[each.excerpt for each in same],
            fix=fix,
            answer=solved.answer if solved else None,
            source=solved.source if solved else "",
            group=group,
            category=category,
        )
    except Unreadable as error:
        raise UnusableInput(printable(f"{source}: {error}")) from None
    except NoDraft as error:
        hint = " --line NUMBER picks one." if " line" in str(error) else ""
        raise UnusableInput(printable(f"{source}: {error}{hint}")) from None
    if save:
        path = OWN_FOLDER / f"{draft.id}.yml"
        try:
            OWN_FOLDER.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8") as stream:
                stream.write(draft.yaml)
        except OSError as error:
            raise UnusableInput(f"cannot create {path}: {error.strerror}.") from None
    click.echo(draft.yaml, nl=False)
    advice = (
        "Read it" if fix else f"Read the fix, which is taken from #{solved.number}" if solved else "Add a fix"
    )
    matched = sum(draft.matches(each.excerpt) for each in same)
    more = (
        f" and {_count(len(same), 'other issue')} with this failure, of which it matches {matched}"
        if same
        else ""
    )
    saved = f" Saved as {path}." if save else ""
    click.echo(f"\nDrafted from line {draft.line}{more}.{saved} {advice}.", err=True)


def _only_log(name: str) -> bytes:
    logs = list(read_logs(name))
    if len(logs) != 1:
        raise Unreadable(f"the archive holds {len(logs)} logs. Unpack it, and give one.")
    return logs[0][1]


def _issue(source: str, number: int | None) -> tuple[Issue, Report, Callable[[Diagnosed], Iterable[Issue]]]:
    """Return the issue, its report, and a way to get the issues that may share a failure with it."""
    from bot.batch.sources.opening import BadSource, read_issues, repository_named
    from bot.evidence.urls import diagnose_numbered, diagnose_url

    if number is None:
        issue, report = diagnose_url(source, Diagnoser())
    elif repository := repository_named(source):
        issue, report = diagnose_numbered(repository, number, Diagnoser())
    else:
        try:
            backlog = list(read_issues(source, _warn))
            issue = next(each for each in backlog if each.number == number)
        except StopIteration:
            raise Unreadable(f"it has no issue {number}.") from None
        except BadSource as error:
            raise UnusableInput(str(error)) from None
        return (
            issue,
            gather(issue),
            lambda _: (each for each in backlog if each.repository == issue.repository),
        )
    return issue, report, partial(_searched, issue)


def _searched(issue: Issue, failure: Diagnosed) -> list[Issue]:
    from bot.evidence.urls import connected
    from bot.github.issues import Issues

    if not issue.repository:
        return []
    with connected() as github:
        issues = Issues(github.client_for(issue.repository), issue.repository)
        return list(read_numbered(issues, set(search_numbers(issues, failure)) - {issue.number}))


@command.command("backtest")
@click.argument("source")
@signatures_option
@click.option("--before", type=_EXISTING, metavar="PATH", help="The earlier version of the signatures.")
@click.option(
    "--since", "revision", metavar="REVISION", help="Take the earlier version from Git.  [default: HEAD]"
)
@click.option(
    "--show", default=5, show_default=True, type=click.IntRange(min=0), help="Issues to list for each effect."
)
@click.option("--json", "as_json", is_flag=True, help="Print the whole result as JSON.")
def backtest_signatures(
    source: str,
    signatures: tuple[Path, ...],
    before: Path | None,
    revision: str | None,
    show: int,
    as_json: bool,
) -> None:
    """Replay changed signatures over SOURCE: owner/repo, an export or a folder of logs.

    By default it compares .github/buildmedic/ with its last commit. Nothing is written to GitHub.
    """
    from bot.batch.sources.opening import BadSource, read_issues

    if not signatures and not OWN_FOLDER.is_dir():
        raise UnusableInput(
            f"there is no {OWN_FOLDER.as_posix()}/ here. Name your signatures with --signatures PATH."
        )
    paths = signatures or (OWN_FOLDER,)
    after = load_own_signatures(paths)
    try:
        committed = [] if before else [committed_signatures(path, revision or "HEAD") for path in paths]
        if revision and None in committed:
            raise UnusableInput(f"Git has no revision {revision!r} here.")
        earlier = (
            load_own_signatures([before]) if before else [each for part in committed for each in part or ()]
        )
        # With nothing changed, the useful question is what the signatures do at all.
        unchanged = {each.id: each for each in earlier} == {each.id: each for each in after}
        if unchanged:
            click.echo(
                "No signature has changed, so all are replayed against the built-in ones alone.", err=True
            )
        result = backtest(read_issues(source, _warn), [] if unchanged else earlier, after)
    except (BadSource, FileFaults) as error:
        raise UnusableInput(str(error)) from None
    if as_json:
        click.echo(json.dumps(asdict(result)))
    else:
        _show_backtest(result, show)


def _show_backtest(result: Backtest, show: int) -> None:
    for name in result.changed:
        changes = [each for each in result.changes if each.signature == name]
        counts = Counter(each.effect for each in changes)
        click.secho(name, bold=True, nl=False)
        click.echo(
            f": {counts['gained']} gained, {counts['lost']} lost, {counts['taken']} taken from other signatures"
        )
        for effect, heading in _EFFECTS.items():
            listed = [each for each in changes if each.effect == effect]
            if listed:
                click.echo(f"  {_count(len(listed), 'issue')} {heading}")
            for each in listed[::-1][: 0 if effect == "kept" else show]:
                other = f" ({'from' if effect == 'taken' else 'won by'} {each.other})" if each.other else ""
                click.echo(printable(f"    #{each.number} {each.title[:70]}{other}"))
                click.secho(printable(f"      {each.line[:140]}"), dim=True)
        misses = [each for each in result.near_misses if each.signature == name]
        if misses:
            click.echo(f"  {_count(len(misses), 'issue')} nearly matched")
        for miss in misses[::-1][:show]:
            click.echo(printable(f"    #{miss.number} {miss.title[:70]} ({miss.reason})"))
            click.secho(printable(f"      {miss.line[:140]}"), dim=True)
        click.echo()
    before, after = (
        1000 * each / max(result.issues, 1) for each in (result.before_seconds, result.after_seconds)
    )
    click.echo(
        f"Replayed {_count(result.issues, 'issue')}. Time to match one: {before:.2f} ms before, {after:.2f} ms after."
    )


def _warn(fault: object) -> None:
    click.echo(printable(str(fault)), err=True)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
