from bot.history.offers import Occurrence, offer_drafts

LEASE = "acme: the widget daemon refused lease {}, giving up"
RING = "acme: cannot map ring {} of the frobnicator"


def failure(line, *numbers, **last):
    found = [Occurrence(number, line.format(number), "driver") for number in numbers]
    return [*found[:-1], Occurrence(numbers[-1], found[-1].excerpt, "driver", **last)]


def test_a_solved_failure_comes_first_with_its_answer_and_source():
    url = "https://github.com/acme/widgets/issues/5#issuecomment-9"
    solved = failure(RING, 4, 5, answer="Hi @kim, thanks for reaching out. Load `ringd`.", answer_url=url)

    ready, other = offer_drafts([failure(LEASE, 1, 2, 3), solved])

    assert (ready.numbers, ready.matched, ready.solved_in) == ((4, 5), 2, (5, url))
    assert "fix: Load `ringd`.\n" in ready.draft.yaml and ready.draft.yaml.startswith(
        f"# The fix is taken from {url}"
    )
    assert (other.numbers, other.solved_in) == ((1, 2, 3), None)


def test_of_two_drafts_that_would_clash_only_the_larger_is_offered():
    (offer,) = offer_drafts([failure(f"{LEASE} at once", 9), failure(LEASE, 1, 2, 3)])

    assert offer.numbers == (1, 2, 3)


def test_a_draft_that_would_take_other_failures_is_withheld():
    assert offer_drafts([failure(LEASE, 1, 2)], failure(f"{LEASE} for lack of seats", 3, 4)) == []


def test_of_several_answers_the_fix_is_one_that_others_agree_with():
    answers = ["Join the render group.", "Add yourself to the render group.", "Replace your motherboard."]

    (offer,) = offer_drafts(
        [[Occurrence(at, RING.format(at), answer=each) for at, each in enumerate(answers, 1)]]
    )

    assert "render group" in offer.draft.yaml
