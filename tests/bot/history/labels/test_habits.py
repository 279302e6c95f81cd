from bot.history.labels.habits import Example, Habits
from bot.history.labels.summary import summarise


def after(*runs):
    habits = Habits()
    for count, example in runs:
        for _ in range(count):
            habits.observe(example)
    return habits


def named(label, place="title", *given, **fields):
    return Example({label: place}, given=given, **fields)


def test_a_team_that_leaves_most_issues_unlabelled_still_gets_the_label():
    habits = after((3, named("gfx1151", "title", "gfx1151")), (60, named("gfx1151")))

    assert habits.applies("gfx1151", "title")


def test_a_family_that_the_team_no_longer_uses_is_left_alone():
    habits = after((30, named("gfx1151", "title", "gfx1151")), (100, named("gfx1151")))

    assert not habits.applies("gfx1100", "title")
    assert habits.applies("platform: Windows", "title")


def test_a_name_for_which_the_team_chooses_another_label_is_not_followed():
    habits = after((6, named("project: hip", "title", "project: clr")))

    assert not habits.applies("project: hip", "title")
    assert habits.applies("project: clr", "title")


def test_a_faint_mention_counts_only_where_the_team_follows_it():
    assert not Habits().applies("project: miopen", "error")
    assert after((10, named("project: miopen", "error", "project: miopen"))).applies(
        "project: miopen", "error"
    )
    assert Habits().applies("O-linux", "environment")
    assert not after((10, named("O-linux", "environment"))).applies("O-linux", "environment")


def test_a_topics_word_counts_only_where_the_team_agrees():
    agreed = (12, named("A-macros", "title", "A-macros"))

    assert not Habits().applies("A-macros", "title")
    assert after(agreed).applies("A-macros", "title")
    assert not after(agreed, (4, named("A-macros", "title", "I-slow"))).applies("A-macros", "title")
    assert not after(agreed, (20, named("A-macros"))).applies("A-macros", "title")


def test_our_own_labels_teach_nothing():
    assert not after((50, named("A-macros", ours=["A-macros"]))).applies("A-macros", "title")
    assert after((200, named("gfx1151", ours=["gfx1151"]))).applies("gfx1151", "title")


def test_a_label_that_keeps_being_removed_is_off_until_the_team_applies_it_again():
    kept, removed = named("gfx1151", ours=["gfx1151"]), named("gfx1151", removed=["gfx1151"])
    given = named("gfx1151", "title", "gfx1151")

    assert after((17, kept), (3, removed)).applies("gfx1151", "title")
    assert not after((4, kept), (3, removed), (4, given)).applies("gfx1151", "title")
    assert after((4, kept), (3, removed), (5, given)).applies("gfx1151", "title")


def test_a_categorys_label_is_withheld_from_failures_that_the_team_calls_something_else():
    habits = after(
        (20, Example(category=["I-crash", "rust.ice"], given=["I-ICE"])),
        (5, Example(category=["I-crash", "segfault"], given=["I-crash"])),
    )

    assert not habits.means_category("I-crash", "rust.ice")
    assert habits.means_category("I-crash", "segfault")


def test_the_summary_says_what_is_enabled_and_why_not():
    habits = after(
        (9, named("project: clr", "title", "project: clr")),
        (1, named("project: clr", "title", "project: hip")),
        (3, Example(removed=["gfx1151"])),
    )

    records = summarise(["gfx1151", "project: clr", "unused"], habits, [])

    assert [(each.label, each.precision, each.why_not) for each in records] == [
        ("project: clr", 0.9, ""),
        ("gfx1151", 0, "Maintainers keep removing it"),
    ]
