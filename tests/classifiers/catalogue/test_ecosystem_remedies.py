"""The ecosystems' signatures give the one remedy that fits the matched line and the reporter's system."""

import re
from pathlib import Path

import pytest

from classifiers import diagnose
from classifiers.knowledge import look_up
from classifiers.signatures.builtin import builtin_catalogue
from classifiers.signatures.catalogue import Catalogue
from classifiers.signatures.checks import match_example
from classifiers.signatures.fixes import resolve_fix
from classifiers.signatures.matching import Searcher
from classifiers.text.lines import Lines


def fix(log, **facts):
    return diagnose(log, facts=facts).cause.fix or ""


def test_a_related_error_further_down_does_not_change_the_remedy():
    compared = 0
    for signature in builtin_catalogue().signatures.values():
        if Path(signature.file).parent.name != "ecosystems" or len(signature.remedies) < 2:
            continue
        alone = Catalogue([signature])
        others = "\n".join(each.log for each in signature.examples)
        for example in signature.examples:
            matches = match_example(example, alone)
            match = next(iter(matches.by_line.values()))
            longer = Searcher(Lines(f"{example.log}\n{others}".encode()), matches.searcher.facts)
            assert resolve_fix(match, longer).markdown == resolve_fix(match, matches.searcher).markdown
            compared += 1
    assert compared > 100


@pytest.mark.parametrize(
    ("log", "said", "unsaid"),
    [
        ("AttributeError: 'DataFrame' object has no attribute 'append'", '"pandas<2.0"', "as_matrix"),
        ("AttributeError: module 'PIL.Image' has no attribute 'ANTIALIAS'", "`Image.LANCZOS`", "getbbox"),
        ("ImportError: cannot import name 'Self' from 'typing'", "came in Python 3.11", "tomllib"),
        ("java.lang.UnsupportedClassVersionError: Unsupported major.minor version 52.0", "Java 8 or", "17"),
        ("BUG! in source unit '_BuildScript_' Unsupported class file major version 65", "Gradle 8.5", "7.3"),
        ("pytest: error: unrecognized arguments: -n 4", "`pytest-xdist`", "pytest-cov"),
        ("ERR_PNPM_OUTDATED_LOCKFILE Cannot install with frozen-lockfile", "`pnpm install", "yarn"),
        ("ERROR: No matching distribution found for cv2", "install opencv-python`", "Pillow"),
        ("E: Package 'netcat' has no installation candidate", "`netcat-openbsd`", "libgl1"),
    ],
)
def test_the_line_chooses_among_the_names(log, said, unsaid):
    assert said in fix(log)
    assert unsaid not in fix(log)


@pytest.mark.parametrize(
    "log",
    [
        "meson.build:1:0: ERROR: Meson version is 0.61.2 but project requires >=1.1.0",
        "error: frob@2.0.1 requires rustc 1.81",
        "./a.go:3:2: note: module requires Go 1.21",
    ],
)
def test_a_sentences_full_stop_is_not_part_of_a_version(log):
    assert fix(f"{log}.") == fix(log) != ""


def test_every_name_that_a_signature_sends_to_the_release_table_is_in_it():
    patterns = [
        step.pattern.source for each in builtin_catalogue().signatures.values() for step in each.steps
    ]
    groups = re.findall(r"\(\?P<api>([\w|\\.]+)\)", "\n".join(patterns))
    names = {name.replace("\\", "") for group in groups for name in group.split("|")}
    assert len(names) > 40
    assert {name for name in names if not look_up("api", name, {})} == set()


@pytest.mark.parametrize(
    ("after", "facts", "said"),
    [
        ("", {"platform": "debian"}, "systemctl start docker"),
        ("\nError: Process completed with exit code 1.", {}, "a Docker service of its own"),
    ],
)
def test_a_linux_machine_is_not_told_to_open_docker_desktop(after, facts, said):
    advice = fix(f"Cannot connect to the Docker daemon at unix:///var/run/docker.sock.{after}", **facts)
    assert said in advice
    assert "Desktop" not in advice


def test_a_timeout_by_itself_earns_no_advice():
    assert (
        fix("The job running on runner demo-1 has exceeded the maximum execution time of 360 minutes.") == ""
    )


@pytest.mark.parametrize(
    "log",
    [
        "ImportError: cannot import name 'Thing' from 'pip._internal.utils.misc'",
        "trying to overwrite '/usr/lib/libdemo.so', which is also in package libdemo1 1.0-1",
        "fatal: No url found for submodule path 'src' in .gitmodules",
        'Error response from daemon: Conflict. The container name "/db" is already in use by container "0a1b".',
    ],
)
def test_nothing_is_removed_to_mend_it(log):
    assert fix(log)
    assert not re.search(r"(?i)\b(?:remove|delete|purge|uninstall|rm)\b", fix(log))
