"""What spectators see, and what players get besides a match."""

from hapwhite.players.models import Player
from relays.models import Preferences
from tests.chat.community import say, tell
from tests.support.duel import haps_in, seat
from tests.support.jobs import run_jobs


def test_each_board_is_shown_to_all_once_the_tiles_are_out(community, hosted, people):
    dee, _, fay, _ = people
    hosted.solve(dee, [2])
    assert tell(fay, "?board2", match=hosted.id)["code"] == "not_in_match"
    hosted.solve(dee, [1, *range(3, 9)])
    hosted.solve(people[1])
    run_jobs()
    shown = [each for each in community.news() if each["type"] == "board_shown" and not each["repeat"]]
    assert [(each["data"]["board"], each["private"]) for each in shown] == [(number, False) for number in range(1, 9)]
    board = seat(hosted.view(dee))["boards"][1]
    assert (
        f"Dee: 0 s, all correct. Called {', '.join(board['calls']) or 'nothing'}. Tile {board['tile']}."
        in shown[1]["text"]
    )
    for asker in (fay, dee):
        answer = tell(asker, "?board2", match=hosted.id)
        assert (answer["reply"], answer["image"], answer["private"]) == (shown[1]["text"], shown[1]["image"], False)
    assert tell(fay, "?board2", match=hosted.id)["buttons"] == []
    assert fay.send("GET", f"http://localhost{answer['image']}").status_code == 200


def test_the_thread_links_to_the_race_if_others_can_reach_it(settings, community, mod, dee, eli):
    mod.match(dee, eli)
    assert "http" not in str([community.posts(), mod("?new swiss Cup")["reply"], mod("?stats")["reply"]])
    settings.PUBLIC_URL = "https://games.example"
    duel = mod.match(dee, eli)
    assert community.posts()[0][1].endswith(f"https://games.example/matches/{duel.id}/race")


def test_the_leaderboard_is_of_this_channels_people(clock, community, mod, people):
    dee, eli, fay, gus = people
    mod.match(dee, eli).give_up(eli)
    community.duel(fay, gus, channel="elsewhere").give_up(gus)
    run_jobs()
    assert [line.split(":")[0] for line in tell(dee, "?leaderboard")["reply"].splitlines()[1:]] == ["1) Dee", "2) Eli"]
    stats = tell(dee, "?stats {}", eli)["reply"]
    assert ("Eli. Public matches played: 1. Won: 0." in stats, "Rank in this channel: 2." in stats) == (True, True)
    Player.objects.filter(username="id-dee").update(off_lists=True)
    assert "Dee" not in say(eli, "?leaderboard", channel="")["reply"]
    assert "1) Eli" in say(eli, "?leaderboard", channel="")["reply"]


def test_a_rematch_keeps_its_terms_and_its_channel(community, mod, dee, eli):
    first = mod.match(dee, eli, "penalty=200")
    assert tell(dee, "?rematch", match=first.id)["code"] == "wrong_phase"
    say(eli, "?concede")
    community.news()
    assert [tell(each, "?rematch")["match"]["phase"] for each in (eli, eli, dee)] == ["invited", "invited", "solving"]
    assert {each["channel"] for each in community.news()} == {"lobby"}
    assert mod("?pause {}", dee)["match"]["options"]["penalty_seconds"] == 200


def test_how_a_player_likes_their_boards_is_remembered(hosted, dee, eli):
    tell(dee, "?numbers", channel="elsewhere")
    tell(dee, "?colourblind on")
    assert [say(each, "?board1")["image"].partition("?")[2] for each in (dee, eli)] == ["numbers=true&marks=true", ""]
    tell(dee, "?numbers")
    assert say(dee, "?board1")["image"].endswith("picture.png?marks=true")


def play(person, clock, answer):
    """By the buttons, with every hap called."""
    while answer["buttons"]:
        opened = say(person, answer["buttons"][0]["text"], channel="")
        *_, sprint, _, number, _ = opened["image"].split("/")
        clock.advance(seconds=20)
        haps = haps_in(person.get(f"sprints/{sprint}/")["boards"][int(number) - 1]["pieces"])
        answer = say(person, " ".join([*haps, "gyul"]), channel="")
    return answer


def test_the_daily_sprint_is_played_in_private_and_its_results_are_told(clock, community, dee, eli):
    table = tell(dee, "?daily")
    assert ("Nobody here" in table["reply"], table["private"]) == (True, False)
    begun = tell(dee, table["buttons"][0]["text"])
    assert (begun["private"], tell(dee, "?board1")["image"]) == (True, None)
    assert "You finished in 160 s." in play(dee, clock, begun)["reply"]
    assert community.posts() == [("lobby", "Dee has finished the daily sprint.\nToday's daily sprint:\n1) Dee: 2:40.0")]
    assert ("Dee" in tell(eli, "?daily")["reply"], "Dee" in tell(eli, "?daily", channel="other")["reply"]) == (
        True,
        False,
    )
    assert say(dee, "?daily")["buttons"] == []


def test_a_sprint_takes_no_move_that_may_be_a_matchs(hosted, dee):
    begun = say(dee, "?sprint")
    assert [button["label"][6:] for button in say(dee, "?board1")["buttons"]] == ["the match with Eli", "your sprint"]
    say(dee, begun["buttons"][0]["text"])
    assert say(dee, "gyuk")["reply"].startswith("Nothing counted")
    assert say(dee, "126", match=hosted.id)["reply"] == ""
    assert say(dee, "126")["reply"] == "Board 1: called 126 so far."
    assert "given" in say(dee, "?sprint stop")["reply"]
    assert say(dee, "?board1")["match"]["id"] == hosted.id


def test_chat_forgets_a_person_who_is_removed(community, mod, dee):
    tell(dee, "?numbers")
    mod("?hosts {}", dee)
    community.relay.post("me/managed-players/id-dee/remove/")
    run_jobs()
    assert (Preferences.objects.count(), mod("?hosts")["reply"]) == (0, "This channel's hosts are its moderators.")
