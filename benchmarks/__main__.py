"""`make bench`, or `make bench ARGS="move_cost --database sqlite"` for a part of it."""

import argparse
import os
import platform
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks import first_visit, notices, organizing
from benchmarks.serving import (
    fair_clock,
    faults,
    greedy,
    memory,
    move_cost,
    neighbors,
    odds,
    scale,
    streams,
    throughput,
)
from benchmarks.serving.bench import Bench
from tests.support.services import PostgreSQL

BENCHMARKS = {
    module.__name__.rpartition(".")[2]: module
    for module in (
        move_cost,
        throughput,
        fair_clock,
        neighbors,
        first_visit,
        greedy,
        streams,
        faults,
        organizing,
        notices,
        odds,
        scale,
        memory,
    )
}
DATABASES = ("sqlite", "postgresql")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure real servers on loopback, each beside its baseline.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"Of {', '.join(BENCHMARKS)}; all by default.")
    parser.add_argument("--database", choices=DATABASES, help="Both by default.")
    options = parser.parse_args()
    if unknown := set(options.names) - BENCHMARKS.keys():
        parser.error(f"no benchmark is named {', '.join(unknown)}")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for database in [options.database] if options.database else DATABASES:
        with ExitStack() as stack:
            postgresql = stack.enter_context(PostgreSQL(fsync=True)) if database == "postgresql" else None
            for name in options.names or BENCHMARKS:
                print(f"\n{name} on {database}: {BENCHMARKS[name].__doc__}", flush=True)
                with tempfile.TemporaryDirectory(prefix="hapwhite-bench-") as folder:
                    BENCHMARKS[name].run(Bench(Path(folder), postgresql))


if __name__ == "__main__":
    main()
