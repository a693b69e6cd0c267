import pytest

from tests.support.callers import new_player
from tests.support.cups import Cup

NEW = {"slug": "winter", "name": "Winter Cup", "format": "swiss"}


def test_only_an_organizer_makes_an_event(ann):
    assert ann.refused("POST", "tournaments/", NEW) == (403, "not_an_organizer")
    assert ann.refused("POST", "isinglass/contests/", {"slug": "glass", "name": "Glass"}) == (403, "not_an_organizer")


@pytest.mark.parametrize(
    "change",
    [
        {"slug": "winter cup"},
        {"slug": "taken"},
        {"format": "ladder"},
        {"round_count": 0},
        {"format": "round_robin", "round_count": 3},
        {"match_options": {"rounds": [3]}},
        {"signup": "maybe"},
    ],
)
def test_a_bad_setting_is_named(organizer, change):
    Cup.create(organizer, slug="taken")
    answer = organizer.send("POST", "tournaments/", NEW | change)
    assert answer.status_code == 400
    assert answer.json()["errors"][0]["attr"].startswith(list(change)[-1])


def test_a_private_tournament_is_missing_for_all_but_its_people(organizer, ann, bo, outsider, visitor):
    cup = Cup.start(organizer, [ann, bo], public=False)
    for stranger in (outsider, visitor, new_player("oscar", is_organizer=True)):
        assert stranger.get("tournaments/")["results"] == stranger.get("matches/")["results"] == []
        for part in ("", "standings/", "entrants/?format=csv", "events/"):
            hidden, missing = (stranger.send("GET", f"tournaments/{slug}/{part}") for slug in ("winter", "never"))
            assert (hidden.status_code, hidden.content) == (404, missing.content)
    assert cup.view(ann)["you"]["username"] == "ann"


def test_a_cohost_runs_the_event_but_cannot_remove_its_creator(organizer, ann):
    cup, oscar = Cup.create(organizer, 2), new_player("oscar", is_organizer=True)
    assert cup.refused("start", by=oscar) == cup.refused("organizers", {"username": "oscar"}, by=oscar)
    assert cup.refused("organizers", {"username": "ann"}) == (400, "invalid")
    assert cup.post("organizers", {"username": "oscar"}) == {"organizers": ["olga", "oscar"]}
    assert cup.post("start", by=oscar)["phase"] == "running"
    assert oscar.refused("DELETE", f"{cup.path}organizers/olga/") == (409, "creator_stays")


def test_settings_change_for_later_rounds_but_the_format_does_not(organizer):
    cup = Cup.create(organizer, 4)
    cup.post("settings", {"format": "swiss"})
    cup.post("start")
    assert cup.refused("settings", {"format": "round_robin"}) == (409, "already_started")
    assert cup.post("settings", {"round_count": 3, "pace": "live"})["round_count"] == 3
    cup.play_round()
    solve_seconds = [organizer.get(f"matches/{cup.match_of('p01', n)}/")["options"]["solve_seconds"] for n in (1, 2)]
    assert solve_seconds == [48 * 3600, 45 * 60]
    assert cup.refused("settings", {"round_count": 1}) == (400, "invalid")
    assert cup.view()["round_count"] == 3


def test_the_list_is_newest_first_and_can_be_narrowed(organizer, ann, bo, visitor):
    Cup.start(organizer, [ann, bo])
    Cup.create(organizer, slug="spring")

    def listed(caller, **query):
        return [(each["slug"], each["entrant_count"]) for each in caller.get("tournaments/", **query)["results"]]

    assert listed(visitor) == listed(organizer, mine=True) == [("spring", 0), ("winter", 2)]
    assert listed(visitor, phase="running") == listed(ann, mine=True) == [("winter", 2)]
    assert listed(visitor, mine=True) == []


def test_a_match_leads_to_its_tournament_for_those_who_may_know_of_it(organizer, visitor):
    Cup.start(organizer, ["cy", "di"], slug="spring")
    cup = Cup.start(organizer, 2, public=False)

    def found(caller):
        return [each["slug"] for each in caller.get("tournaments/", match=cup.match_of("p01"))["results"]]

    assert found(organizer) == found(cup.caller("p01")) == ["winter"]
    assert found(visitor) == []
    assert visitor.refused("GET", "tournaments/?match=7x") == (400, "invalid")


def test_tied_standings_keep_their_order_across_pages(organizer, visitor):
    cup, seen = Cup.create(organizer, 7), []
    page = visitor.get(f"{cup.path}standings/", limit=3)
    while page["next"]:
        seen += page["results"]
        page = visitor.get(page["next"])
    assert [(row["rank"], row["username"]) for row in seen + page["results"]] == [(n, f"p0{n}") for n in range(1, 8)]
    assert visitor.refused("GET", f"{cup.path}standings/?cursor=3") == (400, "invalid")
