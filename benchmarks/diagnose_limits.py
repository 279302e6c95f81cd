"""Start-up time, growth and memory of `buildmedic diagnose`, as ratios within one run.

Usage: python benchmarks/diagnose_limits.py

Exits 1 if a target is missed. Times are CPU seconds of whole processes.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

MAX_STARTUP_RATIO = 4
MAX_GROWTH_RATIO = 12
MAX_MEMORY_MB = 500
DIAGNOSE = (sys.executable, "-m", "bot", "diagnose")
ISSUE = """The build stops on Ubuntu 22.04 with GCC 11.4:

```
[ 12%] Building C object CMakeFiles/app.dir/main.c.o
/src/main.c:1:10: fatal error: zlib.h: No such file or directory
compilation terminated.
make: *** [Makefile:91: all] Error 2
```
"""
LOGS: dict[str, Callable[[int], str]] = {
    "ordinary build": lambda n: f"[{n}/900000] Building CXX object src/CMakeFiles/app.dir/part_{n}.cpp.o\n",
    "every line an error": lambda n: (
        f"src/part_{n}.c:{n % 900}:5: error: 'name_{n}' undeclared (first use)\n"
    ),
    "every line a signature": lambda n: f"a.c:{n}:1: fatal error: h{n}.h: No such file or directory\n",
    "short coloured errors": lambda n: "\x1b[31merror\x1b[0m\n",
    "one line": lambda n: f"error: step {n} failed; ",
}


def run(*command: str) -> tuple[float, float]:
    """CPU seconds and peak megabytes. NumPy's idle worker threads would count as CPU time."""
    # An installed package has its bytecode, so let a checkout write its own.
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": ""}
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(command)} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def write_log(path: Path, line: Callable[[int], str], megabytes: int) -> None:
    with path.open("w") as stream:
        count = 0
        while stream.tell() < megabytes * 1e6:
            stream.write("".join(map(line, range(count, count + 1000))))
            count += 1000


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input")
        path.write_text(ISSUE)
        run(*DIAGNOSE, str(path))  # Fills the catalogue's cache.
        met = True
        for options in ((), ("--json",)):
            pairs = [
                (run(*DIAGNOSE, *options, str(path))[0], run(sys.executable, "-c", "import numpy")[0])
                for _ in range(9)
            ]
            ours, numpy = map(median, zip(*pairs, strict=True))
            print(f"one issue {' '.join(options):14} {ours:.2f} s, {ours / numpy:.1f} times `import numpy`")
            met &= ours / numpy <= MAX_STARTUP_RATIO
        for name, line in LOGS.items():
            write_log(path, line, 10)
            small, _ = run(*DIAGNOSE, "--json", str(path))
            write_log(path, line, 100)
            large, memory = run(*DIAGNOSE, "--json", str(path))
            print(
                f"{name:24} 100 MB: {large:.1f} s, {large / small:.1f} times 10 MB, {memory:.0f} MB at peak"
            )
            met &= large / small <= MAX_GROWTH_RATIO and memory < MAX_MEMORY_MB
    targets = f"{MAX_STARTUP_RATIO} times, {MAX_GROWTH_RATIO} times and {MAX_MEMORY_MB} MB"
    print(f"targets of {targets}: {'met' if met else 'MISSED'}")
    return int(not met)


if __name__ == "__main__":
    raise SystemExit(main())
