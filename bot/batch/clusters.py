"""Failures grouped by their identity, and the signatures that would cover the largest groups."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.batch.run import Triaged
from bot.history.alike import occurrence_of
from bot.history.offers import Occurrence, offer_drafts
from bot.issue import Issue
from classifiers.authoring.drafting import excerpt_of
from classifiers.diagnosis import Finding
from classifiers.identity import Identity, group

_MIN_DRAFT_CONFIDENCE = 0.4


@dataclass(slots=True)
class Cluster:
    # The selected issues with this failure, and the closed ones that the filters left out.
    members: list[tuple[Triaged, Finding]] = field(default_factory=list)
    draft: str | None = None
    # The number of the issue whose answer is the draft's fix, and that comment's address if it is known.
    solved_in: tuple[int, str] | None = None

    @property
    def open_count(self) -> int:
        return sum(each.issue.state == "open" for each, _ in self.members)

    @property
    def identity(self) -> Identity:
        """The commonest spelling."""
        return Counter(each.identity for each, _ in self.members if each.identity).most_common(1)[0][0]

    @property
    def wants_signature(self) -> bool:
        """A signature for a generic error would match anything, and one for a doubtful line may match no failure."""
        causes = [cause for _, cause in self.members]
        is_believed = any(cause.confidence >= _MIN_DRAFT_CONFIDENCE for cause in causes)
        return self.identity.specific and is_believed and not any(cause.signature for cause in causes)


def find_clusters(results: Iterable[Triaged]) -> list[Cluster]:
    """Return them ranked by open issues, then by all issues, then newest first."""
    failures: dict[str, list[tuple[Triaged, Finding]]] = defaultdict(list)
    for each in sorted(results, key=lambda each: each.issue.number):
        if (cause := each.best.diagnosis.cause) and (each.selected or each.issue.state == "closed"):
            failures[each.issue.repository].append((each, cause))
    clusters = []
    for members in failures.values():
        identities = [each.identity for each, _ in members]
        clusters += [Cluster([members[place] for place in places]) for places in group(identities)]
        # A bare symptom is the same as nothing else.
        clusters += [Cluster([each]) for each in members if each[0].identity and not each[0].identity.key]
    return sorted(
        (cluster for cluster in clusters if any(each.selected for each, _ in cluster.members)),
        key=lambda each: (-each.open_count, -len(each.members), -each.members[-1][0].issue.number),
    )


def draft_signatures(clusters: Sequence[Cluster], issues: Iterable[Issue]) -> None:
    """Give a draft to the clusters that no signature matches: first those that were solved, then the largest."""
    threads = {(issue.repository, issue.number): issue for issue in issues}
    repositories: dict[str, list[Cluster]] = defaultdict(list)
    for cluster in clusters:
        repositories[cluster.members[0][0].issue.repository].append(cluster)
    for name, own in repositories.items():
        wanting = {each.members[0][0].issue.number: each for each in own if each.wants_signature}
        failures = [
            [occurrence_of(threads[name, each.issue.number], cause) for each, cause in cluster.members]
            for cluster in wanting.values()
        ]
        others = [
            Occurrence(each.issue.number, excerpt_of(cause))
            for cluster in own
            if not cluster.wants_signature
            for each, cause in cluster.members
        ]
        for offer in offer_drafts(failures, others):
            cluster = wanting[offer.numbers[0]]
            cluster.draft, cluster.solved_in = offer.draft.yaml, offer.solved_in
