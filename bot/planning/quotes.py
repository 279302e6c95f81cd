"""Taking back what we quoted once its source is gone, where a plan would otherwise leave our comment alone.

People edit a log out, or one name in it, because it should not have been public. Nothing is stored for
this: a quote is stale if it holds a word that the reporter's posts no longer do, or if its link was removed.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote

import yaml
from markdown_it import MarkdownIt

from bot.evidence.links import find_links
from bot.issue import Comment, Issue, Memory, is_marked
from bot.planning.actions import Action, DeleteComment, EditComment
from bot.planning.comment import WITHDRAWN
from bot.planning.marker import edited_by_a_person, mark, tally_of, text_of
from bot.planning.repeats import without_stale_titles
from classifiers.text.cleaning import clean_line

REMOVED = "*A quote was removed here, because its source was.*"

_PARSER = MarkdownIt().disable("inline")
# What stands above a quote, in this release's comments and in earlier ones.
_LEAD = re.compile(r"(?:^From|, (?:at|in)) (?:line [\d,]+ of |the title)")
_CONTEXT = "<summary>Context</summary>"
_LINK = re.compile(r"\]\(<?(https?://[^\s()<>]+)>?\)")
_GUTTER = re.compile(r"(?m)^[> ] +\d+ \|")
_PLACEHOLDER = re.compile(r"\[[a-z ]+\]|<[a-z ]+>")
# What a draft's example shows in place of personal details.
_STAND_IN = re.compile(r"(?:user@)?example\.com|\buser\b|/path(?:/to)?\b|192\.0\.2\.1")
_LEARN = re.compile(r"(?i)/buildmedic learn\W+line\b")
_WORD = re.compile(r"[^\W_](?:[\w.@-]*[^\W_])?")


@dataclass(frozen=True, slots=True)
class _Quote:
    text: str
    # The linked log that it is from. None for the issue's own text.
    url: str | None


class Sources:
    """What the reporter's posts hold now."""

    def __init__(self, issue: Issue) -> None:
        self._issue = issue

    @cached_property
    def links(self) -> list[str]:
        return [link.source.url for link in find_links(self._issue)]

    @cached_property
    def _text(self) -> str:
        issue = self._issue
        own = (
            each.body for each in issue.comments if each.author == issue.author and not is_marked(each.body)
        )
        text = "\n".join([issue.title, issue.body, *own])
        return "\n".join([text, *map(clean_line, text.splitlines())])

    def lacking(self, text: str) -> list[str]:
        """Return the words of a quote that no post holds. Shortening and masking leave only parts of words."""
        words = _WORD.findall(_PLACEHOLDER.sub(" ", _GUTTER.sub("", text)))
        return [word for word in dict.fromkeys(words) if word not in self._text]

    def lost(self, quote: _Quote) -> bool:
        if quote.url is None:
            return bool(self.lacking(quote.text))
        return not any(_is_within(quote.url, link) for link in self.links)


def withdraw_quotes(
    comment: Comment, issue: Issue, memory: Memory, title_of: Callable[[int], str], *, may_return: bool
) -> Action | None:
    """Return the write that takes stale quotes out of our comment, if it has any.

    Unless a diagnosis `may_return` to it, the comment is deleted, and with it the history of its edits.
    What a person wrote in it stays. Where only another issue's title is stale, only that title goes.
    """
    marker, _, text = re.sub(r"\r\n?", "\n", comment.body).partition("\n")
    scrubbed = without_stale_quotes(text, issue)
    if edited_by_a_person(comment):
        scrubbed = without_stale_titles(scrubbed, title_of)
        return EditComment(comment.id, f"{marker}\n{scrubbed}") if scrubbed != text else None
    if scrubbed != text:
        body = mark(WITHDRAWN, memory, tally_of(comment))
        return EditComment(comment.id, body) if may_return else DeleteComment(comment.id)
    kept = without_stale_titles(text_of(comment), title_of)
    return (
        EditComment(comment.id, mark(kept, memory, tally_of(comment))) if kept != text_of(comment) else None
    )


def without_stale_quotes(text: str, issue: Issue, original: str = "") -> str:
    """Where a person has rewritten our text, the `original` still shows which of its blocks are quotes."""
    sources = Sources(issue)
    stale = {quote.text for each in (text, original) for quote in _quotes(each) if sources.lost(quote)}
    if not stale:
        return text
    lines = text.split("\n")
    for token in reversed(_PARSER.parse(text)):
        if token.type == "fence" and token.map and token.content in stale:
            lines[slice(*token.map)] = [REMOVED]
    # A title or a fix repeats names from the quoted line. Plain words are as likely to be our own.
    names = {word for quote in stale for word in sources.lacking(quote) if _is_name(word)}
    return _WORD.sub(lambda found: "…" if found[0] in names else found[0], "\n".join(lines))


def has_stale_draft(reply: Comment, issue: Issue) -> bool:
    """A drafted signature holds the failing line as its example, but does not say which log that is from."""
    sources = Sources(issue)
    drafts = (token.content for token in _PARSER.parse(reply.body) if token.info == "yaml")
    examples = [example for draft in drafts for example in _examples(draft)]
    # A maintainer may have given the line with the command.
    given = " ".join(
        each.body for each in issue.comments if _LEARN.search(each.body) and not is_marked(each.body)
    )
    lacking = (word for each in examples for word in sources.lacking(_STAND_IN.sub(" ", each)))
    return any(word not in given for word in lacking) and not sources.links


def _examples(draft: str) -> list[str]:
    try:
        return [str(line) for each in yaml.safe_load(draft) for line in each["examples"]["match"]]
    except (yaml.YAMLError, TypeError, KeyError):  # a person has edited it
        return []


def _quotes(body: str) -> Iterator[_Quote]:
    above, first_url = "", None
    for token in _PARSER.parse(body):
        if token.type == "fence":
            if lead := _LEAD.search(above):
                link = _LINK.search(above, lead.end())
                url = link[1] if link and "#issuecomment-" not in link[1] else None
                first_url = url if lead.start() == 0 else first_url
                yield _Quote(token.content, url)
            elif _CONTEXT in above:
                yield _Quote(token.content, first_url)
            above = ""
        elif token.content:
            above = token.content


def _is_within(url: str, link: str) -> bool:
    """A link may be to a whole run or gist, and the quote from one of its jobs or files."""
    quoted, linked = (re.sub(r"/attempts/\d+", "", unquote(each)) for each in (url, link))
    return bool(re.match(re.escape(linked) + "(?:$|[/#-])", quoted))


def _is_name(word: str) -> bool:
    return len(word) > 3 and not word.isalpha()
