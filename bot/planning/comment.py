"""The wording of our comment: the diagnosis, the quoted line, the fix, and the rest folded away."""

import re
from collections.abc import Sequence

from bot.evidence.report import BELIEVED_CONFIDENCE, Diagnosed, Report, Source, Unread
from bot.planning.content import FIRM_CONFIDENCE, Content
from bot.planning.repeats import word_repeats, word_tracking
from bot.planning.wording import MAX_LISTED, as_written, link_target, listed, name, numbered_lines, shorten
from classifiers.diagnosis import TITLE_LINE, FailedTest, Finding
from classifiers.text.markdown import code_block

_TEST_ENDINGS = {
    "crashed": "Running at the crash",
    "timed out": "Running at the timeout",
    "failed": "Failing",
}

WITHDRAWN = "*Withdrawn: this automatic diagnosis no longer applies.*"
WITHDRAWN_AS_WRONG = "*Withdrawn: a maintainer marked this automatic diagnosis as wrong.*"
ANSWERED = "*Thank you for the details. Nothing more is needed for automatic triage.*"

_SIGN_OFF = "<sub>Automatic triage by buildmedic. It can be wrong: a 👍 or 👎 tells the maintainers.</sub>"
_NO_NOTIFICATION = (
    "Reply below or edit the issue, then look here again: this comment updates without notifying you."
)
_THREAD_LINK = re.compile(r"https://github\.com/([\w.-]+/[\w.-]+)(?=/(?:issues|pull|discussions)/(\d+))")
_REPOSITORY_LINK = re.compile(r"https://github\.com/([\w.-]+/[\w.-]+)(?:/blob/.*/([\w.-]+))?(?:[/#].*)?")
_CMAKE_HEADER = re.compile(r"CMake Error\b.*:$")


def write_comment(content: Content, repository: str = "", footer: str | None = None) -> str:
    best, cause, request = content.report.best, content.cause, content.request
    parts = [_credential_warning(content.credentials)]
    if cause and content.shows_cause:
        parts += [_headline(cause), *_quote(cause, best.source)]
        parts.append("" if _is_posted(best.source) else _tests(best.diagnosis.tests))
        parts += [_without_backlinks(text, repository) for text in (cause.fix or "", _links(cause.links))]
    elif request and (cascade := best.diagnosis.cause):
        parts += ["**The log shows that a step failed, but not why**", *_quote(cascade, best.source)]
    parts.append(word_tracking(content.tracking, content.filed_at))
    parts.append(word_repeats(content.related, content.filed_at))
    if request:
        parts += [request.markdown, _NO_NOTIFICATION]
    parts.append(_unread(content.report.unread))
    if cause and content.shows_cause:
        parts.append(_details(cause, best, content))
    return "\n\n".join(filter(None, [*parts, footer, _SIGN_OFF]))


def is_quoted_in(comment: str, source: Source) -> bool:
    """Whether the comment's leading quote comes from this source, or from a part of it."""
    lead = re.search(r"^From line [\d,]+ of .*", comment, re.MULTILINE)
    return bool(
        lead and source.url and re.search(re.escape(f"]({link_target(source.url)}") + "[)/#-]", lead[0])
    )


def _credential_warning(kinds: Sequence[str]) -> str:
    if not kinds:
        return ""
    return (
        f"> [!WARNING]\n> Your report holds what looks like a live credential ({', '.join(kinds)}). "
        "Please revoke it now. Editing it out is not enough, because it stays in the edit history and in emails."
    )


def _headline(cause: Finding) -> str:
    firm = cause.confidence >= FIRM_CONFIDENCE
    if cause.title is None:
        return "**The failure is at this line**" if firm else "**This line looks like the cause**"
    return f"**{'' if firm else 'Likely cause: '}{as_written(cause.title)}**"


def _quote(finding: Finding, source: Source) -> list[str]:
    lead = f"From {_place(finding, source)}"
    if source.step:
        lead += f", step {name(source.step)}"
    parts = [lead + ":", code_block("\n".join(map(shorten, _message(finding))))]
    if source.alike:
        count = len(source.alike)
        parts.append(
            f"{count} other {'job fails' if count == 1 else 'jobs fail'} alike: {listed(source.alike)}."
        )
    return parts


def _message(finding: Finding) -> list[str]:
    """CMake spreads one sentence over several indented lines, and any one of them says too little."""
    lines = dict(finding.context)
    header = max((at for at in lines if at < finding.line and _CMAKE_HEADER.search(lines[at])), default=None)
    if header is None:
        return [finding.text]
    sentence = []
    for at, text in finding.context[list(lines).index(header) + 1 :]:
        if text and not text.startswith(" "):
            break
        sentence += [text.strip()] if text else []
        if text.endswith("."):
            if at >= finding.line:
                break
            sentence = []
    return sentence if len(sentence) > 1 and lines[finding.line].strip() in sentence else [finding.text]


def _place(finding: Finding, source: Source) -> str:
    return "the title" if finding.line == TITLE_LINE else f"line {finding.line:,} of {_describe(source)}"


def _is_posted(source: Source) -> bool:
    """Whether the log stands in the issue, where a reader sees the lines around the cause anyway."""
    return source.kind in ("body", "comment")


def _tests(tests: Sequence[FailedTest]) -> str:
    lines = []
    for ending, lead in _TEST_ENDINGS.items():
        if names := [each.name for each in tests if each.ending == ending]:
            lines.append(f"{lead}: {listed(names)}.")
    return "\n".join(lines)


def _describe(source: Source) -> str:
    if source.kind == "body":
        return "the report"
    if source.kind == "comment":
        text = "your follow-up"
    elif source.kind == "job":
        text = f"job {name(source.name)}" if source.name else "the linked run"
    else:
        text = name(source.name) if source.name else f"the {source.kind}"
    return f"[{text}]({link_target(source.url)})" if re.fullmatch(r"https?://\S+", source.url) else text


def _links(links: Sequence[str]) -> str:
    return "More: " + ", ".join(f"[{_link_text(url)}](<{url}>)" for url in links) if links else ""


def _link_text(url: str) -> str:
    if found := _THREAD_LINK.match(url):
        return f"thread {found[2]} in {found[1]}"
    if found := _REPOSITORY_LINK.fullmatch(url):
        return as_written(f"{found[2]} in {found[1]}" if found[2] else found[1])
    return url.split("/")[2].removeprefix("www.")


def _without_backlinks(text: str, repository: str) -> str:
    def redirected(found: re.Match[str]) -> str:
        return (
            found[0] if found[1].lower() == repository.lower() else f"https://redirect.github.com/{found[1]}"
        )

    return _THREAD_LINK.sub(redirected, text)


def _unread(unread: Sequence[Unread]) -> str:
    lines = [f"Could not read {_describe(each.source)}: {each.reason}." for each in unread[:MAX_LISTED]]
    if len(unread) > MAX_LISTED:
        lines.append(f"{len(unread) - MAX_LISTED} more could not be read.")
    return "\n".join(lines)


def _details(cause: Finding, best: Diagnosed, content: Content) -> str:
    parts = []
    if len(cause.context) > 1 and not _is_posted(best.source):
        parts.append(numbered_lines(cause.context, cause.line))
    for source, finding in _other_findings(content.report, {cause.signature, *content.muted_signatures}):
        title = f"{as_written(finding.title or '')}, in {_place(finding, source)}"
        parts += [f"Also found: {title}:", code_block(shorten(finding.text))]
    if cause.fix and (environment := best.diagnosis.environment):
        named = {"python": "Python ", "rocm": "ROCm ", "cuda": "CUDA "}
        values = (name(named.get(fact, "") + value) for fact, value in environment.items())
        parts.append(f"Environment, as read from the report: {', '.join(values)}")
    return "<details><summary>Context</summary>\n\n" + "\n\n".join(parts) + "\n\n</details>" if parts else ""


def _other_findings(report: Report, left_out: set[str | None]) -> list[tuple[Source, Finding]]:
    """Other recognised failures, one for each signature."""
    others: dict[str, tuple[Source, Finding]] = {}
    for each in report.diagnosed:
        for finding in each.diagnosis.findings:
            believed = finding.confidence >= BELIEVED_CONFIDENCE and not (
                finding.runner_up or finding.cascade
            )
            if believed and finding.signature and finding.signature not in left_out:
                others.setdefault(finding.signature, (each.source, finding))
    return list(others.values())[:2]
