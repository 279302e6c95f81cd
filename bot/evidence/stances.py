"""What a reporter's later post says of the errors in it. Most such errors are met on a side road."""

import re
from enum import Enum, auto
from itertools import pairwise

from bot.evidence.report import Diagnosed
from bot.issue import Comment, Issue, is_marked
from classifiers.diagnosis import Diagnosis

_MAX_WORDS_CHARS = 5_000
_MIN_QUOTED_CHARS = 20
_ERROR = r"(?:error|issue|problem|failure|crash|exception|bug)"
_FIXED = r"(?:fixed|solved|resolved)"
_SOLVED = re.compile(
    rf"\b(?:that|this|which|it) (?:has |seems to have )?{_FIXED} (?:it|this|the|my)\b"
    rf"|\w {_FIXED} (?:it|(?:the|my|this) (?:\w+ )?{_ERROR})\b"
    rf"|\b(?:{_ERROR}s?|it|this)(?:'s| is| was| has been| (?:seems|appears)(?: to be)?)? (?:now )?(?:{_FIXED}|gone)\b"
    r"|\b(?:it|that|this|everything|all) (?:now works|(?:works|is working|builds|compiles)(?: \w+)? now)"
    r"|\bnow (?:it|everything) (?:works|is working|builds|compiles)"
    r"|\b(?:that|this) (?:worked(?! \w+er\b)|did the trick)"
    r"|\b(?:it|this) (?:(?:finally )?work(?:s|ed)(?: fine| again)?(?:[,.!]|$)"
    r"|started working|finally (?:runs|builds))"
    r"|\bnow (?:\S+ ){1,2}(?:works|seems to work)|\bseems to work now|\bconfirm (?:that )?(?:it|this) works"
    r"|\bgot it (?:working|to work)|\bfound (?:a|the) (?:working )?(?:solution|fix)"
    rf"|^\W*(?:(?:edit|update)\W+)?(?:{_FIXED}|never ?mind|works now)(?: by .*)?\W*$"
)
_CLOSING = re.compile(
    r"\b(?:(?:i'll|i will|you can|we can|feel free to) close|i'm closing|^closing) (?:it|this|the issue)\b"
    r"(?![^.]*\b(?:if|when|once|after)\b)|\b(?:this|it|issue) (?:can|may) be closed"
    r"|\bmark (?:\w+ ){1,2}as (?:re)?solved"
)
# Every match of the two above holds one of these, which are several times quicker to look for.
_SOLVED_HINT = re.compile("fix|sol[vu]|gone|work|builds|compiles|runs|trick|mind|clos")
# A sentence that asks, wishes, denies or objects claims nothing.
_DOUBT = re.compile(
    r"\?|n't\b|\b(?:not|never(?! ?mind)|if|when|once|until|whether|hope\w*|thought|will|would|should|but"
    r"|says?|said|none|nothing|neither|next|upcoming)\b"
)
_NEW = re.compile(
    rf"\b(?:new|different|another|next|second) (?:\w+ )?{_ERROR}\b|\bthe {_ERROR} (?:has )?changed"
    r"|\bnow,? (?:[\w']+ ){0,3}?(?:gets?|getting|hit\w*|fail\w*|crash\w*|stops?|says|errors?|unable|stuck|throws?)\b"
    r"|\b(?:gets?|getting|fails?|crashes|error is) (?:\w+ ){0,3}now\b"
    r"|\b(?:got|gets?|moved) (?:\w+ ){0,2}(?:further|past)\b"
)
_FILED_ELSEWHERE = re.compile(
    rf"\b(?:(?:open|fil|creat|rais)\w*|from|in) (?:an? )?(?:new|different|another|second) {_ERROR}"
)
_SAME = re.compile(
    rf"\bsame (?:\w+ )?(?:{_ERROR}|result|thing)|\b{_ERROR} (?:persists|remains|is back|came back|is still)"
    r"|\bstill (?:\w+ ){0,2}(?:get|fail|crash|see|happen|occur|encounter|hav|broken|not work|doesn't)"
)
_WHOLE_LOG = re.compile(
    r"\b(?:full|complete|whole|entire|build|error|verbose) (?:\w+ )?(?:logs?|output|trace\w*|error)\b"
    r"|\b(?:here(?:'s| is| are)|attach\w*) (?:\w+ ){0,2}logs?\b|\w\.log\b|\b(?:stack ?trace|traceback|backtrace)\b"
)
_ASKS_FOR_A_COMMAND = re.compile(
    r"\b(?:outputs?|results?) (?:of|from|for) (?!(?:the|your) (?:build|fail))|`[^`\n]{1,80}` outputs?\b"
    r"|\b(?:you|please|just|also) (?:\w+ )?(?:run|execute|check)\b[^.?]{0,60}[`\"]|(?:^|[.!?] )run `"
    r"|\bwhat does \S[^.?]{0,60} (?:say|show|print|give|return|output)"
)
_SOMEONE_ELSES = re.compile(
    r"\b(?:some(?:one|body)(?: else)?|(?:another|other) (?:user|people|person)s?|a colleague) "
    r"(?:\w+ ){0,2}(?:report|post|got|get|ha[ds]|saw|see|hit)"
    r"|\bsimilar (?:\w+ )?(?:issue|report)s? (?:\w+ )?(?:reported|here|in #)"
)
_SOLVED_MARK = re.compile(
    rf"(?im)[\[(](?:re)?solved[\])]|^\W{{0,4}}(?:edit|update)\W{{1,4}}"
    rf"(?:I )?(?:{_FIXED}\b(?! in)|got it (?:to work|working))"
)


class Stance(Enum):
    NEW_PROBLEM = auto()  # "That helped, but now I get ..."
    SAME_PROBLEM = auto()  # "Still the same", or "here is the whole log".
    UNSAID = auto()  # Its error counts only while the thread has no other.
    ASIDE = auto()  # A command that was asked for, another person's error, or an experiment along the way.
    SOLVED = auto()


def stance_of(issue: Issue, text: str, post: Diagnosed) -> Stance:
    """Judge a follow-up by the reporter's own words in it, and by what it answers."""
    words = _own_words(text, post.diagnosis)
    if _SAME.search(words):
        return Stance.SAME_PROBLEM
    if _NEW.search(_FILED_ELSEWHERE.sub("", words)):
        return Stance.NEW_PROBLEM
    if any(map(_says_solved, re.split(r"(?<=[.!?])\s+|\n", words))):
        return Stance.SOLVED
    earlier = issue.comments[: post.source.post - 1]
    request = _unanswered_words(issue, earlier)
    if _ASKS_FOR_A_COMMAND.search(request) or _is_someone_elses(issue, earlier, post.diagnosis, words):
        return Stance.ASIDE
    if _WHOLE_LOG.search(f"{request}\n{words}"):
        return Stance.SAME_PROBLEM
    return Stance.ASIDE if _is_under_way(issue, earlier) else Stance.UNSAID


def is_marked_solved(issue: Issue) -> bool:
    """People edit `[SOLVED]` into a title, and `Edit: fixed by ...` into a body."""
    return bool(_SOLVED_MARK.search(f"{issue.title}\n{issue.body[:_MAX_WORDS_CHARS]}\n{issue.body[-500:]}"))


def _says_solved(sentence: str) -> bool:
    if not _SOLVED_HINT.search(sentence):
        return False
    if _CLOSING.search(sentence):
        return "?" not in sentence
    return bool(_SOLVED.search(sentence)) and not _DOUBT.search(sentence)


def _own_words(text: str, diagnosis: Diagnosis) -> str:
    logged = {n for span in diagnosis.logs if span.end > span.start for n in range(span.start, span.end + 1)}
    lines = enumerate(text.split("\n"), 1)
    return _plain("\n".join(line for number, line in lines if number not in logged))


def _plain(text: str) -> str:
    own = (line.strip() for line in text.split("\n") if not line.lstrip().startswith(">"))
    return "\n".join(filter(None, own))[:_MAX_WORDS_CHARS].lower().replace("’", "'")


def _unanswered_words(issue: Issue, earlier: tuple[Comment, ...]) -> str:
    """What other people have written since the reporter last did. What we ask for ourselves is the failure."""
    start = max((place for place, each in enumerate(earlier, 1) if each.author == issue.author), default=0)
    return "\n".join(_plain(each.body) for each in earlier[start:][-3:] if not is_marked(each.body))


def _is_under_way(issue: Issue, earlier: tuple[Comment, ...]) -> bool:
    """Whether the reporter has answered another person before. By then they are trying things out."""
    by_reporter = (each.author == issue.author for each in earlier if not is_marked(each.body))
    return (False, True) in pairwise(by_reporter)


def _is_someone_elses(issue: Issue, earlier: tuple[Comment, ...], diagnosis: Diagnosis, words: str) -> bool:
    if diagnosis.cause is None:
        return False
    end = diagnosis.cause.text[-80:]
    others = (each.body for each in earlier if each.author != issue.author and not is_marked(each.body))
    is_repeated = len(end) >= _MIN_QUOTED_CHARS and any(end in body for body in others)
    return is_repeated or bool(_SOMEONE_ELSES.search(words))
