import pytest

from hapwhite.players.models import Player
from tests.support.callers import PASSWORD, new_player
from tests.support.cups import Cup
from tests.support.jobs import run_jobs
from tests.tournaments.seasons import play_contest, play_cup, table


@pytest.fixture
def spring(organizer):
    return organizer.post("seasons/", {"slug": "spring", "name": "Spring", "points": [10, 6, 3, 1]})


def test_events_add_up_and_a_stage_shares_its_best_place(spring, organizer, visitor):
    play_cup(organizer, "one", "ada ben cat dev")
    play_cup(organizer, "two", "eli ben ada dev cat", format="round_robin")
    assert table(visitor) == [(1, "ada", 13), (2, "ben", 12), (3, "eli", 10), (4, "dev", 4), (5, "cat", 3)]
    assert visitor.get("seasons/spring/standings/")["results"][4]["events"] == [
        {"kind": "tournament", "slug": "one", "place": 3, "points": 3, "counts": True},
        {"kind": "tournament", "slug": "two", "place": 5, "points": 0, "counts": True},
    ]
    assert visitor.get("tournaments/one/")["season"] == "spring"


def test_equal_points_share_a_rank_and_only_the_best_events_count(spring, organizer, visitor):
    play_cup(organizer, "one", "ada ben")
    play_cup(organizer, "two", "ben ada")
    play_cup(organizer, "three", "ben cat")
    organizer.post("seasons/spring/settings/", {"best_events": 1})
    assert table(visitor) == [(1, "ben", 10), (1, "ada", 10), (3, "cat", 6)]
    ben = visitor.get("seasons/spring/standings/")["results"][0]
    assert [(each["points"], each["counts"]) for each in ben["events"]] == [(6, False), (10, True), (10, False)]


def test_the_file_has_a_column_for_each_event_and_no_formula(spring, organizer, visitor):
    play_cup(organizer, "one", "ada ben")
    play_cup(organizer, "points", "ada cat")
    Player.objects.filter(username="ada").update(display_name="=1+1")
    file = visitor.send("GET", "seasons/spring/standings.csv/").content
    assert file == visitor.send("GET", "seasons/spring/standings/?format=csv").content
    assert file.decode("utf-8-sig").splitlines() == [
        "rank,username,display_name,points,tournament:one,tournament:points",
        '1,"ada","\'=1+1",20,10,10',
        '2,"ben","ben",6,6,""',
        '2,"cat","cat",6,"",6',
    ]


def test_a_ruling_carries_through_and_an_unfinished_or_cancelled_event_gives_nothing(spring, organizer, visitor):
    cup = play_cup(organizer, "one", "ada ben")
    assert table(visitor) == [(1, "ada", 10), (2, "ben", 6)]
    rulings = f"matches/{cup.match_of('ada')}/rulings/"
    organizer.post(rulings, {"kind": "set_result", "winner": "ben", "reason": "A mistake."})
    run_jobs()
    assert table(visitor) == [(1, "ben", 10), (2, "ada", 6)]
    organizer.post(rulings, {"kind": "replay", "reason": "Another."})
    run_jobs()
    assert table(visitor) == []
    cup.post("cancel")
    assert table(visitor) == []


def test_a_deleted_account_loses_its_name_and_nobody_else_moves(spring, organizer, visitor, ann):
    cup = Cup.start(organizer, [ann, "ben"], season="spring")
    cup.lose("ben")
    assert table(visitor)[0] == (1, "ann", 10)
    assert ann.send("POST", "me/delete/", {"password": PASSWORD}).is_success
    run_jobs()
    gone, ben = visitor.get("seasons/spring/standings/")["results"]
    assert (gone["display_name"], gone["username"] == "ann") == ("Deleted player", False)
    assert (ben["rank"], ben["username"], ben["points"]) == (2, "ben", 6)


def test_a_player_who_is_off_the_lists_is_off_the_table(spring, organizer, visitor):
    play_cup(organizer, "one", "ada ben")
    Player.objects.filter(username="ada").update(off_lists=True)
    assert table(visitor) == [(1, "ben", 6)]


def test_a_private_event_leaves_no_trace_for_those_who_may_not_know_of_it(spring, organizer, visitor, outsider):
    def seen():
        paths = ["", "spring/", "spring/standings/", "spring/standings.csv/"]
        return [each.send("GET", f"seasons/{path}").content for each in (visitor, outsider) for path in paths]

    before = seen()
    play_cup(organizer, "first", "cat ada", public=False)
    assert seen() == before
    play_cup(organizer, "open", "ada ben")
    before = seen()
    play_cup(organizer, "second", "ben ada", public=False)
    Cup.create(organizer, slug="coming", season="spring", public=False)
    assert seen() == before
    assert table(organizer) == [(1, "ada", 22), (2, "ben", 16), (3, "cat", 10)]


def test_a_contest_tells_nothing_until_it_closes_and_then_places_those_with_a_score(spring, organizer, visitor, ann):
    play_contest(organizer, ann, "idle")
    assert table(visitor) == table(organizer) == []
    organizer.post("isinglass/contests/dyers/close/")
    assert table(visitor) == [(1, "ann", 10)]
    organizer.post("isinglass/contests/dyers/settings/", {"season": None})
    assert table(visitor) == []


def test_an_event_joins_by_an_organizer_of_both_even_once_it_is_over(spring, organizer, visitor):
    rita = new_player("rita", is_organizer=True)
    cup = play_cup(rita, "hers", "ada ben", season=None)
    assert cup.refused("settings", {"season": "spring"}) == (403, "not_your_event")
    assert cup.refused("settings", {"season": "spring"}, by=organizer) == (403, "not_your_event")
    new = {"slug": "new", "name": "New", "season": "spring"}
    assert rita.refused("POST", "tournaments/", new | {"format": "swiss"}) == (403, "not_your_event")
    assert rita.refused("POST", "isinglass/contests/", new) == (403, "not_your_event")
    assert cup.refused("settings", {"season": "nowhere"})[0] == 400

    organizer.post("seasons/spring/organizers/", {"username": "rita"})
    cup.post("settings", {"season": "spring"})
    assert table(visitor) == [(1, "ada", 10), (2, "ben", 6)]
    organizer.delete("seasons/spring/organizers/rita/")
    assert rita.refused("POST", "seasons/spring/settings/", {"name": "Mine"}) == (403, "not_your_event")
    assert cup.post("settings", {"season": "spring"})["season"] == "spring"
    assert cup.post("settings", {"season": None})["season"] is None


def test_a_season_lists_its_events_with_the_next_first_among_those_to_come(clock, spring, organizer, visitor):
    Cup.create(organizer, slug="someday", season="spring")
    for slug, day in (("late", 20), ("soon", 10)):
        Cup.create(organizer, slug=slug, season="spring", starts_at=f"2030-04-{day}T12:00:00Z")
    play_cup(organizer, "played", "ada ben")
    assert [each["slug"] for each in visitor.get("seasons/spring/")["events"]] == ["played", "soon", "late", "someday"]


def test_only_an_organizer_makes_a_season_which_has_usual_points(organizer, ann):
    body = {"slug": "spring", "name": "Spring"}
    assert ann.refused("POST", "seasons/", body) == (403, "not_an_organizer")
    assert organizer.post("seasons/", body)["points"][:3] == [25, 18, 15]
    assert organizer.refused("POST", "seasons/", body) == (400, "slug_taken")


@pytest.mark.parametrize("points", [[], [1, 2], [3, -1], [1.5], ["3"], [1] * 257, None])
def test_bad_points_are_refused(spring, organizer, points):
    assert organizer.refused("POST", "seasons/", {"slug": "bad", "name": "Bad", "points": points})[0] == 400
    assert organizer.refused("POST", "seasons/spring/settings/", {"name": "Bad", "points": points})[0] == 400
    assert organizer.get("seasons/spring/") == spring


def test_the_admin_makes_a_season_and_takes_in_a_finished_event(organizer, admin_as, visitor):
    client = admin_as(organizer)
    play_cup(organizer, "one", "ada ben", season=None)
    add = "/admin/tournaments/season/add/"
    assert "digits alone" in client.post(add, {"name": "Spring", "points": "1,000, 500"}).text
    assert "No place can give more" in client.post(add, {"name": "Spring", "points": "1 2"}).text
    page = client.post(add, {"name": "Spring", "points": "10, 6;3"}).url
    (event,) = client.get(page).context["others"]
    client.post(page.replace("change", "events"), {"add": event.pk})
    assert table(visitor) == [(1, "ada", 10), (2, "ben", 6)]
    assert client.get(page, {"format": "csv"}).content == visitor.send("GET", "seasons/spring/standings.csv/").content
    assert "Commentators" not in client.get(page).text
    assert admin_as(new_player("rita", is_organizer=True)).get(page).status_code == 404
    client.post(page.replace("change", "events"), {"remove": event.pk})
    assert table(visitor) == []


def test_a_form_that_was_left_open_undoes_no_change(spring, organizer, admin_as):
    client = admin_as(organizer)
    (season,) = client.get("/admin/tournaments/season/").context["cl"].result_list
    page = f"/admin/tournaments/season/{season.pk}/change/"
    form = {field.name: field.value() or "" for field in client.get(page).context["form"]}
    organizer.post("seasons/spring/settings/", {"points": [5], "best_events": 2})
    assert "was changed to" in client.post(page, form | {"points": "9, 1"}).text
    client.post(page, form | {"name": "Summer"})
    assert organizer.get("seasons/spring/") == spring | {"name": "Summer", "points": [5], "best_events": 2}
