import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers import diagnose
from classifiers.knowledge import look_up

DATA = tomllib.loads(
    files("classifiers.knowledge").joinpath("python_modules.toml").read_text(encoding="utf-8")
)
IMPORTS = [*DATA["same_name"], *DATA["other_name"]]
REMOVED = {name: version for version, names in DATA["removed"].items() for name in names}


def missing(module):
    log = f"Traceback (most recent call last):\nModuleNotFoundError: No module named '{module}'\n"
    return diagnose(log).findings[0]


@pytest.mark.parametrize(
    ("module", "distribution"),
    [
        ("numpy", "numpy"),
        ("yaml", "PyYAML"),
        ("sklearn", "scikit-learn"),
        ("typing_extensions", "typing-extensions"),
        ("PIL.Image", "Pillow"),
        ("google.protobuf.internal", "protobuf"),
        ("google.cloud.storage", "google-cloud-storage"),
    ],
)
def test_an_import_gives_its_distribution(module, distribution):
    assert look_up("module", module, {}) == {"distribution": distribution}


@pytest.mark.parametrize(
    "module", [None, "", ".", "utils", "nunpy", "Yaml", "google", "google.other", "app.yaml"]
)
def test_an_unknown_import_gives_nothing(module):
    assert look_up("module", module, {}) == {}


@settings(derandomize=True, database=None, deadline=None)
@given(st.sampled_from(IMPORTS), st.text())
def test_text_from_a_log_never_reaches_a_value(module, suffix):
    assert look_up("module", f"{module}.-{suffix}", {}) == look_up("module", module, {})


def test_a_module_counts_as_removed_only_from_its_release_on():
    assert look_up("module", "cgi", {"python": "3.12.8"}) == {}
    assert look_up("module", "cgi", {"python": "3.13.0"})["removed_in"] == "3.13"
    assert "legacy-cgi" in look_up("module", "cgi", {})["replacement"]


def test_no_import_is_listed_twice_or_belongs_to_the_standard_library():
    assert len({*IMPORTS, *REMOVED}) == len(IMPORTS) + len(REMOVED)
    assert not sys.stdlib_module_names & set(IMPORTS)


def test_removals_agree_with_the_running_python():
    for module, version in REMOVED.items():
        if module != "pyaudioop":  # A name that pydub tries in place of audioop.
            still_there = sys.version_info[:2] < tuple(map(int, version.split(".")))
            assert (module in sys.stdlib_module_names) == still_there, module


def test_distributions_agree_with_the_installed_packages():
    def normal(name):
        return re.sub(r"[-_.]+", "-", name).lower()

    installed = {name: found for name, found in packages_distributions().items() if name in IMPORTS}

    assert {"yaml", "sklearn", "github"} <= installed.keys()
    for module, distributions in installed.items():
        assert normal(look_up("module", module, {})["distribution"]) in map(normal, distributions)


@pytest.mark.parametrize("module", REMOVED)
def test_every_removed_module_is_explained(module):
    assert f"in Python {REMOVED[module]}" in missing(module).fix


@pytest.mark.parametrize("module", [name for name in IMPORTS if "." in name])
def test_a_missing_member_of_a_namespace_package_is_installed_by_name(module):
    assert f"pip install {DATA['other_name'][module]}`" in missing(module).fix


@pytest.mark.parametrize("module", ["reqeusts", "scipy.misc"])
def test_a_package_is_not_offered_when_it_is_unknown_or_already_installed(module):
    assert not re.search(r"pip install \w", missing(module).fix)


@pytest.mark.parametrize("module", ["torch", "jax", "tensorflow"])
def test_a_gpu_framework_is_not_installed_from_its_default_build(module):
    fix = missing(module).fix

    assert "each kind of GPU" in fix
    assert f"pip install {module}" not in fix


def test_the_table_loads_on_first_use_and_without_yaml():
    script = (
        "import sys; from classifiers.knowledge import look_up\n"
        "assert 'classifiers.knowledge.languages' not in sys.modules\n"
        "assert look_up('module', 'cv2', {}) and 'yaml' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
