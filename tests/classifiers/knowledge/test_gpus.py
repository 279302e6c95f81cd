import datetime
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers.knowledge import TABLES, gpus, look_up
from classifiers.knowledge.gpus import capability_of, gfx_of


def table(vendor):
    return tomllib.loads(Path(gpus.__file__).with_name(f"{vendor}_gpus.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("product", "gfx"),
    [
        ("AMD Radeon RX 7900 XTX", "gfx1100"),
        ("7900xtx", "gfx1100"),
        ("AMD Radeon(TM) RX 7800 XT", "gfx1101"),
        ("Radeon RX 7700 XT", "gfx1101"),
        ("Radeon RX 7700S", "gfx1102"),
        ("RX 6800", "gfx1030"),
        ("RX 6800M", "gfx1031"),
        ("RX 6800S", "gfx1032"),
        ("Navi 23 [Radeon RX 6600/6600 XT/6600M]", "gfx1032"),
        ("rx580", "gfx803"),
        ("RX 5700 XT", "gfx1010"),
        ("AMD Instinct™ MI25", "gfx900"),
        ("AMD Instinct MI250X", "gfx90a"),
        ("8x MI300X", "gfx942"),
        ("AMD RYZEN AI MAX+ 395 w/ Radeon 8060S", "gfx1151"),
        ("AMD Ryzen 7 7840HS w/ Radeon 780M Graphics", "gfx1103"),
        ("Ryzen 5825U", "gfx90c"),
        ("Radeon AI PRO R9700", "gfx1201"),
        ("RX 9060 XT and RX 6600", "gfx1200"),
        ("AMD Ryzen 9 7900X", None),
        ("AMD Ryzen 5 5600XT", None),
        ("AMD Radeon Graphics", None),
        ("GeForce GTX 780M", None),
        ("", None),
    ],
)
def test_amd_products_have_their_targets(product, gfx):
    assert gfx_of(product) == gfx


@pytest.mark.parametrize(
    ("product", "capability"),
    [
        ("NVIDIA GeForce RTX 5070 Ti Laptop GPU", "12.0"),
        ("NVIDIA RTX PRO 6000 Blackwell", "12.0"),
        ("NVIDIA RTX 5000 Ada Generation", "8.9"),
        ("Quadro RTX 5000", "7.5"),
        ("NVIDIA RTX A5000", "8.6"),
        ("NVIDIA A100-SXM4-80GB", "8.0"),
        ("NVIDIA A10G", "8.6"),
        ("NVIDIA RTX A1000", "8.6"),
        ("Tesla V100-PCIE-16GB", "7.0"),
        ("Tesla T4", "7.5"),
        ("gtx1080ti", "6.1"),
        ("GTX 960", "5.2"),
        ("GTX 960M", "5.0"),
        ("Jetson Orin Nano", "8.7"),
        ("Jetson Nano", "5.3"),
        ("RTX 6000", None),
        ("Radeon RX 580", None),
    ],
)
def test_nvidia_products_have_their_capabilities(product, capability):
    assert capability_of(product) == capability


def test_a_capture_outranks_the_facts_and_a_stated_target_outranks_the_product():
    facts = {"gfx": "gfx1031", "gpu": "RX 7900 XTX"}

    assert look_up("amd", "gfx90a:sramecc+:xnack-", facts)["gfx"] == "gfx90a"
    assert look_up("amd", None, facts)["gfx"] == "gfx1031"
    assert look_up("amd", None, {"gpu": "RX 7900 XTX"})["gfx"] == "gfx1100"
    assert look_up("amd", "gfx9999", facts) == {}


@pytest.mark.parametrize(
    ("gfx", "facts", "override"),
    [
        ("gfx1031", {}, "10.3.0"),
        ("gfx1101", {"rocm": "6.2.4"}, "11.0.0"),
        ("gfx1101", {"rocm": "7.0.0"}, None),
        ("gfx1031", {"rocm": "7.2.1"}, "10.3.0"),
        ("gfx1031", {"rocm": "7.11.0"}, "10.3.0"),
        ("gfx1031", {"rocm": "7.12.0"}, None),
        ("gfx90c", {"rocm": "7.14.0"}, "9.0.0"),
        ("gfx1103", {}, None),
        ("gfx1031", {"platform": "windows"}, None),
        ("gfx1031", {"wsl": "yes"}, None),
        ("gfx1100", {}, None),
        ("gfx1010", {}, None),
        ("gfx1201", {"rocm": "6.2"}, None),
    ],
)
def test_an_override_is_offered_only_where_it_helps(gfx, facts, override):
    assert look_up("amd", gfx, facts).get("override") == override


def test_an_override_never_crosses_architectures():
    overrides = {gfx: each["override"] for gfx, each in table("amd")["targets"].items() if "override" in each}

    assert overrides
    assert all(gfx[3:-2] == override.split(".")[0] for gfx, override in overrides.items())


@pytest.mark.parametrize("key", ["sm_120", "compute_120a", "12.0", "12.0+PTX", "120"])
def test_every_spelling_of_a_capability_is_understood(key):
    assert look_up("nvidia", key, {})["capability"] == "12.0"


@pytest.mark.parametrize(
    ("vendor", "facts", "words"),
    [
        ("amd", {"gfx": "gfx1201"}, "from ROCm 6.4.1"),
        ("amd", {"gfx": "gfx906"}, "ended after ROCm 6.3, but AMD's TheRock"),
        ("amd", {"gfx": "gfx1103"}, "TheRock"),
        ("amd", {"gpu": "Radeon PRO V710"}, "from ROCm 6.2.4"),
        ("amd", {"gpu": "Radeon RX 7800 XT"}, "from ROCm 6.4.1"),
        ("amd", {"gfx": "gfx1152"}, "cover it from 7.11"),
        ("amd", {"gfx": "gfx1034"}, "cover it from 7.12"),
        ("amd", {"gfx": "gfx900"}, "cover it from 7.13"),
        ("amd", {"gfx": "gfx90c"}, "TheRock can be built"),
        ("nvidia", {"gpu": "RTX 5090"}, "from version 12.8"),
        ("nvidia", {"compute_capability": "6.1"}, "CUDA 13.0 dropped"),
    ],
)
def test_support_names_the_release_that_matters(vendor, facts, words):
    assert words in look_up(vendor, None, facts)["support"]


@pytest.mark.parametrize("vendor", ["amd", "nvidia"])
def test_every_target_is_described_and_every_table_has_sources(vendor):
    data = table(vendor)

    assert data["sources"]
    assert isinstance(data["checked"], datetime.date)
    for target in data["targets"]:
        assert {"support"} < look_up(vendor, target, {}).keys() <= set(TABLES[vendor][1])


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.sampled_from([("amd", "gfx1031"), ("nvidia", "sm_86")]), st.text())
def test_text_from_a_log_never_reaches_a_field(known, suffix):
    vendor, target = known
    fields = look_up(vendor, f"{target}<{suffix}", {"gpu": suffix})

    assert fields in ({}, look_up(vendor, target, {}))


@pytest.mark.parametrize(
    ("facts", "root", "sdk"),
    [
        ({"rocm": "6.4"}, "/opt/rocm", "AMD's `rocm-hip-sdk` package"),
        ({"rocm": "10.0"}, "/opt/rocm", "AMD's `amdrocm-core-sdk` package"),
        ({}, "/opt/rocm", "up to ROCm 7.2"),
        ({"platform": "windows", "shell": "cmd"}, "%HIP_PATH%", "HIP SDK"),
        ({"platform": "windows", "rocm_install": "wheel"}, "$(rocm-sdk path --root)", "rocm[devel]"),
    ],
)
def test_rocm_is_named_as_the_reporter_installed_it(facts, root, sdk):
    fields = look_up("rocm", None, facts)

    assert fields.keys() == set(TABLES["rocm"][1])
    assert fields["root"] == root
    assert sdk in fields["sdk"]
