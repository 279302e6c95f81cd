"""Finding the other reports of an issue's failure, so that a draft is made from them all."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.evidence.gather import gather
from bot.evidence.report import Diagnosed, reporter_posts
from bot.github.errors import GitHubError, Gone
from bot.github.payloads import issue_from_json, repository_name
from bot.history.answers import answering_comment
from bot.history.offers import Occurrence
from bot.history.related.entry import identity_of
from bot.issue import Issue
from classifiers.authoring.drafting import excerpt_of
from classifiers.diagnosis import Finding
from classifiers.identity import same_failure
from classifiers.identity.errors import telling_words

if TYPE_CHECKING:  # PyGithub is slow to import
    from bot.github.issues import Issues

_MAX_HITS = 20


def answered(issue: Issue) -> Occurrence:
    """The issue's answer, if it has one, without its failure."""
    answer = answering_comment(issue)
    return (
        Occurrence(issue.number, answer=answer.body, answer_url=answer.url)
        if answer
        else Occurrence(issue.number)
    )


def occurrence_of(issue: Issue, cause: Finding) -> Occurrence:
    return replace(answered(issue), excerpt=excerpt_of(cause), category=cause.category)


def posted_text(issue: Issue) -> str:
    return "\n".join(text for _, text in reporter_posts(issue))


def same_among(failure: Diagnosed, others: Iterable[Issue]) -> list[Occurrence]:
    """Those of the issues that have the failure's identity in their own text. Linked logs are not read."""
    identity = identity_of(failure)
    words = telling_words(identity.error) if identity and identity.specific else set()
    found = []
    for issue in others if words else ():
        # Diagnosing costs a hundred times as much as this look.
        text = f"{issue.title}\n{posted_text(issue)}".lower()
        if sum(word in text for word in words) >= min(3, len(words) / 2):
            best = gather(issue).best
            if best.diagnosis.cause and same_failure(identity, identity_of(best)):
                found.append(occurrence_of(issue, best.diagnosis.cause))
    return found


def read_numbered(issues: "Issues", numbers: Iterable[int]) -> Iterator[Issue]:
    """With their comments. One that was deleted or transferred is passed over."""
    for number in numbers:
        try:
            data = issues.get(number)
            comments = issues.comments(number) if data.get("comments") else ()
        except Gone:
            continue
        yield replace(issue_from_json(data, repository=issues.repository), comments=comments)


def search_numbers(issues: "Issues", failure: Diagnosed) -> list[int]:
    """Where there is no index, the issues in which GitHub's search finds the error's longest words."""
    identity = identity_of(failure)
    words = telling_words(identity.error) if identity and identity.specific else set()
    # Only letters go into the query, so that an issue's text cannot add a qualifier.
    longest = sorted(filter(str.isalpha, words), key=lambda word: (-len(word), word))[:3]
    if not longest:
        return []
    query = f"repo:{issues.repository} is:issue in:title,body " + " ".join(
        f'"{each[:50]}"' for each in longest
    )
    try:
        hits = issues.client.get("/search/issues", q=query, per_page=_MAX_HITS)["items"]
    except GitHubError:  # search has a small allowance of its own, and one report still gives a draft
        return []
    return [each["number"] for each in hits if repository_name(each).lower() == issues.repository.lower()]
