"""How well a draft made from a cluster of issues fits that cluster, and nothing else.

    python benchmarks/draft_clusters.py EXPORT...

Every recurring, specific failure is drafted, whether or not a signature matches it already. A draft is tried on
the whole text of the issues. As a test of issues that it has not seen, each cluster of three or more is also
drafted without its issues whose number is divisible by 5, and tried on those.
"""

import sys
from collections import Counter
from collections.abc import Sequence

from bot.batch.sources.opening import read_issues
from bot.evidence.gather import gather
from bot.evidence.report import Diagnosed
from bot.history.alike import occurrence_of, posted_text
from bot.history.offers import offer_drafts
from bot.history.related.entry import identity_of
from bot.issue import Issue
from classifiers.authoring.drafting import NoDraft, draft_from_excerpts
from classifiers.identity import group
from classifiers.signatures.catalogue import Catalogue
from classifiers.signatures.checks import check_signatures


def measure(diagnosed: Sequence[tuple[Issue, Diagnosed]]) -> Counter[str]:
    failed = [(issue, best, best.diagnosis.cause) for issue, best in diagnosed if best.diagnosis.cause]
    found = [occurrence_of(issue, cause) for issue, _, cause in failed]
    texts = {issue.number: f"{issue.title}\n{posted_text(issue)}" for issue, *_ in failed}
    identities = [identity_of(best) for _, best, _ in failed]
    specific = {at for at, each in enumerate(identities) if each and each.specific}
    clusters = [
        [found[at] for at in each] for each in group(identities) if len(each) > 1 and each[0] in specific
    ]
    counts = Counter({"clusters": len(clusters)})
    for cluster in clusters:
        seen = [each for each in cluster if each.number % 5]
        try:
            draft = draft_from_excerpts([each.excerpt for each in cluster], category=cluster[0].category)
            counts["drafted"] += 1
            matched = sum(draft.matches(texts[each.number]) for each in cluster)
            counts["drafts that match 90% of their cluster"] += matched >= 0.9 * len(cluster)
            if 1 < len(seen) < len(cluster):
                draft = draft_from_excerpts([each.excerpt for each in seen], category=cluster[0].category)
                unseen = [draft.matches(texts[each.number]) for each in cluster if each not in seen]
                counts.update({"unseen issues": len(unseen), "unseen issues matched": sum(unseen)})
        except NoDraft:
            continue
    clustered = {each.number for cluster in clusters for each in cluster}
    offers = offer_drafts(clusters, [each for each in found if each.number not in clustered])
    signatures = [each.draft.signature for each in offers]
    counts.update(offered=len(offers), ready=sum(bool(each.solved_in) for each in offers))
    counts["faults in the offered, checked together"] = len(check_signatures(signatures, Catalogue([])))
    for offer in offers:
        others = [each for each in found if each.number not in offer.numbers]
        word = offer.draft.signature.steps[0].pattern.literals
        counts["issues of the offered"] += len(offer.numbers)
        counts["of which matched"] += sum(offer.draft.matches(texts[number]) for number in offer.numbers)
        counts["other issues whose cause they match"] += sum(
            offer.draft.matches(each.excerpt)
            for each in others
            if any(one in each.excerpt.lower() for one in word)
        )
    return counts


if __name__ == "__main__":
    for export in sys.argv[1:]:
        print(export, dict(measure([(each, gather(each).best) for each in read_issues(export, print)])))
