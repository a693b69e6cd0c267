import gzip

import pytest

from tests.releases.resuming import MOVED_BY_TIME, differences
from tests.support.callers import Caller
from tests.support.cups import Cup
from tests.support.duel import Duel
from tests.support.servers import Server


@pytest.fixture(scope="module")
def backed_up(server, tmp_path_factory):
    """A backup of a running server, with both games and a tournament in mid-play, and what its players saw."""
    ann, bo = server.sign_up("ann"), server.sign_up("결")
    duel = Duel.start(ann, bo).to_bidding()
    duel.bid(ann)
    session = ann.post("isinglass/sessions/", {"level": "novice"}, headers={"Idempotency-Key": "k"})
    cup = Cup.start(server.organizer("olga"), [ann, bo, "Max Müller"], url=server.url, format="swiss")
    cup.organizer.post("isinglass/contests/", {"slug": "glass", "name": "Glass"})
    paths = [
        cup.path,
        "isinglass/contests/glass/",
        duel.path,
        f"{duel.path}events/",
        "me/",
        "me/events/",
        f"isinglass/sessions/{session['id']}/",
    ]
    file = tmp_path_factory.mktemp("backup") / "games.backup"
    assert server.run("backup", file).returncode == 0
    return file, duel, {path: ann.get(path) for path in paths}, session


def test_data_moves_from_sqlite_to_postgresql_and_back_and_play_goes_on(backed_up, postgresql, tmp_path):
    file, duel, seen, session = backed_up
    for name, database_url in [("there", postgresql.new_database()), ("back", "")]:
        (folder := tmp_path / name).mkdir()
        restored = Server(folder, DATABASE_URL=database_url)
        done = restored.run("restore", file)
        assert done.returncode == 0, done.stderr
        with restored:
            ann, bo = (Caller(each.username, each.token, url=restored.url) for each in duel.players)
            assert list(differences(seen, {path: ann.get(path) for path in seen}, "", MOVED_BY_TIME)) == []
            file = folder / "next.backup"
            assert restored.run("backup", file).returncode == 0
            assert (
                ann.post("isinglass/sessions/", {"level": "novice"}, headers={"Idempotency-Key": "k"})["id"]
                == session["id"]
            )
            assert Duel(duel.id, ann, bo).bid_to_the_end()["phase"] == "finished"
            assert Duel.start(restored.sign_up("cy"), ann).view(ann)["phase"] == "solving"


def test_a_restore_never_overwrites_a_database_in_use(backed_up, server):
    assert "has players already" in server.run("restore", backed_up[0]).stderr


def test_a_damaged_backup_restores_nothing_and_a_good_one_still_can(backed_up, tmp_path):
    whole, target = backed_up[0].read_bytes(), Server(tmp_path)
    later = gzip.compress(gzip.decompress(whole).replace(b'"version": 1', b'"version": 2'))
    for content, complaint in [(b"text", "no backup"), (whole[:-200], "damaged"), (later, "later release")]:
        (tmp_path / "bad").write_bytes(content)
        refused = target.run("restore", tmp_path / "bad")
        assert (refused.returncode, complaint in refused.stderr, "Traceback" in refused.stderr) == (1, True, False)
    assert target.run("restore", backed_up[0]).returncode == 0
