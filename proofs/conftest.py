"""Proofs that a signature's fix works. Run them with `pytest proofs`; docs/internals/knowledge.md explains them."""

import shutil
import subprocess

import pytest

pytest.register_assert_rewrite("proofs.harness")

from proofs.harness import TIMEOUT_SECONDS, Project  # noqa: E402


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "proves(*remedies): what this test applies, as ID, or ID:N for remedy N"
    )
    config.addinivalue_line("markers", "needs(*tools): skip unless these programs are on PATH")


def pytest_runtest_setup(item):
    for mark in item.iter_markers("needs"):
        for tool in mark.args:
            if not shutil.which(tool):
                pytest.skip(f"{tool} is not installed")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """The docs call a marked remedy proven, so a test must earn its mark."""
    result = yield
    if project := item.funcargs.get("project"):
        applied = {name for fix in project.fixes for name in fix.remedies}
        assert applied == set(project.claimed), f"the test applied {sorted(applied)}, so it must mark those"
        assert not project.broken, "the test did not see the build pass after the fix"
    return result


@pytest.fixture
def project(request, tmp_path):
    claimed = tuple(name for mark in request.node.iter_markers("proves") for name in mark.args)
    return Project(tmp_path, claimed)


@pytest.fixture(scope="session")
def new_tools(tmp_path_factory):
    """The folder of GCC 15 and CMake 4, from conda-forge: they are newer than Debian 12's."""
    if not shutil.which("micromamba"):
        pytest.skip("micromamba is not installed")
    prefix = tmp_path_factory.mktemp("tools") / "new"
    options = ["--quiet", "--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"]
    subprocess.run(
        ["micromamba", "create", *options, "gcc=15", "gxx=15", "cmake=4"], check=True, timeout=TIMEOUT_SECONDS
    )
    yield prefix / "bin"
    subprocess.run(["micromamba", "env", "remove", "--quiet", "--yes", "--prefix", prefix], check=True)
