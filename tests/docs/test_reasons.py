"""The page "Why did it not comment?" against the reasons that stand in the source."""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/guides/why-no-comment.md").read_text(encoding="utf-8")
PACKAGES = ("planning", "triage", "repository", "service", "batch/apply")
# A function or variable with such a name holds a reason.
HOLDS_A_REASON = re.compile(r"(?:\b|_)(?:reasons?|why|silence|skipped|waits|doubts)(?:\b|_)")
# The place of the reason among these calls' arguments.
TAKES_A_REASON = {"Plan": 0, "Outcome": 1, "plan_unposted": 4, "Ignored": 0, "doubts.append": 0}


def expressions_of_reasons(tree):
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name=name) if HOLDS_A_REASON.search(name):
                yield from (each for each in ast.walk(node) if isinstance(each, ast.Return))
            case ast.Assign(targets=[target]) | ast.AugAssign(target=target):
                if HOLDS_A_REASON.search(ast.unparse(target)):
                    yield node.value
            case ast.keyword(arg="reason"):
                yield node.value
            case ast.Dict(keys=keys, values=values):
                pairs = zip(keys, values, strict=True)
                yield from (value for key, value in pairs if getattr(key, "value", None) == "reason")
            case ast.Call(func=function, args=arguments):
                for name, place in TAKES_A_REASON.items():
                    if f".{ast.unparse(function)}".endswith(f".{name}"):
                        yield from arguments[place : place + 1]


def phrases_in(path):
    """Yield the fixed stretches of words in a module's reasons, with those of the constants that they name."""
    module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for expression in expressions_of_reasons(ast.parse(path.read_bytes())):
        for node in ast.walk(expression):
            text = node.value if isinstance(node, ast.Constant) else None
            if isinstance(node, ast.Name) and node.id.isupper():
                text = getattr(import_module(module), node.id, None)
            if isinstance(text, str) and " " in (phrase := text.replace("`", "").strip(" ;:#()")):
                yield phrase


@pytest.fixture(scope="module")
def phrases():
    paths = (path for name in PACKAGES for path in (ROOT / "bot" / name).rglob("*.py"))
    return {phrase for path in paths for phrase in phrases_in(path)}


@pytest.fixture(scope="module")
def documented():
    """The first cell of each row that begins with code, without its marks."""
    return [cell.replace("`", "") for cell in re.findall(r"(?m)^\| (`.*?) \|", PAGE)]


def test_every_reason_in_the_source_has_a_row(phrases, documented):
    assert {phrase for phrase in phrases if not any(phrase in row for row in documented)} == set()


def test_every_row_is_a_reason_in_the_source(phrases, documented):
    assert len(documented) > 40
    assert [row for row in documented if not any(phrase in row for phrase in phrases)] == []
