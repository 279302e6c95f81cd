"""Which of a repository's labels are topics, and so may be learned."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase

# A family of labels, as in `status: assessed`, `P-low` or `priority/high`.
_WORKFLOW_FAMILY = re.compile(
    r"""\W*(?:(?:status|stat|prio|pri|severity|sev|resolution|disposition|lifecycle|milestone|effort|difficulty|s|p|e|b)
    \s*[:/_-]|(?:state|stage|close|sprint|size|exp|experience|estimate|points|review|r)\s*[:/])""",
    re.VERBOSE,
)
# Matched against the label's words, with one space between them.
_WORKFLOW_WORDS = re.compile(
    r"""\b(?:(?:un)?triag\w+|priority|prioriti[sz]\w+|(?:p|pri|prio|sev)\ ?\d|severity|urgent|critical|important
    |blocker|blocked|needs?|needed|needinfo|required|waiting|awaiting|pending|more\ info\w*|investigat\w+
    |(?:un)?confirmed|(?:un)?verified|reproduced|reproducible|repro|reproduce|assessed|acknowledged
    |accepted|approved|rejected|declined|(?:un)?assigned|planned|backlog|icebox|roadmap|todo|wip|in\ progress
    |in\ review|under\ review|on\ hold|deferred|postponed|ready|done|fixed|fix|resolved|solved|answered|closed
    |completed|implemented|merged|released|stale|inactive|abandoned|obsolete|outdated|no\ (?:response|activity)
    |duplicate|dupe?|invalid|wontfix
    |worksforme|works\ for\ me|as\ (?:intended|designed)|by\ design|not\ a\ bug
    |spam|off\ topic|good\ first|first\ timers|help\ wanted|up\ for\ grabs|(?:contributions?|prs?)\ welcome|easy
    |beginners?|starter|mentor\w*|hacktoberfest|bounty|nominated|backport\w*|cherry\ pick|relnotes|pinned|locked
    |frozen\w*|keep\ open|workaround|comment\ period|tracked|tracking|metabug|has\ pr)\b""",
    re.VERBOSE,
)
_WHOLLY_WORKFLOW = frozenset(
    {"", "n a", "new", "open", "low", "medium", "high", "minor", "major", "blocking"}
)
# A version or a model number is read from the issue. A guess would pick the neighbouring one.
_FACT = re.compile(r"\d\.(?:\d|x\b)|(?:\b|gfx|mi|rx|sm_?|w)\d{3,4}(?!\d)")


def reason_to_leave_out(label: str, include: Sequence[str] = (), exclude: Sequence[str] = ()) -> str | None:
    """`include` and `exclude` are patterns such as `area/*`, which overrule the judgement by name."""
    name = label.lower()
    if _fits(name, exclude):
        return "excluded"
    if _fits(name, include):
        return None
    # Underscores and CamelCase separate words too.
    words = " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label).lower()))
    if _WORKFLOW_FAMILY.match(name) or _WORKFLOW_WORDS.search(words) or words in _WHOLLY_WORKFLOW:
        return "workflow"
    return "fact" if _FACT.search(name) else None


def _fits(name: str, patterns: Sequence[str]) -> bool:
    return any(name == pattern.lower() or fnmatchcase(name, pattern.lower()) for pattern in patterns)
