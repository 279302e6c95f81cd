import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers.diagnosis import Finding
from classifiers.identity.errors import MAX_KEY_CHARS, error_key


def key(text, **fields):
    return error_key(Finding(1, text, "crash", 0.9, **fields))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (
            "/home/a/io.c:12:10: fatal error: zlib.h: No such file",
            "src/z.c:1:2: fatal error: zlib.h: No such file",
        ),
        (r"C:\w\a.cpp(12,3): error C2065: 'x': undeclared", r"b.cpp(7): error C2065: 'x': undeclared"),
        ("cannot load plugin …/tool/lib/a.so", r"[[redacted]:4711] cannot load plugin ~\a.so"),
        ("a.c:1:1: error: unknown type name ‘u8’", "b.c:2:2: error: unknown type name 'u8'"),
        (
            "a.c:(.text+0x1f): undefined reference to `sin'",
            "b.c:(.text.main+0x2): undefined reference to `sin'",
        ),
        (
            "./a: error while loading shared libraries: libz.so.1",
            "/bin/b: error while loading shared libraries: libz.so.2",
        ),
        (
            "[  12.3] nvme 0000:03:00.0: nvme: probe failed",
            "Jan  3 10:00:01 box kernel: nvme 0000:c5:00.0: probe failed",
        ),
        ("fault at 0x7f12 in /opt/sdk-6.1/lib/libx.so", "fault at (nil) in /usr/lib/libx.so.6"),
        ("[rank0]: OutOfMemoryError: tried 20.00 MiB", "OutOfMemoryError: tried 1.5 GiB"),
        ("kernel 6.8.0-45-generic is unsupported", "`kernel 5.15.0-1-azure is unsupported.`"),
        ("cannot write /tmp/tmpa8x_k2ql", "cannot write /var/tmp/tmp0zz91abc"),
        (
            "Could NOT find HIP (missing: HIP_ROOT_DIR)",
            "Could NOT find HIP (missing: HIP_LIBRARIES HIP_ROOT_DIR)",
        ),
        (" 40%|████  | 4/10 [00:04<00:06, 1.0it/s]queue aborted", "queue aborted"),
    ],
)
def test_one_error_has_one_key_on_every_machine(one, other):
    assert key(one).identity == key(other).identity


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("fatal error: zlib.h: No such file", "fatal error: png.h: No such file"),
        ("fatal error: foo/version.h: No such file", "fatal error: bar/version.h: No such file"),
        ("No module named 'yaml'", "No module named 'numpy'"),
        ("no code object for gfx1030", "no code object for gfx1100"),
        ("error C2065: 'x'", "error C2061: 'x'"),
        ("probe failed with error -22", "probe failed with error -12"),
        ("cannot open /usr/lib/liba.so", "cannot open /usr/lib/libb.so"),
    ],
)
def test_different_errors_keep_different_keys(one, other):
    assert key(one).identity != key(other).identity


@pytest.mark.parametrize(
    "text",
    [
        "Segmentation fault (core dumped)",
        'Thread 1 "renderer" received signal SIGSEGV, Segmentation fault.',
        "collect2: error: ld returned 1 exit status",
        "ninja: build stopped: subcommand failed.",
        "Error: Process completed with exit code 1.",
        "free(): invalid pointer",
        "SyntaxError: invalid syntax",
        "AssertionError",
        "Killed",
    ],
)
def test_an_error_that_names_nothing_is_not_specific(text):
    assert not key(text).specific


@pytest.mark.parametrize(
    "text",
    [
        "ModuleNotFoundError: No module named 'yaml'",
        "a.c:1:1: fatal error: zlib.h: No such file or directory",
        "RuntimeError: widgetStatusInternalError",
        "bash: hipcc: command not found",
        "/usr/bin/ld: cannot find -lssl",
    ],
)
def test_an_error_that_names_its_subject_is_specific_unless_it_only_follows_another(text):
    assert key(text).specific and not key(text, cascade=True).specific


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"[]():/\\. 1a-%|'", "0x", "error"]), min_size=1, max_size=4))
def test_any_repetitive_line_gives_a_bounded_key(pieces):
    assert 0 < len(key("".join(pieces) * 500).text) <= MAX_KEY_CHARS
