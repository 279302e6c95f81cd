"""A diagnosis as the terminal shows it. Plain Click, since Rich would double the time to start."""

import click

from bot.evidence.report import Report
from bot.planning.actions import Plan
from classifiers.diagnosis import TITLE_LINE, Explanation, Finding
from classifiers.text.markdown import printable

_MAX_TEXT_CHARS = 400


def show_diagnosis(name: str, report: Report, planned: Plan) -> None:
    source, diagnosis = report.best.source, report.best.diagnosis
    verdict = (
        click.style("failed", fg="red") if diagnosis.failed else click.style("no failure found", fg="green")
    )
    click.echo(f"{click.style(printable(name), bold=True)}: {verdict}")
    for finding in diagnosis.findings:
        _show_finding(finding)
    if diagnosis.explanations:
        click.secho("\n  Candidates", bold=True)
    for explanation in diagnosis.explanations:
        _show_explanation(explanation)
    click.echo()
    _show_row("Found in", f"{source.name} {source.url}".strip() if source.kind != "body" else "")
    for each in report.unread:
        _show_row("Not read", f"{each.source.url}: {each.reason}")
    _show_row("Environment", ", ".join(f"{key} {value}" for key, value in diagnosis.environment.items()))
    _show_row("Too slow", ", ".join(diagnosis.skipped_signatures))
    _show_row("In shadow", ", ".join(diagnosis.shadow_signatures))
    if (ownership := planned.ownership).whose != "unknown":
        reasons = f", because {'; '.join(ownership.reasons)}" if diagnosis.explanations else ""
        _show_row("Whose", f"the {ownership.whose}'s{reasons}")
    _show_row("Labels", ", ".join(planned.labels))
    _show_row("Comment", f"{'yes' if planned.comment else 'none'}, because {planned.reason}")
    for line in ("", *planned.comment.split("\n")) if planned.comment else ():
        click.echo(f"  {click.style('|', dim=True)} {printable(line)}".rstrip())
    click.echo()


def _show_row(heading: str, text: str) -> None:
    if text:
        click.echo(f"  {click.style(f'{heading:<12}', bold=True)} {printable(text)}")


def _show_finding(finding: Finding) -> None:
    place = click.style("Title" if finding.line == TITLE_LINE else f"Line {finding.line}", bold=True)
    notes = [
        finding.category,
        f"{finding.confidence:.0%}",
        finding.signature,
        finding.runner_up and "runner-up",
    ]
    click.echo(f"\n  {place}  {', '.join(each for each in notes if each)}")
    click.secho(f"    {_cut(finding.text)}", fg=None if finding.runner_up else "yellow")


def _show_explanation(explanation: Explanation) -> None:
    signature = f" ({explanation.signature})" if explanation.signature else ""
    click.echo(
        f"\n  Line {explanation.line}{signature}, score {explanation.score:.2f}: {explanation.outcome}"
    )
    click.echo(f"    {_cut(explanation.text)}")
    for reason in explanation.reasons:
        click.secho(f"      {printable(reason)}", dim=True)


def _cut(text: str) -> str:
    return printable(text if len(text) <= _MAX_TEXT_CHARS else text[:_MAX_TEXT_CHARS] + " ...")
