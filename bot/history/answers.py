"""Finding, in a closed issue, the comment that says what solved it.

A link to the wrong comment is worse than none, so a comment counts only on evidence from the thread: the reporter
says what worked, the reporter confirms someone's advice, or the team gives a verdict that nobody disputes. Closing
notes, questions and loose advice that nobody reported back on are not answers.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from bot.issue import MAINTAINER_ASSOCIATIONS, Comment, Issue, is_marked

_MAX_CHARS = 6_000
# Later than this, a comment is about someone else's problem.
_JUST_AFTER = timedelta(days=3)
# A confirmation is about one of the last few comments before it.
_REACH = 3

_DOING = (
    r"(?:(?:re-?|un)?install|upgrad|updat|downgrad|remov|add|sett|export|disabl|enabl|switch|chang|replac|delet"
    r"|rebuild|revert|us|runn|pass|purg|reboot|mov|copy|creat|edit|symlink|link|build|compil|apply|limit|specify)ing"
)
_DID = (
    r"(?:re-?|un)?installed|upgraded|updated|downgraded|removed|added|set|exported|disabled|enabled|switched"
    r"|changed|replaced|deleted|rebuilt|reverted|purged|copied|created|edited|limited|used"
)
_DO = (
    r"(?:re-?|un)?install|upgrade|update|downgrade|remove|add|set|export|disable|enable|switch|change|replace"
    r"|delete|rebuild|revert|use|pass|purge|reboot|apply"
)
_SUCCESS = re.compile(
    r"\b(?:(?:it|that|this|which|everything|all|now|does|did|and) (?:\w+ ){0,2}?work(?:s|ed)?|worked|did the trick"
    r"|work(?:s|ing) (?:now|again|fine|great|perfectly|well|for me|as expected|like a charm)"
    r"|(?:is|it's) (?:now )?working"
    r"|(?:re)?solve[sd]|fixe[sd]|(?:to|i) (?:re)?solve (?:the|this|it)|(?:got|get) (?:\w+ ){1,2}(?:working|to work)"
    r"|now (?:it )?(?:runs|builds|compiles)|(?:runs|running|builds|compiles) (?:now|fine)"
    r"|went away|that was (?:it|the))\b"
)
_DOUBT = re.compile(
    r"\b(?:not|no|never|nothing|if|whether|should|would|will|hope\w*|maybe|might|may|once|until|unless|before|only"
    r"|previous\w*|used to|but|however|be (?:fixed|(?:re)?solved)|(?:try|trying|how|want) to)\b|n'?t\b|\?"
)
# A change to the project itself, which is no remedy that a reader could follow.
_MERGED = re.compile(
    r"#\d|\b(?:pr|pull request|commit|anyway)\b|\b(?=[a-f]*\d)[0-9a-f]{7,40}\b|worked around"
)
_SETBACK = re.compile(
    r"\b(?:still (?!work)|same (?:error|issue|problem|result)|persists?|no luck|unfortunately"
    r"|(?:did|does)(?: ?n'?t| not) (?:help|work|fix|solve|change)|not (?:working|fixed|solved|resolved))"
)
# The reporter's account of what they did, or of what was wrong.
_REMEDY = re.compile(
    rf"\b(?:by|after|with|up) {_DOING}\b|(?:^|[-,:] ){_DOING}\b|\b(?:i|we|and|then)(?: have|'ve| just)? (?:{_DID})\b"
    rf"|\b(?:had|needed|need|have) to (?:{_DO})\b"
)
_FINDING = re.compile(
    r"\b(?:(?:solution|fix|workaround)(?: for me)?(?: (?:is|was)(?: to|:)|:)"
    r"|(?:problem|issue|cause|culprit) was(?::| (?:that|caused|due|with|in|an?|my|the)\b)"
    r"|(?<!you )(?:found|figured out) (?:the|a) (?:issue|problem|solution|cause|fix|workaround)"
    r"|figured it out|(?:it )?turn(?:s|ed) out(?! to be (?:the same|a dup))|(?:i|had) forgot(?:ten)? to)"
)
_ADVICE = re.compile(
    rf"(?:^|[,:] |\b(?:please|just|to|should|must|can|could|you|then|and|or) )(?:{_DO})\b|\btry (?!to repro|it\b|again)"
    rf"|\b(?:recommend|suggest)\w* (?:to|that|you|{_DOING})\b|\bworkaround\b|\bmake sure\b|\b(?:by|after) {_DOING}\b"
)
_REQUEST = re.compile(
    r"\b(?:provide|share|post|attach|paste|send|show)\b.{0,40}\b(?:output|logs?|details|steps|info\w*|results?)\b"
    r"|\bi(?:'ll| will) (?:try|update|add)|internal ticket|\bre-?open|(?:new|another|open an?) (?:issue|ticket)"
)
_VERDICT = re.compile(
    r"\b(?:is|are|it's)(?: currently)?(?: not|n't| no longer) (?:\w+ ){0,2}?supported\b|\b(?:do|does)(?: not|n't) "
    r"(?:\w+ )?support\b|\b(?:is|are) unsupported\b"
    r"|\b(?:is|was|been|are|were) (?:\w+ )?(?:fixed|resolved|addressed) (?:in|with|as of|since) (?:\w+ ){0,3}v?\d+\.\d"
    rf"|^(?:{_DO}) (?:\w+ ){{0,2}}<code>"
)
_HEDGE = re.compile(
    r"\b(?:if|might|may|maybe|should|will|but|although|though|while|however|think|believe)\b|\?"
)
_THANKS = re.compile(r"\b(?:thanks?|thx|you (?:were|are) right|suggest\w+)\b")
_CREDIT = re.compile(
    rf"{_THANKS.pattern}|\b(?:that|this|it) (?:\w+ )?(?:work|fix|(?:re)?solve|did the trick)"
)


@dataclass(frozen=True)
class _Post:
    comment: Comment
    by_reporter: bool

    @cached_property
    def sentences(self) -> list[str]:
        """Its author's own words in lower case, without quotations, pasted output or an email's tail."""
        text = re.split(r"(?m)^On .{5,120}wrote:", self.comment.body[:_MAX_CHARS])[0]
        text = re.sub(
            r"(?s)```.*?(?:```|\Z)|`[^`\n]+`", "<code>", re.sub(r"https?://[^\s`]+", "<link>", text)
        )
        text = re.sub(r"(?m)^[ \t]*>.*|@[\w-]+,?|[*_]", "", text).lower().replace("’", "'")
        return [each.strip()[:600] for each in re.split(r"(?<=[.!?])\s|\n", text) if each.strip()]

    def says(self, pattern: re.Pattern[str], unless: re.Pattern[str] | None = None) -> bool:
        return any(pattern.search(each) and not (unless and unless.search(each)) for each in self.sentences)

    @property
    def reports_success(self) -> bool:
        said = (each for each in self.sentences if _SUCCESS.search(each))
        return any(not (_DOUBT.search(each) or _MERGED.search(each)) for each in said) and not self.says(
            _SETBACK
        )

    @property
    def gives_solution(self) -> bool:
        """It says both that the trouble is over and what ended it, or names what was wrong."""
        if self.says(_SETBACK):
            return False
        return (self.reports_success and self.says(_REMEDY, _DOUBT)) or self.says(_FINDING, _DOUBT)

    @property
    def advises(self) -> bool:
        return not self.by_reporter and self.says(_ADVICE, _REQUEST) and not self.says(_SETBACK)


def find_answer(issue: Issue) -> str | None:
    """Return the text of the comment that solved the issue, or None if it is open or the thread leaves a doubt."""
    comment = answering_comment(issue)
    return comment.body if comment else None


def answering_comment(issue: Issue) -> Comment | None:
    if issue.state != "closed":
        return None
    end = issue.closed_at and issue.closed_at + _JUST_AFTER
    posts = [
        _Post(each, each.author == issue.author)
        for each in issue.comments
        if not (each.author_is_bot or is_marked(each.body))
        and not (end and each.created_at and each.created_at > end and each.author != issue.author)
    ]
    # Whatever came before the reporter's last complaint did not solve it.
    setbacks = [at for at, each in enumerate(posts) if each.by_reporter and each.says(_SETBACK)]
    posts = posts[setbacks[-1] + 1 :] if setbacks else posts
    found = _confirmed(posts) or _verdict(posts, issue)
    return found.comment if found else None


def _confirmed(posts: Sequence[_Post]) -> _Post | None:
    """Of the reporter's last two comments, since a longer talk after a success is about what it left unsolved."""
    for at in [at for at, each in enumerate(posts) if each.by_reporter][-2:]:
        post = posts[at]
        advice = []
        for earlier in reversed(posts[max(0, at - _REACH) : at]):
            if earlier.by_reporter:
                break
            advice += [earlier] if earlier.advises else []
        is_credited = len(advice) == 1 and post.reports_success and post.says(_CREDIT)
        if post.gives_solution:
            # Advice is written for others to follow, so it is the better of the two where both say the same.
            agrees = is_credited and post.says(_THANKS) and _names(post) & _names(advice[0])
            return advice[0] if agrees else post
        if is_credited:
            return advice[0]
    return None


def _verdict(posts: Sequence[_Post], issue: Issue) -> _Post | None:
    """As the team's last or all but last word: it is not supported, a named release fixes it, or do exactly this."""
    # An export may not say who is a maintainer. Then anyone but the reporter counts.
    roles_known = any(each.author_association != "NONE" for each in issue.comments)
    for post in reversed(posts[-2:]):
        if post.by_reporter:
            if not post.says(_THANKS) or post.reports_success or post.says(_HEDGE):
                return None
            continue
        may_rule = post.comment.author_association in MAINTAINER_ASSOCIATIONS or not roles_known
        if may_rule and post.says(_VERDICT, _HEDGE):
            return post
    return None


def _names(post: _Post) -> set[str]:
    """The versions, packages, options and variables that it mentions."""
    own = re.sub(r"(?m)^[ \t]*>.*|https?://\S+|@[\w-]+", "", post.comment.body[:_MAX_CHARS])
    return set(re.findall(r"(?<![\w.-])[a-z\d]+(?:[_.-][a-z\d]+)+", own.lower()))
