import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.support.servers import Server
from tests.support.services import PostgreSQL


@dataclass
class Bench:
    folder: Path
    postgresql: PostgreSQL | None

    def server(self, workers: int = 1) -> Server:
        """On a new database, with the settings that a newcomer gets, less the rate limits."""
        database_url = self.postgresql.new_database() if self.postgresql else ""
        folder = tempfile.mkdtemp(dir=self.folder)
        return Server(folder, workers=workers, DATABASE_URL=database_url, HAPWHITE_THROTTLE="off")

    def baseline(self) -> Server:
        server = self.server()
        server.command = [sys.executable, "-m", "benchmarks.serving.bare_write", str(server.port)]
        return server

    def cpu_seconds(self, server: Server) -> float:
        """Of the web process, and of PostgreSQL's processes too, as SQLite's share is inside the former."""
        processes = [psutil.Process(server.process.pid)]
        if self.postgresql:
            processes += psutil.Process(self.postgresql.process.pid).children()
        return sum(_cpu_seconds(process) for process in processes)


def _cpu_seconds(process: psutil.Process) -> float:
    try:
        return sum(process.cpu_times()[:2])
    except psutil.NoSuchProcess:
        return 0


def on_database(server: Server, *arguments: object) -> str:
    command = [sys.executable, "-m", "benchmarks.serving.stored_matches", *map(str, arguments)]
    return subprocess.run(command, env=server.env, check=True, stdout=subprocess.PIPE, text=True).stdout


def resident_mb(server: Server) -> float:
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def spread(milliseconds: Sequence[float]) -> str:
    p95 = statistics.quantiles(milliseconds, n=20, method="inclusive")[-1]
    return f"median {statistics.median(milliseconds):.1f} ms, 95% {p95:.1f} ms, worst {max(milliseconds):.1f} ms"


def report(label: str, figures: str) -> None:
    print(f"  {label:<48} {figures}", flush=True)
