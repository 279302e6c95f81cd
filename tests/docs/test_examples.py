"""What the manual shows is what the program does."""

import json
import re
import textwrap
from pathlib import Path

from click.testing import CliRunner

from bot.cli import main
from bot.github import grants
from classifiers.signatures.builtin import builtin_catalogue
from classifiers.signatures.checks import check_signatures
from classifiers.signatures.loading import load_signatures
from tests.classifiers.signatures.contract import contract_faults

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_readmes_issue_gets_the_readmes_comment_and_label():
    issue = re.search(r"(?s)````markdown\n(.*?)````", README)[1]
    shown = "\n".join(re.findall(r"(?m)^> ?(.*)", README))

    result = json.loads(CliRunner().invoke(main, ["diagnose", "--json", "-"], input=issue).stdout)

    assert result["comment"].partition("\n\n<details>")[0] == shown
    assert result["labels"] == re.findall(r"gets the label `(.+?)`", README)


def test_the_readme_lists_the_permissions_that_the_app_asks_for():
    assert grants.ALL_PERMISSIONS in " ".join(README.split())


def test_the_sample_of_a_builtin_signature_meets_the_contract(tmp_path):
    page = (ROOT / "docs/internals/builtin-signatures.md").read_text(encoding="utf-8")
    (tmp_path / "acme.yml").write_text(textwrap.dedent(re.search(r"(?s)```yaml\n(.*?) *```", page)[1]))

    (signature,) = load_signatures(tmp_path / "acme.yml", builtin=True)

    assert not list(contract_faults(signature))
    assert not check_signatures([signature], builtin_catalogue().extended([signature]))
