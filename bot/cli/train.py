"""`buildmedic train`."""

from collections import Counter, defaultdict
from functools import partial
from pathlib import Path

import click

from bot.batch.files import check_writable, staged
from bot.batch.labels import added_by_us
from bot.batch.progress import progress
from bot.batch.sources.backlog import Selection
from bot.cli.backlog_options import Faults, one_repository, open_source, selection_options, source_options
from bot.cli.errors import UnusableInput
from bot.history.labels import training
from bot.history.labels.meanings import reason_to_leave_out
from bot.history.related.terms import count_terms
from bot.issue import Issue
from classifiers.text.markdown import printable

_LEFT_OUT = {
    "workflow": "Left out as workflow labels",
    "fact": "Left out as facts, which are read from the issue",
    "excluded": "Left out by --exclude",
}


@click.command()
@source_options
@click.option(
    "--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The model to write."
)
@click.option(
    "--precision",
    type=click.FloatRange(0, 1, min_open=True, max_open=True),
    default=training.PRECISION,
    show_default=True,
    help="Enable only the labels that are right this often.",
)
@click.option("--include", multiple=True, metavar="PATTERN", help="Learn these labels, whatever their names.")
@click.option("--exclude", multiple=True, metavar="PATTERN", help="Leave out these labels, such as 'team/*'.")
@selection_options
def command(
    source: str,
    wait: bool,
    refresh: bool,
    out: Path,
    precision: float,
    include: tuple[str, ...],
    exclude: tuple[str, ...],
    selection: Selection,
) -> None:
    """Learn a repository's topical labels from its history, and test them on its newest issues.

    SOURCE is owner/repo or an export. Use the model with `batch --model`, or in the service.
    """
    faults = Faults()
    backlog = open_source(source, faults, wait=wait, refresh=refresh)
    repository = one_repository(backlog)
    issues = sorted(filter(selection.admits, backlog.issues), key=lambda issue: issue.number)
    reason = partial(reason_to_leave_out, include=include, exclude=exclude)
    lessons = list(map(_lesson, issues))
    labels = training.learnable_labels((each.labels for each in lessons), lambda name: reason(name) is None)
    try:
        check_writable(out.parent)
        with progress("Fitting", len(lessons)) as advance:
            result = training.train(lessons, labels, precision, repository, advance)
        with staged(out.parent) as draft:
            (draft / out.name).write_bytes(result.model.to_bytes())
    except training.TooLittleHistory as error:
        raise UnusableInput(f"{source}: {error}") from None
    except OSError as error:
        raise UnusableInput(f"cannot write {out}: {error.strerror}") from None

    _show_tests(result, len(issues), precision)
    left_out = defaultdict(list)
    for name, count in Counter(name for issue in issues for name in issue.labels).most_common():
        if count >= training.MIN_EXAMPLES and (why := reason(name)):
            left_out[why].append(printable(name))
    for why, names in left_out.items():
        click.echo(f"{_LEFT_OUT[why]}: {', '.join(names)}")
    enabled = len(result.model.labels)
    click.echo(
        f"\nWrote {out}: {enabled} of {len(labels)} labels reach {precision:.0%} precision and are enabled."
    )
    faults.exit_if_any()


def _lesson(issue: Issue) -> training.Lesson:
    ours = [name for name in added_by_us(issue) if issue.has_label(name)]
    given = [name for name in issue.labels if name not in ours]
    return training.Lesson(count_terms(issue.title, issue.body), given, ours)


def _show_tests(result: training.Training, issue_count: int, precision: float) -> None:
    width = max(len(name) for name in ("Label", *(test.label for test in result.tests)))
    click.echo(f"Tested on the newest {result.tested_issues:,} of {issue_count:,} issues:\n")
    click.secho(f"{'Label':<{width}}  Examples  Precision       Right  Recall  Enabled", bold=True)
    for test in sorted(
        result.tests, key=lambda each: (each.threshold is None, -each.right / max(1, each.applied))
    ):
        if test.present:
            right = f"{test.right} of {test.applied}"
            figures = f"{test.right / test.applied:>9.0%}  {right:>10}  {test.right / test.present:>6.0%}"
        else:
            figures = f"{'-':>9}  {'-':>10}  {'-':>6}"
        too_few = test.present < training.MIN_RIGHT or test.right >= precision * test.applied
        refusal = "no, too few to be sure" if too_few else "no"
        verdict = refusal if test.threshold is None else click.style("yes", fg="green")
        click.echo(f"{printable(test.label):<{width}}  {test.examples:>8,}  {figures}  {verdict}")
    click.echo()
