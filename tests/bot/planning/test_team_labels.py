"""The labels that a plan takes from the repository's own, with no history unless a test gives one."""

import pytest

from bot.evidence.gather import gather
from bot.history.labels.habits import Example, Habits
from bot.issue import Event, Issue, Memory
from bot.planning.actions import AddLabels, CreateLabel, RemoveLabel
from bot.planning.plan import Context, plan, preview
from bot.repository.settings import RepositorySettings
from tests.helpers import fenced

LABELS = (
    "gfx1151", "gfx110X-all", "gfx110X-dgpu", "gfx94X-dcgpu", "gfx1152", "gfx1153", "sm_120", "ROCm 6.3.0", "ROCm 6.3",
    "ROCm 6.4", "fixed in: ROCm 7.0", "platform: Windows", "OS/Linux", "O-macos", "Debian", "needs: android",
    "AMD Radeon RX 7900 XT", "AMD Radeon RX 7900 XTX", "rx 7900xtx", "High", "N/A", "component: solver",
    "project: miopen", "project: amdsmi", "project: hip", "project: hip-tests", "ecosystem: PyTorch",
    "ecosystem: llama.cpp", "module: build", "area/docs", "A-macros", "bug",
)  # fmt: skip
CRASH = fenced("$ ./app", "Segmentation fault (core dumped)")
UNDECLARED = fenced("$ make", "a.c:3:5: error: use of undeclared identifier 'x'")


def labels_of(title="", body="", labels=LABELS, **options):
    issue = Issue(title=title, body=body)
    return set(preview(gather(issue), issue=issue, repository_labels=labels, **options).labels)


def form(**answers):
    return "".join(f"### {name.replace('_', ' ')}\n\n{answer}\n\n" for name, answer in answers.items())


@pytest.mark.parametrize(
    ("title", "labels"),
    [
        ("Nightly fails on gfx110X-all, gfx1151,gfx94x", {"gfx110X-all", "gfx1151", "gfx94X-dcgpu"}),
        ("gfx110X-dgpu wheels are missing", {"gfx110X-dgpu"}),
        ("Wrong results on GFX1101 and an MI300X", {"gfx110X-all", "gfx94X-dcgpu"}),
        ("Nothing is published for gfx1152/1153", {"gfx1152", "gfx1153"}),
        ("Runner `windows-gfx110X-gpu-3` is stuck", {"platform: Windows", "gfx110X-all"}),
        ("Slow on Strix Halo", {"gfx1151"}),
        ("No kernels for my RTX 5090", {"sm_120"}),
        ("[MIOpen] `amd-smi` and llama.cpp", {"project: miopen", "project: amdsmi", "ecosystem: llama.cpp"}),
        ("torch raises miopenStatusUnknown", {"ecosystem: PyTorch", "project: miopen"}),
        ("Shard hip-tests", {"project: hip-tests"}),
        ("hipBLAS is slow to ship", set()),
        ("Fails on Windows, works on Linux", {"platform: Windows"}),
        ("Works on Linux but not on Windows", {"platform: Windows"}),
        ("Does not work on OS X", {"O-macos"}),
        ("Hangs on Ubuntu 24.04", {"OS/Linux"}),
        ("Sliding windows are slow on Android", set()),
        ("The build of macros has a bug in its docs", set()),
        ("[docs] build: a typo", {"area/docs", "module: build"}),
    ],
)
def test_a_title_gets_the_labels_of_the_things_that_it_names(title, labels):
    assert labels_of(title) == labels


@pytest.mark.parametrize(
    ("body", "labels"),
    [
        (form(ROCm_Version="6.3.0"), {"ROCm 6.3.0"}),
        (form(ROCm_Version="6.4.1"), {"ROCm 6.4"}),
        (form(ROCm_Version="ROCm 6.3.0, ROCm 6.4"), {"ROCm 6.3.0", "ROCm 6.4"}),
        (form(ROCm_Version="7.0"), set()),
        (form(Operating_System="Ubuntu 24.04"), {"OS/Linux"}),
        (form(GPU="7900XTX"), {"AMD Radeon RX 7900 XTX", "gfx110X-all"}),
        (form(GPU="gfx942, Radeon 8060S"), {"gfx94X-dcgpu", "gfx1151"}),
        (form(Component="Solver", Priority="High", GPU="N/A"), {"component: solver"}),
        ("**Platforms:** `Windows, Linux`", {"platform: Windows", "OS/Linux"}),
        ("<!--\nOS: Windows\n-->\nI also have MIOpen installed.", set()),
        (fenced("cmake -DTARGETS=gfx942;gfx1100;gfx1151", "cd /home/me/src"), set()),
    ],
)
def test_a_body_gets_the_labels_of_what_it_states(body, labels):
    assert labels_of(body=body) == labels


def test_a_systems_release_is_a_version():
    body = form(Operating_System="Ubuntu 22.04.4 LTS")

    assert labels_of(body=body, labels=("os: Ubuntu 22.04", "os: Ubuntu 24.04")) == {"os: Ubuntu 22.04"}


def test_a_hyphenated_phrase_is_no_component():
    assert labels_of("Scaling down is slow", labels=("service-down", "tool-clippy")) == set()


def test_an_integrated_gpu_is_not_of_the_discrete_family():
    assert labels_of("Hangs on gfx1103", labels=("gfx110X-dgpu",)) == set()


def test_each_kind_of_label_can_be_turned_off():
    def with_settings(**settings):
        return labels_of("On gfx1151", learned_labels=("A-macros",), settings=RepositorySettings(**settings))

    assert with_settings(fact_labels=False) == {"A-macros"}
    assert with_settings(learned_labels=False) == {"gfx1151"}


@pytest.mark.parametrize(
    ("body", "labels", "expected"),
    [
        (CRASH, ("C-crash",), "C-crash"),
        (CRASH, ("💥 Crash", "bug"), "💥 Crash"),
        (CRASH, ("I-crash", "crash"), "crash"),
        (CRASH, ("component: crash", "crash-reporter", "status: crash"), "crash"),
        (UNDECLARED, ("type: build error", "area/build"), "type: build error"),
        (UNDECLARED, ("kind/build-failure", "kind/compile-errors"), "kind/compile-errors"),
    ],
)
def test_the_repositorys_own_label_for_a_category_is_used_and_no_twin_is_created(body, labels, expected):
    issue = Issue(body=body)

    planned = preview(
        gather(issue), issue=issue, repository_labels=labels, settings=RepositorySettings(ask_for_info=False)
    )

    assert planned.labels == (expected,)
    assert any(isinstance(each, CreateLabel) for each in planned.actions) == (expected not in labels)


def test_the_settings_choice_of_a_categorys_label_goes_first():
    settings = RepositorySettings(labels={"compile-error": "red"})

    assert labels_of(body=UNDECLARED, labels=("build error",), settings=settings) == {"red"}


@pytest.mark.parametrize(
    ("title", "actions"),
    [("On gfx1151", ()), ("On gfx1152", (AddLabels(("gfx1152",)), RemoveLabel("gfx1151")))],
)
def test_new_training_takes_back_no_label_but_an_edit_does(title, actions):
    ours, habits = ("gfx1151", "A-macros"), Habits(learnable=frozenset({"A-macros"}))
    for _ in range(3):
        habits.observe(Example(removed=ours))
    issue = Issue(
        title=title, labels=ours, events=tuple(Event("labeled", "buildmedic[bot]", each) for each in ours)
    )
    context = Context(memory=Memory(labels=ours), repository_labels=LABELS, habits=habits)

    assert plan(issue, gather(issue), RepositorySettings(), context).actions == actions
