"""Speed of a diagnosis, from bytes to findings, as ratios within one run.

Usage: python benchmarks/diagnose.py FOLDER_OF_LOGS [--every N]

Exits 1 if buildmedic is less than 20 times as fast as buildlog-consultant. Times are CPU seconds.
"""

import argparse
import gzip
import io
import re
import time
from collections.abc import Callable
from pathlib import Path

import hyperscan
from buildlog_consultant.common import find_build_failure_description

from classifiers import diagnose
from classifiers.signatures.builtin import builtin_catalogue
from classifiers.text.reading import read_log

MIN_PEER_RATIO = 20


def with_buildmedic(data: bytes) -> None:
    diagnose(read_log(io.BytesIO(data)))


def with_peer(data: bytes) -> None:
    try:
        find_build_failure_description(io.StringIO(data.decode(errors="replace"), newline="\n").readlines())
    except BaseException as error:
        # Its Rust part panics on some logs. They count as done, which is in its favour.
        if type(error).__name__ != "PanicException":
            raise


def bare_scan() -> Callable[[bytes], None]:
    """The limit: Hyperscan finds the signatures' literals, and nothing is cleaned, confirmed or ranked."""
    signatures = builtin_catalogue().signatures.values()
    literals = {literal for each in signatures for literal in each.steps[each.cause_step].pattern.literals}
    database = hyperscan.Database()
    database.compile(
        [re.escape(literal).encode() for literal in sorted(literals)],
        ids=list(range(len(literals))),
        flags=hyperscan.HS_FLAG_CASELESS | hyperscan.HS_FLAG_SINGLEMATCH,
    )
    return lambda data: database.scan(data, match_event_handler=lambda *hit: None)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth log")
    options = parser.parse_args()
    paths = sorted([*options.folder.rglob("*.log"), *options.folder.rglob("*.log.gz")])[:: options.every]
    if not paths:
        parser.error(f"{options.folder} holds no *.log or *.log.gz")
    tools = {"buildmedic": with_buildmedic, "buildlog-consultant": with_peer, "Hyperscan": bare_scan()}
    for tool in tools.values():
        tool(b"main.c:1:10: fatal error: zlib.h: No such file or directory\n")
    seconds = dict.fromkeys(tools, 0.0)
    megabytes = 0.0
    # The tools take turns on each log, so that a busy machine slows them alike.
    for path in paths:
        data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        megabytes += len(data) / 1e6
        for name, tool in tools.items():
            start = time.process_time()
            tool(data)
            seconds[name] += time.process_time() - start
    print(f"{len(paths)} logs, {megabytes:.1f} MB, {len(builtin_catalogue().signatures)} signatures")
    for name, spent in seconds.items():
        print(f"{name:20} {megabytes / spent:8.1f} MB per CPU second")
    ratio = seconds["buildlog-consultant"] / seconds["buildmedic"]
    print(f"{ratio:.1f} times as fast as buildlog-consultant (target: {MIN_PEER_RATIO})")
    print(f"{seconds['buildmedic'] / seconds['Hyperscan']:.1f} times the time of a bare Hyperscan scan")
    return int(ratio < MIN_PEER_RATIO)


if __name__ == "__main__":
    raise SystemExit(main())
