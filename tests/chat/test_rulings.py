"""A host's rulings in a match's thread."""

import pytest

from tests.chat.community import Moderator, say, tell
from tests.support.duel import seat
from tests.support.jobs import run_jobs


@pytest.fixture
def ruled(community, mod, dee, eli):
    duel = mod.match(dee, eli)
    community.news()
    return duel


def log(duel):
    return [(each["kind"], each["by"]) for each in duel.players[0].get(f"{duel.path}rulings/")["results"]]


def test_what_can_be_undone_is_done_at_once(mod, ruled, dee):
    assert mod("?extend 1h 30m lag", match=ruled.id)["reply"] == "The deadline is extended by 1 hour 30 minutes."
    assert mod("?pause", match=ruled.id)["match"]["held"] == ["match_paused"]
    assert mod("?resume {}", dee)["match"]["held"] == []
    assert [mod(text, match=ruled.id)["code"] for text in ("?extend 30", "?extend 0s", "?extend 99d")] == [
        "invalid_command"
    ] * 3
    assert mod("?extend 5m")["code"] == "no_match"
    assert log(ruled) == [(kind, "id-mod") for kind in ("extend", "pause", "resume")]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        *(("?win {} Eli never came", "set_result"), ("?win nobody both left", "set_result"), ("?replay", "replay")),
        *(("?replace board 1 no picture", "replace_board"), ("?settime {} 1 1:05.2 penalty=0 lag", "set_time")),
    ],
)
def test_what_cannot_be_undone_is_previewed_and_confirmed_once_by_its_asker(community, mod, ruled, dee, text, kind):
    ruled.solve(dee, [1])
    run_jobs()
    community.news()
    preview = mod(text, *[dee] * text.count("{}"), match=ruled.id)
    assert (log(ruled), community.news(), preview["match"]["phase"]) == ([], [], "solving")
    press = preview["buttons"][0]["text"]
    assert tell(dee, press)["code"] == tell(mod.person, press)["code"] == "not_a_moderator"
    assert Moderator(community.person("Other"))(press)["code"] == "nothing_to_confirm"
    assert [mod.confirm(preview)["code"] for _ in range(2)] == [None, "nothing_to_confirm"]
    assert log(ruled) == [(kind, "id-mod")]


def test_a_preview_that_is_out_of_date_does_nothing(clock, mod, ruled, dee, eli):
    preview = mod("?win {} lag", eli, match=ruled.id)
    say(eli, "?concede")
    assert mod.confirm(preview)["code"] == "preview_out_of_date"
    mod("?win {} lag", eli, match=ruled.id)
    clock.advance(hours=2)
    assert (mod("?confirm")["code"], log(ruled)) == ("nothing_to_confirm", [])


def test_whom_a_reason_mentions_does_not_win(mod, ruled, dee, eli):
    for text, mentioned, winner in (
        ("?win nobody, as {} left", [dee], None),
        ("?win {} as {} left", [eli, dee], "id-eli"),
    ):
        mod(text, *mentioned, match=ruled.id)
        assert mod("?confirm", match=ruled.id)["match"]["result"]["winner"] == winner
    assert dee.get(f"{ruled.path}rulings/")["results"][-1]["reason"] == "as Dee left"


def test_a_corrected_time_stays_secret_until_the_tiles_and_is_then_told(clock, community, mod, ruled, dee, eli):
    ruled.solve(dee, [1], think=lambda _: clock.advance(seconds=77))
    run_jobs()
    assert mod("?settime {} 2 5s", dee, match=ruled.id)["private"]
    preview = mod("?settime {} 1 41.5s", dee, match=ruled.id)
    shown = [preview, mod.confirm(preview), *(text for place, text in community.posts() if place != "id-dee")]
    assert ("77 s" in str(shown), seat(preview["match"], "id-dee")["boards"]) == (False, None)
    ruled.solve(dee, range(2, 9))
    ruled.solve(eli)
    run_jobs()
    told = "Ruling: Dee's time on board 1 is corrected from 77 s to 41.5 s. Reason: none was given"
    assert ("match", told) in community.posts()


def test_a_review_calls_the_hosts_and_tells_only_them_why(community, mod, people):
    dee, eli, fay, _ = people
    mod("?hosts {} {}", eli, fay)
    mod("?new single Cup")
    mod("?add {} {}", dee, eli)
    mod("?start")
    match = say(dee, "?review board 3 never came")["match"]["id"]
    news = community.news()
    (call,) = (each for each in news if each["type"] == "hosts_called")
    assert (call["mentions"], call["links"][0]["match"]) == (["id-fay", "id-mod"], match)
    hearers = [(each["player"], each["private"], each["match"]) for each in news if "never came" in str(each)]
    assert hearers == [("id-fay", True, None), ("id-mod", True, None)]
    read = [tell(each, call["buttons"][0]["text"]) for each in (fay, eli, dee)]
    assert ([("never came" in each["reply"]) for each in read], read[0]["private"]) == ([True, False, False], True)
    assert tell(fay, "?dismiss it came", match=match)["match"]["held"] == []


def test_a_moderator_who_has_been_away_is_called_and_must_ask_for_the_reason(clock, community, mod, ruled, dee):
    clock.advance(hours=2)
    say(dee, "?review board 3 never came")
    news = community.news()
    (call,) = (each for each in news if each["type"] == "hosts_called")
    assert (call["mentions"], "never came" in str(news)) == (["id-mod"], False)
    press = call["buttons"][0]["text"]
    assert (tell(mod.person, press)["code"], "never came" in mod(press)["reply"]) == ("not_a_moderator", True)


def test_a_preview_names_the_matches_that_it_would_end(mod, people):
    dee, _, fay, gus = people
    mod("?new single Cup")
    mod("?add {} {} {} {}", *people)
    mod("?start")
    first = say(gus, "?concede")["match"]["id"]
    say(fay, "?concede")
    run_jobs()
    preview = mod("?win {} Dee cheated", gus, match=first)["reply"]
    assert ("Dee v Eli" in preview, "Gus v Eli" in preview, say(dee, "?status")["match"]["phase"]) == (
        True,
        True,
        "solving",
    )
