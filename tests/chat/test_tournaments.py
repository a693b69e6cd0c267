"""A tournament's schedule, places, series and brackets, as a relay hears of them."""

from tests.chat.community import say
from tests.support.cups import Cup
from tests.support.jobs import run_jobs


def tied(organizer, people, **settings):
    cup = Cup.create(organizer, signup=True, **settings)
    say(people[0], "?tournament winter", moderator=True)
    for person in people:
        say(person, "?join")
    return cup


def concede(*people):
    for person in people:
        say(person, "?concede")
        run_jobs()


def told(community, place):
    return [text for where, text in community.posts() if where == place]


def test_the_waiting_list_is_shown_and_whoever_moves_up_is_told(community, organizer, people):
    dee, _, fay, gus = people
    tied(organizer, people[:3], max_entrants=2)
    assert say(gus, "?join")["reply"] == "Gus is on the waiting list of Winter Cup."
    assert "?leave yes" in say(dee, "?leave")["reply"]
    assert "Dee" in say(fay, "?entrants")["reply"]
    community.news()
    assert say(dee, "?leave yes")["reply"] == "Dee has left Winter Cup."
    assert [place for place, _ in community.posts()] == ["id-fay"]
    assert say(fay, "?entrants")["reply"] == "Winter Cup, entrants:\nEli\nFay\nGus, on the waiting list"
    assert say(dee, "?leave yes")["code"] == "not_an_entrant"


def test_a_reminder_has_a_button_that_checks_in_from_anywhere(clock, community, organizer, people):
    dee, eli, _, gus = people
    tied(organizer, people[:2], starts_at="2030-03-30T13:00Z", check_in_minutes=10, description="Tea, @everyone")
    schedule = say(dee, "?schedule")
    assert "starts in 60 minutes (30 Mar 2030, 13:00 UTC).\nCheck-in opens in 50 minutes" in schedule["reply"]
    assert ("@everyone" in schedule["reply"], schedule["buttons"]) == (False, [])
    clock.advance(minutes=50)
    run_jobs()
    calls = [each for each in community.news() if each["type"] == "check_in_opened"]
    assert {(each["player"], each["private"]) for each in calls} == {(None, False), ("id-dee", True), ("id-eli", True)}
    (press,) = {button["text"] for each in calls for button in each["buttons"]}
    assert say(dee, press, channel="elsewhere")["reply"] == "Dee has checked in to Winter Cup."
    assert say(eli, "?check in", channel="elsewhere")["reply"] == "Eli has checked in to Winter Cup."
    assert say(gus, press)["code"] == "not_an_entrant"


def test_a_series_is_told_match_by_match_and_its_last_match_can_be_analysed(community, organizer, people):
    dee, eli = people[:2]
    cup = tied(organizer, [dee, eli], best_of=3)
    cup.post("start")
    concede(eli)
    first, second = cup.pairings()[0]["matches"]
    assert [say(dee, word)["match"]["id"] for word in ("?analysis", "?odds")] == [first, second]
    concede(dee, eli)
    stands = [f"Dee v Eli stands at 1 to {lost}, in a best of 3." for lost in (0, 1)]
    again = "Dee and Eli play their next match."
    assert [text.rpartition(": ")[2] for text in told(community, "lobby")] == [
        *("Dee v Eli, best of 3", stands[0], again, stands[1], again),
        *("Dee beat Eli, 2 to 1.", "Dee wins the tournament."),
    ]


def test_a_rolling_bracket_tells_each_table_once_under_its_stage(community, organizer, people):
    dee, _, fay, gus = people
    tied(organizer, people, format="double_elimination", release="rolling").post("start")
    concede(gus, fay, gus)
    tables = [line for text in told(community, "lobby") for line in text.splitlines()[1:]]
    assert [line.partition(": ")[2] for line in tables] == ["Dee v Gus", "Eli v Fay", "Dee v Eli", "Gus v Fay"]
    assert tables[-1].startswith("Losers")
    assert tables[0].replace("Dee v Gus", "Dee beat Gus.") in say(dee, "?bracket")["reply"]
    assert tables[0] not in say(dee, "?pairings")["reply"]


def test_no_command_shows_a_draft(community, organizer, people):
    tied(organizer, people, release="manual").post("start")
    assert {say(people[0], word)["reply"] for word in ("?pairings", "?bracket")} == {"Winter Cup has no pairings yet."}
    assert told(community, "lobby") == []
