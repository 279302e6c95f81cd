"""The wording of our comment: the diagnosis, the quoted line, the fix, and the rest folded away."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.evidence.report import BELIEVED_CONFIDENCE, Diagnosed, Report, Source, Unread
from bot.issue import RelatedIssue
from bot.planning.requests import Request
from classifiers.diagnosis import Finding
from classifiers.text.markdown import code_block, code_span
from classifiers.text.redaction import redact

FIRM_CONFIDENCE = 0.9
MAX_QUOTE_CHARS = 300
_MAX_LISTED = 3

WITHDRAWN = "*Withdrawn: this automatic diagnosis no longer applies.*"
WITHDRAWN_AS_WRONG = "*Withdrawn: a maintainer marked this automatic diagnosis as wrong.*"
ANSWERED = "*Thank you for the details. Nothing more is needed for automatic triage.*"

_SIGN_OFF = "<sub>Automatic triage by buildmedic. It can be wrong: a 👍 or 👎 tells the maintainers.</sub>"
_NO_NOTIFICATION = (
    "Reply below or edit the issue, then look here again: this comment updates without notifying you."
)
_THREAD_LINK = re.compile(r"https://github\.com/([\w.-]+/[\w.-]+)(?=/(?:issues|pull|discussions)/\d)")


@dataclass(frozen=True, slots=True)
class Content:
    """All that a comment may say."""

    report: Report
    cause: Finding | None = None
    related: Sequence[RelatedIssue] = ()
    request: Request | None = None
    credentials: Sequence[str] = ()


def write_comment(content: Content, repository: str = "", footer: str | None = None) -> str:
    best, cause, request = content.report.best, content.cause, content.request
    parts = [_credential_warning(content.credentials)]
    if cause:
        parts += [_headline(cause), *_quote(cause, best.source)]
        parts += [_without_backlinks(text, repository) for text in (cause.fix or "", _links(cause.links))]
        parts.append(_related(content.related))
    elif request and (cascade := best.diagnosis.cause):
        parts += ["**The log shows that a step failed, but not why**", *_quote(cascade, best.source)]
    if request:
        parts += [request.markdown, _NO_NOTIFICATION]
    parts.append(_unread(content.report.unread))
    if cause:
        parts.append(_details(cause, best, content.report))
    return "\n\n".join(filter(None, [*parts, footer, _SIGN_OFF]))


def is_quoted_in(comment: str, source: Source) -> bool:
    """Whether the comment's leading quote comes from this source, or from a part of it."""
    lead = re.search(r"^From line [\d,]+ of .*", comment, re.MULTILINE)
    return bool(
        lead and source.url and re.search(re.escape(f"]({_link_target(source.url)}") + "[)/#-]", lead[0])
    )


def _link_target(url: str) -> str:
    return re.sub(r"[()<>`\\\[\]\"']", lambda found: f"%{ord(found[0]):02X}", url)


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
    return f"**{'' if firm else 'Likely cause: '}{_as_written(cause.title)}**"


def _as_written(title: str) -> str:
    """A title may hold `<cstdint>` or `__device__` outside code."""
    return re.sub(r"(`[^`]+`)|([<*_\[])", lambda found: found[1] or "\\" + found[2], title)


def _quote(finding: Finding, source: Source) -> list[str]:
    lead = f"From line {finding.line:,} of {_describe(source)}"
    if source.step:
        lead += f", step {_name(source.step)}"
    parts = [lead + ":", code_block(_shorten(finding.text))]
    if source.alike:
        count = len(source.alike)
        names = ", ".join(map(_name, source.alike[:_MAX_LISTED])) + (", …" if count > _MAX_LISTED else "")
        parts.append(f"{count} other {'job fails' if count == 1 else 'jobs fail'} alike: {names}.")
    return parts


def _describe(source: Source) -> str:
    if source.kind == "body":
        return "the report"
    if source.kind == "comment":
        text = "your follow-up"
    elif source.kind == "job":
        text = f"job {_name(source.name)}" if source.name else "the linked run"
    else:
        text = _name(source.name) if source.name else f"the {source.kind}"
    return f"[{text}]({_link_target(source.url)})" if re.fullmatch(r"https?://\S+", source.url) else text


def _name(text: str) -> str:
    return code_span(_shorten(redact(text), 80))


def _shorten(text: str, limit: int = MAX_QUOTE_CHARS) -> str:
    """Long paths go first, since the message is what matters."""
    if len(text) > limit:
        text = re.sub(r"(?<![\w.:/-])(?:/[\w.+@-]+){3,}((?:/[\w.+@-]+){2})", r"…\1", text)
    return text if len(text) <= limit else f"{text[: limit * 2 // 3]} … {text[-limit // 3 :]}"


def _links(links: Sequence[str]) -> str:
    return "More: " + ", ".join(f"[{_link_text(url)}](<{url}>)" for url in links) if links else ""


def _link_text(url: str) -> str:
    if found := _THREAD_LINK.match(url):
        return f"a thread in {found[1]}"
    return url.split("/")[2].removeprefix("www.")


def _without_backlinks(text: str, repository: str) -> str:
    def redirected(found: re.Match[str]) -> str:
        return (
            found[0] if found[1].lower() == repository.lower() else f"https://redirect.github.com/{found[1]}"
        )

    return _THREAD_LINK.sub(redirected, text)


def _related(related: Sequence[RelatedIssue]) -> str:
    names = [f"#{each.number} ({each.state})" for each in related]
    if len(names) < 2:
        return f"{names[0]} also has this error." if names else ""
    return f"{', '.join(names[:-1])} and {names[-1]} also have this error."


def _unread(unread: Sequence[Unread]) -> str:
    lines = [f"Could not read {_describe(each.source)}: {each.reason}." for each in unread[:_MAX_LISTED]]
    if len(unread) > _MAX_LISTED:
        lines.append(f"{len(unread) - _MAX_LISTED} more could not be read.")
    return "\n".join(lines)


def _details(cause: Finding, best: Diagnosed, report: Report) -> str:
    parts = []
    if len(cause.context) > 1:
        width = len(str(cause.context[-1][0]))
        rows = (
            f"{'>' if number == cause.line else ' '} {number:>{width}} | {_shorten(text)}".rstrip()
            for number, text in cause.context
        )
        parts.append(code_block("\n".join(rows)))
    for source, finding in _other_findings(cause, report):
        title = f"{_as_written(finding.title or '')}, at line {finding.line:,} of {_describe(source)}"
        parts += [f"Also found: {title}:", code_block(_shorten(finding.text))]
    if environment := best.diagnosis.environment:
        named = {"python": "Python ", "rocm": "ROCm ", "cuda": "CUDA "}
        values = (_name(named.get(fact, "") + value) for fact, value in environment.items())
        parts.append(f"Environment, as read from the report: {', '.join(values)}")
    return "<details><summary>Context</summary>\n\n" + "\n\n".join(parts) + "\n\n</details>" if parts else ""


def _other_findings(cause: Finding, report: Report) -> list[tuple[Source, Finding]]:
    """Other recognised failures, one for each signature."""
    others: dict[str, tuple[Source, Finding]] = {}
    for each in report.diagnosed:
        for finding in each.diagnosis.findings:
            believed = finding.confidence >= BELIEVED_CONFIDENCE and not (
                finding.runner_up or finding.cascade
            )
            if believed and finding.signature and finding.signature != cause.signature:
                others.setdefault(finding.signature, (each.source, finding))
    return list(others.values())[:2]
