"""The finding's line is the one that states the cause. In each log, `=>` marks it."""

import pytest

from classifiers import diagnose
from classifiers.signatures.catalogue import Catalogue

PROGRESS = "".join(
    f"[{n}/99] Building c{n}.o\nc{n}.cpp:1:1: warning: unused name 'error'\n" for n in range(90)
)
LOGS = {
    "the root of a Caused by chain": """\
Exception in thread "main" java.lang.IllegalStateException: Failed to start
\tat demo.App.run(App.java:9)
Caused by: demo.SetupException: could not read the settings
\tat demo.App.load(App.java:20)
=>Caused by: java.lang.NumberFormatException: For input string: "x"
\tat demo.App.parse(App.java:31)
""",
    "the exception, not the source that raises it": """\
Traceback (most recent call last):
  File "load.py", line 2, in <module>
    raise ValueError("error: cannot find the table")
=>ValueError: error: cannot find the table
""",
    "the last of chained exceptions": """\
Traceback (most recent call last):
  File "load.py", line 2, in <module>
KeyError: 'table'

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "load.py", line 4, in <module>
=>RuntimeError: setup stopped
""",
    "the exception that stopped the program, not one that it caught": """\
Traceback (most recent call last):
  File "load.py", line 2, in <module>
ModuleNotFoundError: No module named 'ujson'

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "load.py", line 4, in <module>
=>ValueError: the table has two keys
""",
    "an error that ends in a colon, not the value below it": """\
=>ValueError: Expected parameter logits of this distribution to satisfy its constraint, but found invalid values:
tensor([[nan, nan, nan, ..., nan, nan, nan],
""",
    "CMake's complaint, not the arguments that it lists first": """\
CMake Error at cmake/Frob.cmake:9 (if):
  if given arguments:

    "STREQUAL" "ON"

=>  Unknown arguments specified
""",
    "the cause above a timeout": """\
=>worker: cannot bind the control socket
waiting for the worker
waiting for the worker
##[error]The action 'Test' has timed out after 60 minutes.
""",
    "what a compiler panicked at, not its apology": """\
error: internal compiler error: unexpected panic
note: the compiler unexpectedly panicked. this is a bug.
=>thread 'rustc' panicked at 'no entry found for key', src/map.rs:10
""",
    "CMake's message, not its header or a failed probe": """\
-- Performing Test HAVE_X - Failed
-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)
CMake Error at CMakeLists.txt:9 (message):
=>  Pick one of the two backends.

-- Configuring incomplete, errors occurred!
""",
    "the error among template notes": """\
In file included from a.cpp:1:
b.h: In instantiation of 'void f(T) [with T = int]':
a.cpp:4:4:   required from here
=>b.h:3:5: error: request for member 'size' in 't', which is of non-class type 'int'
    3 |   t.size();
b.h:2:6: note: declared here
make: *** [a.o] Error 1
""",
    "a compiler's first error": """\
=>a.c:3:9: error: expected ';' before 'int'
a.c:9:1: error: invalid storage class for function 'f'
a.c:12:1: error: expected declaration or statement at end of input
make: *** [a.o] Error 1
""",
    "the linker's complaint, not its summary": """\
/usr/bin/ld: main.o: in function `main':
=>main.c:(.text+0x9): undefined reference to `frob'
collect2: error: ld returned 1 exit status
make: *** [Makefile:2: app] Error 1
""",
    "the error inside pip's wrappers": """\
  error: subprocess-exited-with-error

  × Building wheel for demo (pyproject.toml) did not run successfully.
  │ exit code: 1
  ╰─> [3 lines of output]
      running build_ext
=>      demo.c:4:1: error: expected expression before '}' token
      error: command '/usr/bin/gcc' failed with exit code 1
      [end of output]
  ERROR: Failed building wheel for demo
""",
    "an error buried in a parallel build": "FAILED: b.o\nc++ -c b.cpp -Werror=return-type\n"
    f"=>b.cpp:7:3: error: expected expression\n1 error generated.\n{PROGRESS}"
    "ninja: build stopped: subcommand failed.\n",
    "the innermost of Gradle's reasons": """\
FAILURE: Build failed with an exception.

* What went wrong:
Execution failed for task ':app:pack'.
> A failure occurred while executing Packer
=>   > Entry a.txt is a duplicate

BUILD FAILED in 2s
""",
    "a test's assertion, not its name": """\
FAIL: test_total (tests.test_cart.Cart)
----------------------------------------------------------------------
Traceback (most recent call last):
  File "tests/test_cart.py", line 8, in test_total
=>AssertionError: 3 != 4

FAILED (failures=1)
""",
    "a kernel log": """\
[   10.100000] usb 1-1: new high-speed USB device number 2
=>[   99.100000] BUG: kernel NULL pointer dereference, address: 0000000000000008
[   99.100001] #PF: error_code(0x0000) - not-present page
[   99.100003] Call Trace:
[   99.100004]  frob+0x1/0x20
""",
    "a German compiler": """\
main.c:3:5: Warnung: Variable »y« wird nicht verwendet
=>main.c:4:5: Fehler: »x« nicht deklariert
make: *** [Makefile:2: all] Fehler 1
""",
    "a Chinese compiler": "=>main.c:4:5: 错误：‘x’未声明\nmake: *** [Makefile:2：all] 错误 1\n",
    "the cause above a symptom": "$ ./server\n=>FATAL: shard map is empty\nSegmentation fault (core dumped)\n",
    "not an error that a retry recovered from": """\
curl: (7) Failed to connect to example.com port 443: Connection refused
Retrying in 5 seconds...
cc -c a.c
=>a.c:1:1: error: expected ';' before 'int'
make: *** [a.o] Error 1
""",
    "a cause printed as a warning": """\
reading sources... [100%] index
=>/src/docs/index.rst:12: WARNING: undefined label: 'intro'
build finished with problems, 1 warning (with warnings treated as errors).
make: *** [Makefile:20: html] Error 1
""",
    "a linter with no error word": """\
$ make lint
=>pkg/a.go:12:2: ineffectual assignment to x (ineffassign)
make: *** [Makefile:9: lint] Error 1
""",
    "the failed step, not a script or a tolerated error": """\
##[group]Run ./fetch || true
./fetch || true
##[endgroup]
fatal: the mirror is closed
##[group]Run ./check
./check || echo "error: the check cannot run"
##[endgroup]
=>check: 3 entries are out of order
##[error]Process completed with exit code 1.
""",
    "the reported failure, not the output that a form asks for": """\
### What happened

```
=>CMake Error: The source directory "/src" has no build description.
```

### Output of `vulkaninfo`

```
ERROR: cannot open /dev/dri/card0: Permission denied
```
""",
}


@pytest.mark.parametrize("marked", LOGS.values(), ids=LOGS)
def test_the_finding_is(marked, catalogue):
    line = marked[: marked.index("=>")].count("\n") + 1

    cause = diagnose(marked.replace("=>", ""), catalogue=catalogue).cause

    assert (cause.line, cause.cascade) == (line, False)


@pytest.mark.parametrize(
    "log",
    [
        "make: *** [Makefile:3: all] Error 2",
        "collect2: error: ld returned 1 exit status",
        "ninja: build stopped: subcommand failed.",
        "  error: subprocess-exited-with-error\n  ERROR: Failed building wheel for demo",
        "[ 50%] Building C object a.o\nmake[1]: *** [a.o] Error 1\nmake: *** [all] Error 2",
    ],
)
def test_a_log_of_nothing_but_summaries_is_marked_as_a_cascade(log, catalogue):
    assert [finding.cascade for finding in diagnose(log, catalogue=catalogue).findings] == [True]


@pytest.mark.parametrize(
    ("line", "category"),
    [
        ("mesh.c:41:9: error: invalid operands to binary % (have 'float' and 'int')", "compile-error"),
        ("src/app.py:3:1: F401 'os' imported but unused", "compile-error"),
        ("frob: error: cannot write /var/lib/frob: Permission denied", "permissions"),
        ("frob: fatal: out of memory while sorting", "resources"),
        ("frob: error: connection refused by build-cache:8080", "network"),
        ("frob: error: unrecognized option '--fast'", "configuration"),
        ("frob: error: plugin 'zip' is not installed", "missing-dependency"),
        ("main.o: undefined reference to `frob'", "link-error"),
        ("KeyError: 'table'", "crash"),
    ],
)
def test_an_error_that_no_signature_knows_gets_a_category(line, category):
    cause = diagnose(f"{line}\nmake: *** [all] Error 1\n", catalogue=Catalogue([])).cause

    assert (cause.line, cause.category) == (1, category)
