"""Runs action.yml's steps as a runner does, with stand-ins for the nested actions."""

import os
import re
import subprocess
import sys
import tomllib
from functools import reduce
from importlib.metadata import distribution
from pathlib import Path

import yaml
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_bytes())
_OPERATORS = {"&&": "and", "||": "or", "!": "not "}


def evaluate(expression, context):
    """The part of the runner's language that our files use. What is missing is empty."""

    def translate(found):
        if found[0][0].isalpha():
            return repr(reduce(lambda value, key: (value or {}).get(key, ""), found[0].split("."), context))
        return _OPERATORS.get(found[0], found[0])

    inner = expression.removeprefix("${{").removesuffix("}}")
    return eval(re.sub(r"'[^']*'|[a-z][\w.-]*|&&|\|\||!=|!", translate, inner).strip())


def _filled(values, context):
    return {
        name: re.sub(r"\$\{\{.*?\}\}", lambda found: str(evaluate(found[0], context)), str(value))
        for name, value in values.items()
    }


def link_packages(folder):
    """Put there the installed packages that the Action declares, and no others."""
    folder.mkdir(parents=True)
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["action"]
    for each in map(Requirement, declared):
        if each.marker is None or each.marker.evaluate():
            package = distribution(each.name)
            for name in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
                (folder / name).symlink_to(package.locate_file(name))


class Runner:
    """Its cache holds the Action's packages, unless it is `cold`, and then pip fetches them."""

    def __init__(self, folder, *, cold=False):
        self.folder, self.cold = folder, cold
        self.path = f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}"
        (folder / "workspace").mkdir()

    def run(self, delivery, **inputs):
        """Return the Action's outputs."""
        github, self.used, self.log = delivery.github, [], ""
        context = {"github": {"event": delivery.payload, "token": github.actions_token}, "steps": {}}
        defaults = {name: each["default"] for name, each in ACTION["inputs"].items()}
        context["inputs"] = _filled(defaults, context) | inputs
        (self.folder / "event.json").write_bytes(delivery.body)
        variables = {
            "PATH": self.path,
            "RUNNER_TEMP": str(self.folder / "temp"),
            "GITHUB_ACTION_PATH": str(ROOT),
            "GITHUB_EVENT_NAME": delivery.event,
            "GITHUB_EVENT_PATH": str(self.folder / "event.json"),
            "GITHUB_API_URL": github.api_url,
            "GITHUB_WORKFLOW_REF": "acme/widgets/.github/workflows/triage.yml@refs/heads/main",
            "GITHUB_OUTPUT": str(self.folder / "output"),
            "GITHUB_STEP_SUMMARY": str(self.folder / "summary"),
        }
        for step in ACTION["runs"]["steps"]:
            if not evaluate(step["if"], context):
                continue
            if "uses" in step:
                outputs = self._use(step["uses"].partition("@")[0], _filled(step["with"], context))
            else:
                outputs = self._script(step, variables | _filled(step.get("env", {}), context))
            context["steps"][step.get("id")] = {"outputs": outputs}
        return _filled({name: each["value"] for name, each in ACTION["outputs"].items()}, context)

    def _use(self, name, given):
        self.used.append(name)
        if name == "actions/setup-python":
            return {"python-path": sys.executable}
        packages = Path(given["path"], "packages")
        if name == "actions/cache/restore" and not (self.cold or packages.exists()):
            link_packages(packages)
        return {}

    def _script(self, step, variables):
        output = Path(variables["GITHUB_OUTPUT"])
        output.write_text("")
        result = subprocess.run(
            [step["shell"], "-ec", step["run"]],
            env=os.environ | variables,
            cwd=self.folder / "workspace",
            capture_output=True,
            text=True,
        )
        self.log += result.stdout + result.stderr
        assert result.returncode == 0, self.log
        return dict(line.split("=", 1) for line in output.read_text().splitlines())
