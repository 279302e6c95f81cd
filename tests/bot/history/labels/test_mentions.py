import random

from bot.evidence.report import Report
from bot.history.labels.meanings import category_label
from bot.history.labels.mentions import find_mentions
from bot.issue import Issue

PIECES = (
    "gfx", "1151", "110X", "-all", "sm_", "os", "O", "project", "miopen", "Windows", "ROCm", "6.3", "MI300X", "crash",
    ":", "/", "-", " ", "[", "]", "(", "\r\n", "```", "<!--", "GPU: ", "💥", "İ", "\ud800", "works on ", "\\",
)  # fmt: skip


def test_any_label_and_any_text_give_only_labels_that_exist():
    chance, found = random.Random(0), 0

    def text(most):
        return "".join(chance.choices(PIECES, k=chance.randint(0, most)))

    for _ in range(200):
        labels = tuple(text(4) for _ in range(30))
        mentions = find_mentions(labels, Issue(title=text(15), body=text(60)), Report())

        assert {*mentions, category_label("crash", labels)} <= {*labels, None}
        found += len(mentions)
    assert found > 50


def test_a_faint_mention_yields_to_a_plain_one_of_its_family():
    labels = ("project: miopen", "project: rocblas", "ecosystem: JAX")
    issue = Issue(title="MIOpen is slow", body="I compared it to rocBLAS, from JAX.")

    assert find_mentions(labels, issue, Report()) == {"project: miopen": "title", "ecosystem: JAX": "text"}
