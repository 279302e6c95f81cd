import pytest

from bot.planning.fact_labels import fact_labels

LABELS = [
    "gfx1151", "gfx1100", "ROCm 6.3.0", "ROCm 6.3", "ROCm 6.4", "fixed in: ROCm 7.0", "platform: Windows", "OS/Linux",
    "Debian", "AMD Radeon RX 7900 XT", "AMD Radeon RX 7900 XTX", "rx 7900xtx", "High", "N/A", "component: solver",
]  # fmt: skip


@pytest.mark.parametrize(
    ("facts", "form", "labels"),
    [
        ({"gfx": "gfx1151", "platform": "windows"}, {}, ["gfx1151", "platform: Windows"]),
        ({"rocm": "6.3.0"}, {}, ["ROCm 6.3.0"]),
        ({"rocm": "6.4.1"}, {}, ["ROCm 6.4"]),
        ({"rocm": "7.0"}, {}, []),
        ({"platform": "debian", "os": "Ubuntu 24.04"}, {}, ["OS/Linux"]),
        ({"gpu": "Radeon RX 7900 XTX"}, {"GPU": "7900XTX"}, ["AMD Radeon RX 7900 XTX"]),
        ({}, {"Component": "Solver", "Priority": "High", "GPU": "N/A"}, ["component: solver"]),
    ],
)
def test_only_labels_that_state_a_fact_apply_and_one_for_each(facts, form, labels):
    assert fact_labels(LABELS, facts, form) == labels
