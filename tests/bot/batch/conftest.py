import pytest
from click.testing import CliRunner

from bot.cli import main
from classifiers.signatures.builtin import builtin_catalogue
from tests.bot.batch.samples import json_lines, read_results


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """Each test has its own cache of fetched issues, and no service database unless it makes one."""
    builtin_catalogue()
    monkeypatch.setattr("bot.batch.sources.remote.user_cache_path", lambda name: tmp_path / "cache")
    monkeypatch.setenv("BUILDMEDIC_WRITES_PER_MINUTE", "60000")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run():
    def invoke(*arguments, status=0, **options):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)
        assert result.exit_code == status, result.output
        return result

    return invoke


@pytest.fixture
def export(tmp_path):
    def write(rows):
        path = tmp_path / "issues.jsonl"
        path.write_text(json_lines(rows))
        return path

    return write


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def batch(run, export, out):
    """Triage rows, or any SOURCE, and return the results by number."""

    def triage(source, *options, status=0):
        run(
            "batch",
            export(source) if isinstance(source, list) else source,
            "--out",
            out,
            *options,
            status=status,
        )
        return {each["number"]: each for each in read_results(out)}

    return triage
