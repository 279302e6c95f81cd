"""Finding `/buildmedic` commands in an issue's comments, and telling which are still to be run."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING

from markdown_it import MarkdownIt
from markdown_it.token import Token

from bot.issue import Comment, Issue, is_marked

if TYPE_CHECKING:
    from bot.github.issues import Issues

COMMANDING_ROLES = frozenset({"triage", "write", "maintain", "admin"})
# Left on a command that has run, so that deleting our reply does not make it run again.
DONE_REACTION = "rocket"
# Left, where nothing else keeps a record, on a command whose author had no role when they gave it.
IGNORED_REACTION = "confused"
# Without a record, a command whose own event was dropped is still run for this long.
_FRESH = timedelta(hours=1)
_MAX_MARKS = 10

# Links and emphasis decide nothing here, and are the slow part on hostile text.
_PARSER = MarkdownIt().disable(["link", "image", "emphasis"])
_COMMAND = re.compile(r"(?im)^[^\S\n]{0,3}/buildmedic(?!\S)[^\S\n]*([a-z]{0,20})")
_QUOTING_TAG = re.compile(r"(?i)<(/?)(?:blockquote|pre|code)\b")
_REPLY = re.compile(r"<!-- buildmedic:reply v1 (\d{1,20}) ([a-z]+) -->")


@dataclass(frozen=True, slots=True)
class Command:
    comment_id: int
    verb: str  # retry, wrong, learn, duplicate, unmute, or help for anything else
    argument: str = ""


@dataclass(frozen=True, slots=True)
class Trigger:
    """The event that started a run which keeps no record."""

    # The comment whose creation it reports, if any.
    comment_id: int | None = None

    def covers(self, comment: Comment) -> bool:
        now = datetime.now(UTC)
        return comment.id == self.comment_id or now - (comment.created_at or now) < _FRESH


@dataclass(frozen=True, slots=True)
class Commands:
    """The commands that the store has no record of, oldest first."""

    to_run: tuple[Command, ...] = ()
    # Our reply or reaction shows that these have run.
    ran: tuple[Command, ...] = ()
    # From people who may not command.
    ignored: tuple[Command, ...] = ()
    # Those of them that need our reaction, to stay ignored if their author gains a role.
    to_mark: tuple[Command, ...] = ()

    def muted(self, before: bool) -> bool:
        """Whether triage is withdrawn once they have all run."""
        switches = [each for each in (*self.ran, *self.to_run) if each.verb in ("wrong", "retry")]
        return max(switches, key=lambda each: each.comment_id).verb == "wrong" if switches else before

    def asks(self, verb: str) -> bool:
        return any(each.verb == verb for each in self.to_run)


def may_hold_command(body: str | None) -> bool:
    """A quick test that never misses a command."""
    return bool(body and not is_marked(body) and _COMMAND.search(body))


def parse_command(comment: Comment) -> Command | None:
    """Return the first command that starts a line of a plain paragraph. Its argument is all that follows."""
    if not may_hold_command(comment.body):
        return None
    lines = re.split(r"\r\n?|\n", comment.body)
    for verb, span in _spoken_verbs(_PARSER.parse(comment.body)):
        for number in span:
            if (found := _COMMAND.match(lines[number])) and found[1] == verb:
                argument = "\n".join([lines[number][found.end() :].lstrip(":"), *lines[number + 1 :]]).strip()
                known = verb.lower() in ("retry", "wrong", "learn", "duplicate", "unmute")
                return Command(comment.id, verb.lower() if known else "help", argument)
    return None


def _spoken_verbs(blocks: list[Token]) -> Iterator[tuple[str, range]]:
    """Yield each command outside quotes and code, with its paragraph's lines."""
    open_tags = 0
    for index, block in enumerate(blocks):
        is_plain = block.level == 1 and blocks[index - 1].type == "paragraph_open"
        starts_line = True
        for token in block.children or [block]:
            if token.type in ("html_block", "html_inline"):
                for closing in _QUOTING_TAG.findall(token.content):
                    open_tags = max(0, open_tags + (-1 if closing else 1))
            found = _COMMAND.match(token.content) if token.type == "text" else None
            if found and is_plain and starts_line and not open_tags and block.map:
                yield found[1], range(*block.map)
            starts_line = token.type in ("softbreak", "hardbreak")


def mark_reply(command: Command, text: str) -> str:
    return f"<!-- buildmedic:reply v1 {command.comment_id} {command.verb} -->\n{text}"


def our_replies(issue: Issue, login: str) -> dict[Command, list[Comment]]:
    replies: dict[Command, list[Comment]] = {}
    for comment in issue.comments:
        if comment.author.lower() == login.lower() and (found := _REPLY.match(comment.body)):
            replies.setdefault(Command(int(found[1]), found[2]), []).append(comment)
    return replies


def find_commands(
    issues: "Issues", issue: Issue, login: str, handled: Collection[int], trigger: Trigger | None = None
) -> Commands:
    """GitHub tells only a person's present role, so a command that was once ignored must stay so."""

    def has(command: Command, reaction: str) -> bool:
        return login.lower() in map(str.lower, issues.reactors(command.comment_id, reaction))

    ran = {each.comment_id: each for each in our_replies(issue, login) if each.comment_id not in handled}
    to_run: list[Command] = []
    ignored: list[Command] = []
    fresh: list[Command] = []
    role_of = cache(issues.role)
    for comment in issue.comments:
        if comment.id in handled or comment.id in ran or not (command := parse_command(comment)):
            continue
        if role_of(comment.author) not in COMMANDING_ROLES:
            ignored.append(command)
            if trigger and trigger.covers(comment):
                fresh.append(command)
        elif has(command, DONE_REACTION):
            ran[comment.id] = command
        elif trigger and (not trigger.covers(comment) or has(command, IGNORED_REACTION)):
            ignored.append(command)
        else:
            to_run.append(command)
    to_mark = tuple(each for each in fresh[-_MAX_MARKS:] if not has(each, IGNORED_REACTION))
    return Commands(tuple(to_run), tuple(ran.values()), tuple(ignored), to_mark)
