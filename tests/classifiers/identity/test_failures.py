import pytest

from classifiers import diagnose
from classifiers.identity import IDENTITY_VERSION, Identity, group, identify, same_failure
from classifiers.identity.failures import without_parameters

TIMED_OUT = "The action 'Test' has timed out after 60 minutes."
NO_LIBRARY = "libzstd.so.1: cannot open shared object file: No such file or directory"
DENIED = "RuntimeError: upload of wheel index was rejected by bucket policy for role nightly publisher"


def of(log, **names):
    return identify(diagnose(f"```\n{log}\n```"), **names)


def gtest(name):
    return f"[ RUN      ] {name}\nio.cc:3: Failure\nExpected equality of these values:\n[  FAILED  ] {name} (1 ms)"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (f"[ RUN      ] Io.Read\n##[error]{TIMED_OUT}", f"[ RUN      ] Io.Read\nError: {TIMED_OUT}"),
        ("##[error]Unable to resolve action acme/setup", "Error: Unable to resolve action acme/setup"),
        (
            "##[error]src/a.c:1:2: error: unknown type name 'u8'",
            "Error: b.c:7:2: error: unknown type name 'u8'",
        ),
        (DENIED, f"> `{DENIED}`"),
        (gtest("Small/Io.Read/0"), gtest("Large/Io.Read/f32_7")),
        (gtest("Io.Read"), "[  FAILED  ] Io.Read"),
        (
            "FAILED a/test_io.py::test_read[1] - assert 1 == 2",
            "FAILED test_io.py::test_read[x] - assert 3 == 4",
        ),
    ],
)
def test_one_failure_has_one_key(one, other):
    assert of(one).key is not None
    assert of(one).key == of(other).key


@pytest.mark.parametrize(
    ("log", "issue"),
    [
        (f"ImportError: {NO_LIBRARY}", f"OSError: {NO_LIBRARY}"[len("OSError: ") :]),
        (DENIED, "RuntimeError: upload of wheel index was rej..."),
        (DENIED, "RuntimeError: upload of wheel [...] for role nightly publisher"),
        (f"{gtest('Io.Read')}\n{gtest('Io.Write')}", gtest("Io.Write")),
    ],
)
def test_a_shortened_report_is_the_same_failure(log, issue):
    assert same_failure(of(log), of(issue)) and same_failure(of(issue), of(log))
    assert group([of(issue), None, of(log)]) == [[0, 2]]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (f"Error: {TIMED_OUT}", f"Error: {TIMED_OUT}"),
        ("Segmentation fault (core dumped)", "Segmentation fault (core dumped)"),
        (f"[ RUN      ] Io.Read\nError: {TIMED_OUT}", f"[ RUN      ] Io.Write\nError: {TIMED_OUT}"),
        (f"[ RUN      ] Io.Read\nError: {TIMED_OUT}", gtest("Io.Read")),
        (gtest("Io.Read"), gtest("Io.Write")),
        (f"ImportError: {NO_LIBRARY}", f"ImportError: {NO_LIBRARY.replace('zstd', 'lzma')}"),
        (
            f"ImportError: {NO_LIBRARY}",
            "ImportError: cannot open shared object file: No such file or directory",
        ),
        (
            "ERROR: No matching distribution found for torch",
            "ERROR: No matching distribution found for torch-geo",
        ),
        ("$ ./render scene\nSegmentation fault", "$ ./convert scene\nSegmentation fault"),
    ],
)
def test_what_is_not_surely_the_same(one, other):
    assert not same_failure(of(one), of(other))


def test_a_symptom_is_identified_by_the_program_or_step_that_it_hit():
    assert of("$ sudo ./bin/render scene\nSegmentation fault (core dumped)").text == "render: crashed"
    assert of(f"##[error]{TIMED_OUT}", job="Linux / Test", step="Test").key is None
    first, second, other = (
        of(f"##[error]{TIMED_OUT}", job=job, step="Test")
        for job in ("Linux / Test solver (shard 1)", "Windows / Test solver (shard 2)", "Linux / Test parser")
    )
    assert first.key == second.key != other.key


@pytest.mark.parametrize(
    ("name", "bare"),
    [
        ("Io/0.Read", "Io.Read"),
        ("_/io.small/quick_f32_7", "io.small"),
        ("TestArea/side=2", "TestArea"),
        ("TestScript/mod_tidy#01", "TestScript/mod_tidy"),
        ("a.ShapesTest.side(int)[1]", "a.ShapesTest.side"),
        ("test_nn.py::TestNN::test_pool_cuda_float32", "test_nn.TestNN.test_pool"),
        ("LLVM :: CodeGen/X86/add.ll", "LLVM :: CodeGen/X86/add.ll"),
    ],
)
def test_parameters_are_no_part_of_a_test(name, bare):
    assert without_parameters(name) == bare


def test_a_vague_report_does_not_join_two_failures():
    tests = ("Io.Read",)
    both = [Identity("checksum of header differs", tests=tests), Identity("socket closed early", tests=tests)]

    assert group([*both, Identity("failed", False, tests)]) == [[0], [1], [2]]


def test_keys_change_only_with_the_version():
    identity = of(f"{gtest('Io.Read')}")

    assert (IDENTITY_VERSION, identity.key) == (2, "e34b3ef58d18539a")
    assert Identity.from_json(identity.to_json()) == identity
