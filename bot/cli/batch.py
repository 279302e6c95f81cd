"""`buildmedic batch`."""

from collections.abc import Sequence
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path

import click

from bot.batch.clusters import Cluster, draft_signatures, find_clusters
from bot.batch.decisions import own_fix
from bot.batch.files import check_writable, staged
from bot.batch.pool import collect_rarely
from bot.batch.report import REPORT_NAME, write_report
from bot.batch.report.data import report_data
from bot.batch.results import edited_results, seal, write_results
from bot.batch.run import Setup, Triaged, triage
from bot.batch.sources.backlog import Backlog, Selection
from bot.cli.backlog_options import (
    Faults,
    jobs_option,
    open_source,
    repository_rules,
    selection_options,
    source_options,
)
from bot.cli.errors import UnusableInput
from bot.cli.options import load_own_signatures, signatures_option
from bot.github.errors import GitHubError
from bot.github.retry import explain
from bot.history.labels.model import BadModel, LabelModel
from bot.repository.settings import RepositorySettings
from bot.settings import BadSettings
from classifiers.text.markdown import printable

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_SHOWN_CLUSTERS = 5


@click.command()
@source_options
@click.option(
    "--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder to write in."
)
@click.option(
    "--model", "model_path", type=_FILE, help="Add the labels that this model from `train` applies."
)
@click.option("--settings", "settings_path", type=_FILE, help="A buildmedic.yml to follow.")
@signatures_option
@selection_options
@click.option("--follow-links", is_flag=True, help="Also download attachments, gists and Actions logs.")
@jobs_option
def command(
    source: str,
    wait: bool,
    refresh: bool,
    out: Path,
    model_path: Path | None,
    settings_path: Path | None,
    signatures: tuple[Path, ...],
    selection: Selection,
    follow_links: bool,
    jobs: int | None,
) -> None:
    """Triage a backlog, and write results.jsonl, results.csv and report.html. Nothing goes to GitHub.

    SOURCE is owner/repo, an export (JSON Lines or a JSON array, gzipped or not), or a folder of logs.
    Exits 2 if any input could not be read, after doing the rest.
    """
    collect_rarely()
    faults = Faults()
    model = _load_model(model_path) if model_path else None
    own_settings = _load_settings(settings_path) if settings_path else None
    own_signatures = load_own_signatures(signatures) if signatures else []
    backlog = open_source(source, faults, wait=wait, refresh=refresh)
    if not any(map(selection.admits, backlog.issues)):
        raise UnusableInput(f"the filters leave none of the {len(backlog.issues):,} issues of {source}")
    _warn_of_another_repository(model, backlog)
    settings, catalogue = repository_rules(backlog, wait=wait)
    settings = own_settings or settings
    catalogue = catalogue.extended(own_signatures, settings.disable)
    labels = backlog.labels
    if model and not backlog.repository_id:  # an export shows only the labels that its issues happen to have
        labels = {name: tuple(dict.fromkeys((*seen, *model.labels))) for name, seen in labels.items()}
    setup = Setup(tuple(catalogue.signatures.values()), settings, labels, model, follow_links)
    try:
        check_writable(out)
        _keep_reviews(out)
        results = triage(backlog, setup, faults, admits=selection.admits, jobs=jobs)
        selected = [each for each in results if each.selected]
        if not selected:
            raise UnusableInput(f"nothing in {source} could be read")
        clusters = find_clusters(results)
        draft_signatures(clusters, backlog.issues)
        with staged(out) as draft:
            write_results(selected, draft)
            data = report_data(backlog, results, clusters, settings)
            write_report(draft, backlog.name, selection, data, faults.count)
            seal(draft, draft / REPORT_NAME)
            _keep_reviews(out)  # a run can take minutes
    except OSError as error:
        raise UnusableInput(f"cannot write in {out}: {error.strerror}") from None
    except BrokenProcessPool:
        raise UnusableInput("a worker process died, perhaps for lack of memory. Try fewer --jobs.") from None
    except GitHubError as error:
        raise UnusableInput(f"cannot follow links: {explain(error)}") from None
    except BadSettings as error:
        raise UnusableInput(str(error)) from None
    _summarise(selected, clusters, "logs" if backlog.files else "issues")
    click.echo(f"\nOpen {out / REPORT_NAME}")
    faults.exit_if_any()


def _keep_reviews(out: Path) -> None:
    if edited := edited_results(out, out / REPORT_NAME):
        raise UnusableInput(
            f"{edited[0]} has changed since it was written, and may hold a review that this run would replace. "
            "Rename or delete it, or choose another --out."
        )


def _load_model(path: Path) -> LabelModel:
    try:
        return LabelModel.load(path)
    except BadModel as error:
        raise UnusableInput(str(error)) from None


def _load_settings(path: Path) -> RepositorySettings:
    from bot.repository.settings_file import combine, parse_settings
    from classifiers.text.yamlfile import FileFaults

    try:
        parsed = parse_settings(path.read_bytes(), str(path))
    except FileFaults as faults:
        raise UnusableInput(str(faults)) from None
    if parsed.extends:
        click.echo(f"Warning: {path}: `extends` is not followed in a file given with --settings.", err=True)
    return combine([parsed])


def _warn_of_another_repository(model: LabelModel | None, backlog: Backlog) -> None:
    names = {name.lower() for name in backlog.labels if name}
    if model and model.repository and names - {model.repository.lower()}:
        click.echo(printable(f"Warning: the model was trained on {model.repository}."), err=True)


def _summarise(results: Sequence[Triaged], clusters: Sequence[Cluster], noun: str) -> None:
    causes = [cause for each in results if (cause := each.best.diagnosis.cause)]
    recurring = [cluster for cluster in clusters if len(cluster.members) > 1]
    click.echo(
        f"Triaged {noun}: {len(results):,}. With a failure: {len(causes):,}. "
        f"With a fix worth posting: {sum(bool(own_fix(each)) for each in results):,}. "
        f"Recurring errors: {len(recurring):,}."
    )
    if recurring:
        click.secho("\n Open    All  Error", bold=True)
    for cluster in recurring[:_SHOWN_CLUSTERS]:
        click.echo(
            f"{cluster.open_count:>5,} {len(cluster.members):>6,}  {printable(cluster.identity.text)[:95]}"
        )
