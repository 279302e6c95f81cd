import pytest

from classifiers import diagnose
from classifiers.signatures.platforms import fit

WINDOWS, CMD = {"platform": "windows"}, {"platform": "windows", "shell": "cmd"}


@pytest.mark.parametrize(
    ("code", "in_powershell", "in_cmd"),
    [
        (
            'export A=1 LIST="8.6;8.9"',
            '$env:A = "1"; $env:LIST = "8.6;8.9"',
            'set "A=1" && set "LIST=8.6;8.9"',
        ),
        ("CI=false npm run build", '$env:CI = "false"; npm run build', 'set "CI=false" && npm run build'),
        ("unset GOROOT", "$env:GOROOT = $null", "set GOROOT="),
        ("~/.cache/acme", r"$HOME\.cache\acme", r"%USERPROFILE%\.cache\acme"),
        ("which -a nvcc", "where.exe nvcc", "where.exe nvcc"),
        ("cmake -DA=1 .", "cmake -DA=1 .", "cmake -DA=1 ."),
    ],
)
def test_a_command_is_written_for_the_reporters_shell(code, in_powershell, in_cmd):
    shells = [WINDOWS, CMD, {**WINDOWS, "shell": "bash"}, {"platform": "macos"}]

    assert [fit(f"Run `{code}`.", facts) for facts in shells] == [
        f"Run `{each}`." for each in (in_powershell, in_cmd, code, code)
    ]


@pytest.mark.parametrize(
    ("remedy", "facts", "fitted"),
    [
        ("Install it. On macOS, use Homebrew. Then restart.", {"platform": "debian"}, "Install it."),
        ("Install it. On macOS, use Homebrew.", {}, "Install it. On macOS, use Homebrew."),
        ("It is missing. Run `brew install acme`.", {"platform": "debian"}, None),
        ("Run `sudo acme`. Log in again. On Windows, reinstall it.", WINDOWS, "On Windows, reinstall it."),
        ("The file has Windows line endings.", {"platform": "debian"}, "The file has Windows line endings."),
        (
            "Run `sudo apt install a`.",
            {"platform": "arch"},
            "Install your distribution's counterpart of Debian's `a`.",
        ),
        ("Run `sudo apt install a`.", {"platform": "linux"}, "Run `sudo apt install a`."),
        ("Install `jax[cuda12]`.", {"gpu_vendor": "amd"}, None),
        ("Pass `-mavx2`.", {"arch": "s390x"}, None),
        ("Upgrade it. Check `/opt/rocm`.", {"rocm_install": "wheel"}, "Upgrade it."),
    ],
)
def test_what_is_meant_for_another_platform_is_left_out(remedy, facts, fitted):
    assert fit(remedy, facts) == fitted


def test_an_error_from_a_container_gets_that_systems_remedy():
    assert "apt" in diagnose("E: Unable to locate package acme", facts=WINDOWS).cause.fix


@pytest.mark.parametrize(("arch", "is_told"), [("x86_64", True), ("s390x", False), ("arm64", False)])
def test_only_x86_is_told_of_avx(arch, is_told):
    fix = diagnose("Illegal instruction (core dumped)", facts={"arch": arch, "platform": "debian"}).cause.fix

    assert ("avx" in fix.lower()) == is_told
