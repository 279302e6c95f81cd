"""Which of a signature's remedies are worth posting on this report.

A repository's own signatures always speak. Built-in advice is held back where it is meant for someone else,
and where the report shows that its author has it already.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.evidence.report import Report, reporter_posts
from bot.issue import Issue
from bot.repository.settings import Advice as AdviceSetting
from classifiers.diagnosis import Advice, Audience, Finding
from classifiers.signatures.fixes import word_advice
from classifiers.whose import Ownership

_CODE = re.compile(r"```\w*\n(.*?)```|`([^`\n]+)`", re.DOTALL)
_UNDOING = re.compile(r"(?i)\b(?:unset|remove|drop|delete|without|instead of|replace|if|not)\b[^.:;\n]*\Z")
_SETTING = re.compile(r"(?<![\w-])(?:-D|\$env:)?([A-Z][A-Z\d_]{3,}|[a-z]+\.\w+)=[\"']?([\w.:,-]*)")
_INCLUDE = re.compile(r"include\s*(<[\w./]+>)")
_INSTALL = re.compile(r"\b(?:install|apk add|pacman -S) ([^&|#;]+)")
_FLAG = re.compile(r"--?[a-z][\w+=-]{3,}|-l\w+")
_TYPED = r"(?:`|\b(?:tried|passing|passed|adding|added)\b[^\n]{0,40} )"
_WORD = re.compile(r"[\w<-][\w.+<>=\[\],:/-]*")


def advise(
    cause: Finding, issue: Issue, report: Report, ownership: Ownership, setting: AdviceSetting
) -> Finding:
    """Return the cause with only the advice to post."""
    if not cause.builtin or setting == "always" or (setting == "auto" and ownership.whose == "unknown"):
        return cause
    audiences = set() if setting == "never" or report.solved else _audiences(cause, ownership)
    advice = [each for each in cause.advice if each.audience in audiences]
    if ownership.doubtful:
        # Two guesses, of whose failure it is and of its cause, are seldom both right.
        advice = [each for each in advice if each.audience != "setup" or not _is_guess(each, cause)]
    if advice:
        said = "\n".join([issue.title, *(text for _, text in reporter_posts(issue))]).lower()
        untried = [each for each in advice if not _is_known(each, said, cause.text.lower())]
        # A fallback stands in for remedies that do not fit, not for those that were tried.
        advice = [each for each in untried if not each.fallback or len(untried) == len(advice)]
    if not advice:
        return replace(cause, advice=(), fix=None, links=(), deciding_facts=())
    return replace(cause, advice=tuple(advice), fix=word_advice(advice))


def _audiences(cause: Finding, ownership: Ownership) -> set[Audience]:
    if ownership.whose == "reporter":
        return {"setup", "code", "known-bug"}
    if "explained" in ownership.grounds:
        return set()
    # A workaround is for a user who hit the bug. In its own pipeline, a team is the user only of its CI tools.
    if "pipeline" in ownership.grounds and cause.category != "ci-infrastructure":
        return {"code"}
    return {"code", "known-bug"}


def _is_guess(advice: Advice, cause: Finding) -> bool:
    return bool(advice.check or advice.fallback or cause.broad)


def _is_known(advice: Advice, said: str, error: str) -> bool:
    """Whether the report already holds the remedy's first step. Both texts are in lower case."""
    step = next(_steps(advice.text, error), None)
    return step is not None and all(re.search(pattern, said) for pattern in step)


def _steps(markdown: str, error: str) -> Iterator[list[str]]:
    """Yield each step that the text tells the reader to take, as the patterns that a mention of it holds."""
    for code in _CODE.finditer(markdown):
        if _UNDOING.search(markdown, max(0, code.start() - 120), code.start()):
            continue
        for line in (code[1] or code[2]).splitlines():
            if header := _INCLUDE.search(line):
                yield [r"(?:include|add|missing)\W{0,4}" + re.escape(header[1].strip("<>").lower()) + r"\b"]
            elif setting := _SETTING.search(line):
                yield [re.escape(setting[1].lower()) + r"\s?=\s?[\"']?" + re.escape(setting[2].lower())]
            elif _FLAG.fullmatch(line):
                # Only as the reporter typed it: in a logged command, a flag may be in the wrong place.
                yield [_TYPED + re.escape(line.lower()) + r"(?![\w-])"]
            elif install := _INSTALL.search(line):
                words = [word for word in _WORD.findall(install[1].lower()) if word != "-y"]
                # A name that the error holds is in the report anyway, so it counts only as something installed.
                yield [
                    (r"install\b[^\n]{0,80}" if word in error else "")
                    + rf"(?<![\w-]){re.escape(word)}(?![\w-])"
                    for word in words or ["install"]
                ]
