"""Each pinned release's backup opens on both databases, years later, and its games go on to their ends."""

import gzip
import json
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from tests.releases.pinned import RELEASES, ROOT, Release
from tests.releases.resuming import Resumed, verifies
from tests.support.servers import Server, wait_until

# What is left of ann's rated results, once a loser must have opened a board.
RERATED = {"1.0.0": {"wins": 0, "losses": 2}, "1.1.0": {"wins": 1, "losses": 1}}


@contextmanager
def restored(release, folder, database_url=""):
    server = Server(folder, DATABASE_URL=database_url, HAPWHITE_THROTTLE="off")
    done = server.run("restore", release.backup)
    assert done.returncode == 0, done.stderr
    with server:
        yield Resumed(release, server)


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_a_releases_games_go_on(release, database, request, tmp_path):
    database_url = request.getfixturevalue(database).new_database() if database == "postgresql" else ""
    with restored(release, tmp_path, database_url) as resumed:
        wait_until(lambda: not resumed.jobs_undone())
        with suppress(AssertionError):  # The outage's own jobs may be the last to run.
            wait_until(lambda: not any(resumed.changes()), every=1)
        assert list(resumed.changes()) == []
        if str(release) in RERATED:
            wait_until(lambda: resumed.rated_results() == RERATED[str(release)])
        assert resumed.sign_in(username="ann", password=resumed.games["password"]) == "ann"
        assert resumed.sign_in(link=resumed.games["unused_link"]) == "max-müller"

        assert set(resumed.finish_matches()) == {"points"}
        assert set(resumed.finish_tournaments()) <= resumed.players.keys()
        assert [row["phase"] for row in resumed.finish_contest()] == ["finished", "finished"]
        assert set(resumed.finish_sprints()) <= {"finished"}

        played = [match["id"] for match in resumed.matches().values() if match["phase"] != "cancelled"]
        assert len(played) > len(release.records)
        for match_id in played:
            (record := tmp_path / f"{match_id}.json").write_bytes(resumed.record_of(match_id))
            assert verifies(record), record


def without_rows(backup, *tables):
    table = None
    for line in gzip.decompress(backup).splitlines(keepends=True):
        if isinstance(content := json.loads(line), dict):
            table = content.get("table")
        if isinstance(content, dict) or table not in tables:
            yield line


def test_lost_moves_and_jobs_are_noticed(tmp_path):
    damaged = Release(shutil.copytree(RELEASES[0].folder, tmp_path / str(RELEASES[0])))
    lines = without_rows(damaged.backup.read_bytes(), "matches.Submission", "core.Job")
    damaged.backup.write_bytes(gzip.compress(b"".join(lines)))
    with restored(damaged, tmp_path) as resumed:
        changes = list(resumed.changes())
        assert any(change.startswith("record-points.json log had") for change in changes)
        assert any(re.search(r"boards 0 calls had \d+ items, and has 0$", change) for change in changes)
        assert resumed.jobs_undone() == list(resumed.games["due"])


def test_one_command_pins_a_release_and_never_pins_it_again(tmp_path):
    def pin():
        command = [sys.executable, "-m", "tests.releases.pin", "--into", tmp_path]
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)

    done = pin()
    assert done.returncode == 0, done.stderr
    (release,) = map(Release, tmp_path.iterdir())
    checksums = release.checksums()
    assert checksums.keys() >= RELEASES[-1].checksums().keys()

    again = pin()
    assert (again.returncode, "is pinned already" in again.stderr) == (1, True)
    assert release.checksums() == release.read("checksums") == checksums
