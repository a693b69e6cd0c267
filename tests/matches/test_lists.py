"""The lists behind the lobby, the recent results and a player's own history."""

from datetime import datetime, timedelta, timezone

from tests.support.duel import Duel


def ids(caller, **filters):
    """Reads a row at a time, so that the cursor is tried too."""
    page = caller.get("matches/", limit=1, **filters)
    found = [match["id"] for match in page["results"]]
    while page["next"]:
        page = caller.get(page["next"].split("/api/v1/")[1])
        found += [match["id"] for match in page["results"]]
    return found


def test_the_lobby_has_each_players_newest_open_invitation(clock, ann, bo, outsider, visitor):
    def invite(caller, **terms):
        clock.advance(seconds=1)
        return caller.post("matches/", {"opponent": None, **terms})["id"]

    first = invite(ann)
    *_, newest, cancelled = (invite(bo) for _ in range(30))
    Duel(cancelled).post(bo, "cancel")
    invite(ann, public=False), invite(ann, opponent="bo")
    for caller in visitor, outsider:
        assert ids(caller, open="true", one_each="true") == [newest, first]


def test_results_come_by_their_end_and_a_day_is_the_readers_own(clock, ann, bo, visitor):
    long, short, private, _ = (Duel.start(ann, bo, public=public) for public in (True, True, False, True))
    house = Duel(ann.post("matches/", {"opponent": "house"})["id"])
    for duel in short, house, private, long:
        clock.advance(seconds=3600)
        duel.post(ann, "concede")
    assert ids(ann, order="ended") == [long.id, private.id, house.id, short.id]
    assert ids(ann, order="ended", public="true", house="false") == [long.id, short.id]

    moment = datetime.fromisoformat(private.view(ann)["ended_at"]).astimezone(timezone(timedelta(hours=13)))
    assert ids(ann, order="ended", ended_since=moment.isoformat()) == [long.id, private.id]
    assert ids(visitor, order="ended", ended_before=moment.isoformat()) == [house.id, short.id]


def test_a_link_that_was_taken_says_so_but_another_private_match_stays_unknown(ann, bo, outsider, visitor):
    link = Duel(ann.post("matches/", {"opponent": None, "public": False})["id"])
    link.post(bo, "accept")
    for caller in outsider, visitor:
        assert caller.refused("GET", link.path) == (404, "link_taken")
        assert caller.refused("GET", Duel.start(ann, bo, public=False).path) == (404, "not_found")
