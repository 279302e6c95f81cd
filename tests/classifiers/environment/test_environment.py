import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers.environment import read_facts
from classifiers.environment.facts import FACTS
from classifiers.text.lines import Lines

FORM = """### Problem Description

My colleague has ROCm 5.7 on Fedora 40 with an RX 6600.

### Operating System

Ubuntu 24.04.1 LTS (Noble Numbat)

### GPU

7900xtx

### ROCm Version

ROCm 6.3.0
"""
SHOWN = [
    (r"PS C:\src> cmake -B build", {"platform": "windows", "shell": "powershell"}),
    (r"(venv) C:\src>pip install .", {"platform": "windows", "shell": "cmd"}),
    (r"(venv) X:\src>cmake ..", {"platform": "windows", "shell": "cmd"}),
    ("-- Including subproject (from G:/src/third-party)", {"platform": "windows"}),
    ("OS Name:      Microsoft Windows 11 Pro", {"os": "Windows 11", "platform": "windows"}),
    ("Target: s390x-linux-gnu", {"arch": "s390x"}),
    ("OSError: site-packages/_rocm_sdk_core/lib is empty", {"rocm_install": "wheel"}),
    ("I am building this under Ubuntu 18.04.1:", {"os": "Ubuntu 18.04.1", "platform": "debian"}),
    ('NAME="Rocky Linux"\nVERSION="9.4 (Blue Onyx)"', {"os": "Rocky Linux 9.4", "platform": "fedora"}),
    ("- **OS:** macOS Sonoma 14.5 (arm64)", {"os": "macOS 14.5", "platform": "macos", "arch": "arm64"}),
    ("OS: Windows 11, WSL2 with Ubuntu 22.04", {"os": "Ubuntu 22.04", "wsl": "yes"}),
    ("| Python version | 3.12.1 |\n| Node | v20.11.0 |", {"python": "3.12.1", "node": "20.11.0"}),
    ("-- The CXX compiler identification is GNU 7.3.0", {"compiler": "GCC 7.3.0", "gcc": "7.3.0"}),
    ("-- The C compiler identification is MSVC 19.38.33130.0", {"msvc": "19.38.33130"}),
    ("Ubuntu clang version 18.1.3 (1ubuntu1)", {"compiler": "Clang 18.1.3", "clang": "18.1.3"}),
    ("gcc (Ubuntu 11.4.0-1ubuntu1~22.04) 11.4.0", {"gcc": "11.4.0", "os": "Ubuntu 22.04"}),
    ("Linux box 6.8.0-45-generic #45 SMP x86_64 GNU/Linux", {"kernel": "6.8.0", "arch": "x86_64"}),
    ('File "/opt/conda/lib/python3.10/os.py", line 1', {"python": "3.10", "conda": "yes"}),
    (r'File "C:\Python312\Lib\os.py", line 1', {"python": "3.12", "platform": "windows"}),
    ("Xcode 15.4\ncmake version 3.29.2", {"xcode": "15.4", "cmake": "3.29.2"}),
    (
        "PyTorch version: 2.4.0+rocm6.1\n[pip3] numpy==2.0.1",
        {"torch": "2.4.0", "rocm": "6.1", "numpy": "2.0.1"},
    ),
    ('openjdk version "1.8.0_402"', {"java": "8.0"}),
    ("go version go1.22.3 linux/amd64", {"go": "1.22.3"}),
    ("rustc 1.78.0 (9b00956e5 2024-04-29)", {"rust": "1.78.0"}),
    ("Cuda compilation tools, release 12.4, V12.4.131", {"cuda": "12.4"}),
    ("| NVIDIA-SMI 550.54.14  Driver Version: 550.54.14 |", {"nvidia_driver": "550.54.14"}),
    ("GPU: RTX 3080 Ti", {"gpu": "GeForce RTX 3080 Ti", "compute_capability": "8.6", "gpu_vendor": "nvidia"}),
    ("  Name:    gfx1036\n  Name:    gfx1101", {"gfx": "gfx1101", "gpu_vendor": "amd"}),
    ("ROCm version: 6.3.42131-fa1d09c", {"rocm": "6.3"}),
    ("OS: Ubuntu 22.04 and Fedora 40", {"platform": "linux"}),
    ("PyTorch: python3.10 + pytorch2.1.0", {"torch": "2.1.0"}),
    ("GCC version: (Ubuntu 11.4.0-1ubuntu1~22.04) 11.4.0\nJava: 21", {"gcc": "11.4.0", "java": "21"}),
    ("### ROCm Version\n\nROCm 6.2.0, ROCm 6.2.4", {"rocm": "6.2"}),
    ("$ sudo dnf install gcc", {"platform": "fedora"}),
    ("$ docker run -it builder", {"container": "yes"}),
    ("I moved from ROCm 6.1 to ROCm 6.2 and it broke.", {"rocm": "6.2"}),
]


def facts_of(text):
    return read_facts(Lines(text.encode()))


def test_form_answers_beat_passing_mentions():
    assert facts_of(FORM) == {
        "os": "Ubuntu 24.04.1",
        "platform": "debian",
        "gpu": "Radeon RX 7900 XTX",
        "gpu_vendor": "amd",
        "gfx": "gfx1100",
        "rocm": "6.3.0",
    }


@pytest.mark.parametrize(("text", "expected"), SHOWN)
def test_fact_is_read(text, expected):
    assert expected.items() <= facts_of(text).items()


def test_every_fact_can_be_read():
    assert {fact for text, _ in SHOWN for fact in facts_of(text)} == set(FACTS)


@pytest.mark.parametrize(
    ("text", "fact"),
    [
        ("cmake -DGPU_TARGETS=gfx900;gfx906;gfx1030 ..", "gfx"),
        ("I built it for gfx900, gfx906 and gfx1030.", "gfx"),
        ("hipcc --offload-arch=gfx90a a.cpp", "gfx"),
        ("I use ROCm 6.2, and my old box had CUDA 12.1.", "cuda"),
        ("CUDA used to build PyTorch: N/A\nCUDA_VISIBLE_DEVICES=0", "gpu_vendor"),
        ("I use ROCm 6.2 and it is slow next to my RTX 4090.", "gpu"),
        ("03:00.0 VGA compatible controller: Ellesmere [Radeon RX 470/480/570]", "gpu"),
        ("My CPU is a Ryzen 9 3900XT.", "gpu"),
        ("The package requires Python 3.12, says the page.", "python"),
        ("ERROR: this package is for Python 3.8 only", "python"),
        ("I tried ROCm 5.7 and ROCm 6.2.", "rocm"),
        ("Please add Ubuntu 25.04 support for me.", "os"),
        ("I closed all the windows and it still hangs.", "os"),
        ("<!--\nOS: Ubuntu 20.04\n-->", "os"),
        ("### ROCm Version\n\nROCk module version 6.16.6 is loaded", "rocm"),
        ("node:/opt/tool-5.3.3$ ls", "node"),
        ("  Node:                    1", "node"),
        ("-- The C compiler identification is AppleClang 15.0.0.15000040", "clang"),
        ("gcc (Debian 12.2.0-14) 12.2.0", "os"),
    ],
)
def test_doubtful_fact_is_left_out(text, fact):
    assert fact not in facts_of(text)


def test_detected_gpu_beats_the_forms_nearest_choice():
    facts = facts_of(FORM + "\n### Output\n\n  Marketing Name:   AMD Radeon RX 7800 XT\n")
    assert (facts["gpu"], facts["gfx"]) == ("Radeon RX 7800 XT", "gfx1101")


def test_product_beats_an_overridden_target():
    assert facts_of("  Name:   gfx1030\n  Marketing Name:   AMD Radeon RX 6700 XT")["gfx"] == "gfx1031"


def test_both_ends_of_a_long_log_are_read():
    lines = ["Image: ubuntu-24.04", *["compiling a file"] * 20_000, "Node.js v22.1.0"]
    facts = facts_of("".join(f"2024-05-01T10:00:00.1234567Z {line}\n" for line in lines))
    assert facts == {"os": "Ubuntu 24.04", "platform": "debian", "node": "22.1.0"}


PIECES = [FORM, "OS: ", "GPU: RX ", "Python: ٣.١", "`$(x)`", "\n", *(text for text, _ in SHOWN)]


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=8), max_size=8).map("".join))
def test_values_are_short_and_plain_whatever_the_line_ends(text):
    facts = facts_of(text)
    assert all(re.fullmatch(r"[A-Za-z0-9 ._!]{1,40}", value) for value in facts.values())
    assert facts_of(text.replace("\n", "\r\n")) == facts
