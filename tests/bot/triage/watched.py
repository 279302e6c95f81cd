"""Logs, settings and ways of looking at the results, for the tests of watched runs."""

import re
from datetime import timedelta

from tests.bot.triage.harness import SETTINGS
from tests.fake_github.run_routes import Workflows
from tests.fake_github.state import now

EXIT = "##[error]Process completed with exit code 1.\n"
WATCH_ALL = "runs: {workflows: [Nightly*, ci.yml], open_issues: true, pull_requests: true}\n"


def missing(header, folder="/home/runner/work"):
    return (
        "[ 37%] Building C object src/CMakeFiles/acme.dir/io.c.o\n"
        f"{folder}/src/io.c:4:10: fatal error: {header}: No such file or directory\n"
        f"make: *** [Makefile:91: all] Error 2\n{EXIT}"
    )


def failing(*tests):
    lines = "".join(f"--- FAIL: {test} (0.01s)\n" for test in tests)
    return f"{lines}FAIL\nFAIL\texample.com/shapes\t0.012s\n{EXIT}"


def unreachable(host="deps.example.com"):
    return f"curl: (6) Could not resolve host: {host}\n{EXIT}"


ZLIB, SSL, PNG = map(missing, ("zlib.h", "openssl/ssl.h", "png.h"))


def watch(github, repository, settings=WATCH_ALL):
    repository.files[SETTINGS] = settings
    return Workflows(github, repository)


def ago(**span):
    return now() - timedelta(**span)


def report(repository, log, **fields):
    """An issue that a person wrote before the bot was installed."""
    return repository.open_issue(f"```\n{log}```", **{"created_at": ago(days=3), **fields})


def filed(repository):
    return [
        each for each in repository.issues.values() if (each.body or "").startswith("<!-- buildmedic:failure")
    ]


def said(issue):
    """The one comment of ours."""
    (comment,) = [each for each in issue.comments if each.body.startswith("<!-- buildmedic:triage")]
    return comment.body


def counts(issue):
    """The hits in the last day, week and month."""
    return tuple(map(int, re.search(r"\| (\d+) \| (\d+) \| (\d+) \|", said(issue)).groups()))
