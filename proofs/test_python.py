"""Fixes for Python, pip and setuptools, each tried in a new virtual environment."""

import os

import pytest

BUILD_SYSTEM = '[build-system]\nrequires = ["setuptools"]\nbuild-backend = "setuptools.build_meta"\n'


def activate(project, version=""):
    """Create a virtual environment with `python3.X`, or any `python3`, and put it first on PATH."""
    python = f"python{version or 3}"
    if version:
        python = f"PYENV_VERSION={version} {python}"  # pyenv's shims run only the selected version.
    if project.run(f"{python} -m venv --clear .venv").returncode:
        pytest.skip(f"Python {version or 3} with venv is not installed")
    project.env |= {
        "PATH": f"{project.path}/.venv/bin:{os.environ['PATH']}",
        "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        "PIP_NO_COMPILE": "0",  # pip reads its negative options inverted.
    }


def build_without_isolation(project, setup):
    """See the `setup.py` fail, install what the fix names, and build again with the fix's flag."""
    project.write({"demo/pyproject.toml": BUILD_SYSTEM, "demo/setup.py": setup})
    fix = project.fails("pip install ./demo")
    project.passes(fix.code("python -m pip install"))
    project.passes(f"pip install {fix.code('--no-build')} ./demo")


@pytest.mark.proves("python.missing-module")
def test_a_missing_import_is_installed_under_its_distribution_name(project):
    activate(project)
    fix = project.fails("python -c 'import yaml'")
    project.passes(fix.code("python -m pip install"))
    project.passes("python -c 'import yaml'")


@pytest.mark.proves("python.removed-module")
@pytest.mark.parametrize("module", ["cgi", "imghdr", "asyncore"])
def test_a_removed_module_comes_back_from_its_replacement(project, module):
    activate(project, "3.13")
    fix = project.fails(f"python -c 'import {module}'")
    project.passes(fix.code("python -m pip install"))
    project.passes(f"python -c 'import {module}'")


@pytest.mark.proves("python.distutils-missing")
def test_setuptools_stands_in_for_distutils(project):
    activate(project, "3.13")
    fix = project.fails("python -c 'import distutils.util'")
    project.passes(fix.code("python -m pip install"))
    project.passes("python -c 'import distutils.util'")


@pytest.mark.proves("python.collections-abc")
def test_abstract_collections_are_imported_from_abc(project):
    project.write({"app.py": "from collections import Mapping\n"})
    fix = project.fails("python3 app.py")
    project.replace("app.py", "from collections import Mapping", fix.code("from collections"))
    project.passes("python3 app.py")


@pytest.mark.proves("python.removed-in-3-11")
def test_getargspec_has_a_successor(project):
    project.write({"app.py": "import inspect\ninspect.getargspec(inspect.getdoc)\n"})
    fix = project.fails("python3 app.py")
    project.replace("app.py", "inspect.getargspec", fix.code("inspect.getfull"))
    project.passes("python3 app.py")


@pytest.mark.proves("python.default-encoding")
def test_utf8_mode_reads_what_the_locale_cannot(project):
    project.write({"README": "café\n", "app.py": "open('README').read()\n"})
    project.env |= {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    fix = project.fails("python3 app.py")
    project.passes(f"{fix.code('PYTHONUTF8')} python3 app.py")


@pytest.mark.proves("python.venv-missing")
def test_ensurepip_restores_pip(project):
    activate(project, "3.13")
    project.passes("python -m pip uninstall -y pip")
    fix = project.fails("python -m pip --version")
    project.passes(fix.code("python -m ensurepip"))
    project.passes("python -m pip --version")


@pytest.mark.proves("python.missing-build-module")
def test_a_build_sees_installed_modules_without_isolation(project):
    activate(project)
    setup = "import yaml, setuptools\nsetuptools.setup(name='demo', version='1')\n"
    build_without_isolation(project, setup)


@pytest.mark.proves("setuptools.pkg-resources-removed")
def test_an_older_setuptools_builds_what_imports_pkg_resources(project):
    activate(project, "3.13")
    setup = "import pkg_resources, setuptools\nsetuptools.setup(name='demo', version='1')\n"
    build_without_isolation(project, setup)


@pytest.mark.proves("setuptools.removed-feature")
def test_an_older_setuptools_accepts_use_2to3(project):
    activate(project, "3.11")
    setup = "import setuptools\nsetuptools.setup(name='demo', version='1', use_2to3=True)\n"
    build_without_isolation(project, setup)


@pytest.mark.proves("setuptools.package-discovery")
def test_naming_the_package_ends_the_guessing(project):
    activate(project)
    metadata = BUILD_SYSTEM + '[project]\nname = "demo"\nversion = "1"\n'
    project.write({"pyproject.toml": metadata, "yourpackage/__init__.py": "", "data/__init__.py": ""})
    fix = project.fails("pip install .")
    project.write({"pyproject.toml": f"{metadata}{fix.code('[tool.')}\n{fix.code('packages =')}\n"})
    project.passes("pip install .")


@pytest.mark.proves("setuptools.scm-no-version")
def test_a_stated_version_replaces_the_git_history(project):
    activate(project)
    build_system = BUILD_SYSTEM.replace('"setuptools"', '"setuptools", "setuptools-scm"')
    metadata = '[project]\nname = "demo"\ndynamic = ["version"]\n[tool.setuptools_scm]\n'
    project.write({"pyproject.toml": build_system + metadata})
    fix = project.fails("pip install .")
    project.passes(f"{fix.code('SETUPTOOLS_SCM')} pip install .")


@pytest.mark.proves("cython.pyyaml-5")
def test_a_newer_pyyaml_installs(project):
    activate(project, "3.11")
    fix = project.fails("pip install --no-cache-dir PyYAML==5.4.1")
    project.passes(f"pip install '{fix.code('PyYAML>=')}'")


@pytest.mark.proves("pip.externally-managed")
def test_a_virtual_environment_takes_what_the_system_refuses(project):
    project.env["PATH"] = "/usr/bin:/bin"
    project.env["PIP_BREAK_SYSTEM_PACKAGES"] = "0"
    if project.run(
        "ls /usr/lib/python3*/EXTERNALLY-MANAGED && python3 -c 'import pip, ensurepip'"
    ).returncode:
        pytest.skip("the system's Python has no pip and venv, or is not externally managed")
    # No such package exists, so the system stays as it is even if pip does not refuse.
    fix = project.fails("python3 -m pip install --no-index demo")
    project.passes(f"{fix.code('python3 -m venv')} && python3 -m pip install six")


@pytest.mark.proves("pip.requires-other-python")
def test_a_python_in_the_stated_range_installs_the_package(project):
    activate(project, "3.11")
    metadata = '[project]\nname = "demo"\nversion = "1"\nrequires-python = ">=3.13"\n'
    project.write({"demo/pyproject.toml": BUILD_SYSTEM + metadata})
    fix = project.fails("pip install ./demo")
    project.env.clear()
    activate(project, fix.step(r"Python `>=([\d.]+)`"))
    project.passes("pip install ./demo")


@pytest.mark.proves("pip.conflicting-requirements:2")
def test_removing_a_pin_resolves_the_conflict(project):
    activate(project)
    fix = project.fails("pip install python-dateutil==2.8.2 six==1.4.1")
    fix.step("Loosen the pin")
    project.passes("pip install python-dateutil==2.8.2 six")


@pytest.mark.proves("numpy.removed-alias", "numpy.removed-in-2")
def test_removed_numpy_names_have_successors(project):
    activate(project)
    project.passes("pip install 'numpy>=2'")
    project.write({"app.py": "import numpy as np\nnp.float(1)\nprint(np.NaN)\n"})
    fix = project.fails("python app.py")
    project.replace("app.py", fix.code("np."), fix.step(r"built-in `(\w+)`"))
    fix = project.fails("python app.py")
    project.replace("app.py", "np.NaN", fix.code("np.nan"))
    project.passes("python app.py")


@pytest.mark.proves("numpy.binary-incompatible")
def test_numpy_1_runs_a_wheel_that_was_built_for_it(project):
    activate(project, "3.11")
    project.passes("pip install --no-deps --only-binary :all: 'numpy>=2' cftime==1.6.2")
    fix = project.fails("python -c 'import cftime'")
    project.passes(fix.code("python -m pip install"))
    project.passes("python -c 'import cftime'")


@pytest.mark.proves("flask.dependency-too-new")
def test_an_older_markupsafe_serves_jinja_2(project):
    activate(project, "3.11")
    project.passes("pip install jinja2==2.11.3")
    fix = project.fails("python -c 'import jinja2'")
    project.passes(fix.code("python -m pip install"))
    project.passes("python -c 'import jinja2'")


@pytest.mark.proves("pytest.plugin-missing")
def test_the_plugin_brings_its_option(project):
    activate(project)
    project.passes("pip install pytest")
    project.write({"test_demo.py": "def test_sum():\n    assert 1 + 1 == 2\n"})
    fix = project.fails("pytest --timeout=60")
    project.passes("pip install " + fix.code("pytest-"))
    project.passes("pytest --timeout=60")
