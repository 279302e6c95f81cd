"""`/buildmedic learn`: a signature drafted from this issue and those like it, and what it would have done."""

import re
from collections.abc import Sequence
from urllib.parse import quote, urlencode

from bot.evidence.gather import gather
from bot.evidence.report import Report, reporter_posts, text_behind
from bot.github.issues import Issues
from bot.history.alike import posted_text, read_numbered, same_among
from bot.history.offers import Occurrence
from bot.history.recall import History
from bot.issue import Issue
from bot.repository.fetching import SIGNATURE_FOLDER
from classifiers.authoring.drafting import Draft, NoDraft, draft_signature
from classifiers.authoring.near_misses import NearMisses
from classifiers.diagnosis import TITLE_LINE
from classifiers.text.lines import Lines
from classifiers.text.markdown import code_block

# GitHub refuses addresses of about 8,000 characters, and a detour through its login page lengthens them.
MAX_LINK_CHARS = 6_000
_MAX_LISTED = 10
_MAX_NEAR_MISSES = 5
# Phones and some editors turn two hyphens into a dash, and straighten no quotes.
_OPTION = re.compile(r"(?i)(?:--|[—–])line\b[ =:]*")
_LINE = re.compile(
    r"(?:(?P<number>\d{1,9})\b|(`+)(?P<code>.+?)\2(?!`)|[\"“](?P<quoted>.+?)[\"”](?![^\s:]))[\s:]*"
)
_HOW_TO_GIVE_A_LINE = (
    "To choose the line yourself, write a new comment such as ``/buildmedic learn --line `the error's text` The fix.`` "
    "or give `--line` a line's number in the issue's description."
)
_NO_INDEX = (
    "**No backtest:** there is no index of this repository's issues here, so the draft comes from this issue alone. "
    "`buildmedic signatures backtest {}` replays it over past issues."
)


def learn_reply(issue: Issue, report: Report, argument: str, issues: Issues, history: History) -> str:
    option = _OPTION.match(argument)
    given = _LINE.match(argument, option.end()) if option else None
    if option and not given:
        return f"`--line` was not followed by a line. {_HOW_TO_GIVE_A_LINE}"
    fix = argument[given.end() :] if given else argument
    if not fix:
        return (
            "Write the fix after the command, in a new comment: `/buildmedic learn Install SDK 4 or later.`"
        )
    group, cause = issue.repository.rpartition("/")[2], report.best.diagnosis.cause
    try:
        if given:
            text, line = _given_line(issue, given)
            # The failure is this line, whatever a diagnosis of the whole issue makes of it.
            report = gather(Issue(body=code_block("\n".join(text.split("\n")[line - 1 : line]))))
        elif cause is None:
            raise NoDraft("no failure was found in this issue.")
        elif cause.line == TITLE_LINE:
            text, line = issue.title, 1
        else:
            text, line = text_behind(issue, report.best), cause.line
        neighbours = history.neighbours(issue, report)
        others = list(read_numbered(issues, neighbours.numbers)) if neighbours else []
        same = same_among(report.best, others)
        draft = draft_signature(
            text,
            line=line,
            chosen=bool(given) or report.best.source.kind not in ("body", "comment"),
            alike=[each.excerpt for each in same],
            fix=fix,
            group=group,
            category=None if given or cause is None else cause.category,
        )
    except NoDraft as error:
        return f"No signature could be drafted: {error}\n\n{_HOW_TO_GIVE_A_LINE}"
    backtest = (
        _backtest(draft, same, others, neighbours.indexed)
        if neighbours
        else _NO_INDEX.format(issue.repository)
    )
    url = new_file_url(
        issues.client.github.credentials.web_url, issue.repository, issues.default_branch(), draft
    )
    advice = f"[Review and commit it]({url}): the link opens a new file, already filled in."
    if "&value=" not in url:
        advice = f"It is too long for a link, so copy it into [this new file]({url})."
    return (
        f"Here is a draft signature for this failure.\n\n{code_block(draft.yaml.rstrip(), 'yaml')}\n\n{backtest}\n\n"
        f"{advice} It takes effect within a minute of reaching the default branch."
    )


def new_file_url(web_url: str, repository: str, branch: str, draft: Draft) -> str:
    """GitHub's page for a new file, filled in with the draft unless that is too long for an address."""
    fields = {"filename": f"{SIGNATURE_FOLDER}/{draft.id}.yml", "value": draft.yaml}
    url = f"{web_url}/{repository}/new/{quote(branch)}?{urlencode(fields, quote_via=quote)}"
    return url if len(url) <= MAX_LINK_CHARS else url.partition("&value=")[0]


def _given_line(issue: Issue, given: re.Match[str]) -> tuple[str, int]:
    """Return a text and its line. Words that no post holds may be from a screenshot or an attachment."""
    if given["number"]:
        return issue.body, int(given["number"])
    words = (given["code"] or given["quoted"]).strip()
    for _, text in reporter_posts(issue):
        lines = text.split("\n")
        for at, line in enumerate(lines):
            if words in line:
                return "\n".join([*lines[:at], words, *lines[at + 1 :]]), at + 1
    return words, 1


def _backtest(draft: Draft, same: Sequence[Occurrence], others: Sequence[Issue], indexed: int) -> str:
    """It quotes no other issue, since that one's author could not take the quote back."""
    texts = {each.number: f"{each.title}\n{posted_text(each)}" for each in others}
    matched = [number for number, text in texts.items() if draft.matches(text)]
    own = [each.number for each in same]
    near = NearMisses(draft.signature)
    misses = [
        f"- Near miss: #{number}, where {miss.reason}."
        for number, text in sorted(texts.items(), reverse=True)
        if number not in matched and (miss := near.nearest(Lines(text.encode(errors="replace"))))
    ]
    lines = [
        f"**Backtest** on the {len(others)} most similar of {indexed:,} other indexed issues, "
        "without linked logs:\n"
    ]
    if own:
        hit = [number for number in own if number in matched]
        lines.append(f"- It matches {len(hit)} of the {len(own)} with the same failure{_listed(hit)}.")
    else:
        lines.append("- None has the same failure, so the draft comes from this issue alone.")
    further = [number for number in matched if number not in own]
    lines.append(
        f"- It also matches {len(further)} whose cause was read differently{_listed(further)}. "
        "Check that the fix suits them."
        if further
        else "- It matches no other."
    )
    return "\n".join([*lines, *misses[:_MAX_NEAR_MISSES]])


def _listed(numbers: Sequence[int]) -> str:
    shown = ", ".join(f"#{number}" for number in sorted(numbers)[-_MAX_LISTED:])
    return f": {shown}{' and earlier ones' * (len(numbers) > _MAX_LISTED)}" if numbers else ""
