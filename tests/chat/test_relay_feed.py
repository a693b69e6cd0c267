from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.chat.community import Community, say
from tests.support.cups import Cup
from tests.support.duel import Duel
from tests.support.jobs import run_jobs


def test_a_whole_match_that_is_read_at_its_end_is_told_as_it_happened(community, dee, eli):
    view = community.duel(dee, eli).to_bidding().bid_to_the_end()
    posts = community.posts()
    public = [text for place, text in posts if place == "match" and not text.startswith("Board")]
    assert [text.split(".")[0] for text in public[:7]] == [
        *("Dee invites Eli to play", "Dee and Eli may begin"),
        *("Dee has finished all the boards", "Eli has finished all the boards"),
        *("The tiles are awarded", "Dee proceeds", "Eli proceeds"),
    ]
    offers, reveals = ([text for text in public if text.startswith(word)] for word in ("Round", "Card"))
    for played, offer, reveal in zip(view["rounds"], offers, reveals, strict=True):
        cards = [str(card["card"]) for card in played["cards"]]
        assert f" {', '.join(cards)}.\n" in offer
        assert [line.split()[1] for line in reveal.splitlines()] == cards
    assert " wins on points, " in public[-1]
    texts = [text for place, text in posts if place == "match"]
    assert not any("Board" in text for text in texts[:5])
    assert ("id-eli", "Board 8: 0 s, all correct.") in posts


def test_each_player_has_a_public_event_and_one_of_them_is_a_repeat(community, hosted, dee):
    say(dee, "?concede")
    assert [(each["player"], each["text"], each["repeat"], each["channel"]) for each in community.news()] == [
        ("id-dee", "Eli wins by concession.", False, "lobby"),
        ("id-eli", "Eli wins by concession.", True, "lobby"),
        (None, "Dee v Eli: Eli wins by concession.", False, "lobby"),
    ]


def test_a_relay_hears_no_secret_of_another_relays_player(community, dee):
    other = Community("otherbot")
    duel = Duel.start(dee, other.person("Fay"))
    duel.solve(duel.players[1], [1])
    run_jobs()
    assert [(each["type"], each["player"], each["repeat"]) for each in community.news()] == [
        (kind, "id-dee", False) for kind in ("invited", "started", "your_turn")
    ]
    assert other.news()[-1]["type"] == "verdict"
    assert dee.refused("GET", "me/managed-players/events/") == (403, "not_while_acting")


def test_the_cards_are_told_after_a_silent_proceed_with_a_menu_that_bids(clock, community, hosted, dee):
    hosted.to_deciding()
    tiles = next(each for each in community.news() if each["type"] == "tiles_awarded")
    assert dee.send("GET", f"http://localhost{tiles['image']}").status_code == 200
    clock.advance(days=2)
    run_jobs()
    news = community.news()
    assert [each["type"] for each in news[-4:]] == ["round_opened", "round_opened", "your_turn", "your_turn"]
    menu = news[-2]["menu"]
    answer = say(dee, "?bid " + " ".join(map("{}={}".format, menu["cards"], menu["tiles"])))
    assert (answer["private"], answer["menu"], answer["match"]["waiting_for"]) == (True, None, ["id-eli"])
    assert community.posts() == [("match", "Dee has bid.")]


def test_a_secret_ruling_is_told_to_its_player_alone_and_a_reason_mentions_nobody(community, hosted, dee):
    hosted.solve(dee, [1])
    run_jobs()
    community.news()
    correction = {"kind": "set_time", "player": "id-dee", "board": 1, "elapsed_ms": 5000, "reason": "lag"}
    hosted.post(community.relay, "rulings", correction)
    hosted.post(community.relay, "rulings", {"kind": "replace_board", "board": 1, "reason": "@everyone"})
    secret, public, turn, _ = community.posts()
    assert secret == ("id-dee", "Ruling: Dee's time on board 1 is corrected from 0 s to 5 s. Reason: lag")
    assert public == ("match", "Ruling: Both players get a fresh board 1.")
    assert turn[1].startswith("Type ?board1")
    say(dee, "?concede")
    hosted.post(community.relay, "rulings", {"kind": "set_result", "winner": "id-dee", "reason": "@everyone\nlook"})
    assert ("match", "Ruling: Dee wins the match. Reason: ＠everyone look") in community.posts()


def test_a_review_reaches_the_hosts_and_a_moderator_can_end_it(community, hosted, dee, eli, organizer):
    mod = community.person("Mod")
    assert say(mod, "?hosts olga")["code"] == "not_a_moderator"
    assert say(mod, "?hosts id-dee", moderator=True)["code"] == "invalid"
    say(mod, "?hosts olga", moderator=True)
    assert say(dee, "?review")["code"] == "invalid_command"
    assert say(dee, "?review Board 3 never came")["match"]["held"] == ["review"]
    posts = community.posts()
    assert [place for place, _ in posts] == ["match", "lobby", "id-mod", "match"]
    assert [place for place, text in posts if "Board 3" in text] == ["id-mod"]
    assert organizer.get(f"{hosted.path}reviews/")["results"][0]["reason"] == "Board 3 never came"
    assert say(eli, "?dismiss no", match=hosted.id, moderator=True)["code"] == "has_a_seat"
    assert say(mod, "?dismiss no", match=hosted.id)["code"] == "not_a_moderator"
    assert say(mod, "?dismiss no", match=hosted.id, moderator=True, channel="other")["code"] == "not_your_channel"
    assert say(mod, "?dismiss it came", match=hosted.id, moderator=True)["match"]["held"] == []
    assert community.posts()[0] == ("match", "Ruling: The review ends with no change.")


def test_hosts_get_no_say_over_a_player_from_elsewhere(community, dee, bo):
    assert not say(dee, "?challenge bo")["match"]["can_review"]


def test_a_tournament_in_a_channel(community, dee, eli, organizer, visitor):
    cup = Cup.create(organizer, signup=True)
    Cup.create(organizer, slug="secret", public=False)
    assert say(dee, "?join")["code"] == "no_tournament"
    assert say(dee, "?tournament winter")["code"] == "not_a_moderator"
    assert say(dee, "?tournament secret", moderator=True)["code"] == "invalid"
    say(dee, "?tournament winter", moderator=True)
    assert [say(each, "?join")["code"] for each in (dee, eli, dee)] == [None, None, "already_entered"]
    cup.post("start")
    run_jobs()
    news = community.news()
    assert news[-1]["text"] == say(eli, "?pairings")["reply"] == "Winter Cup, round 1:\nTable 1: Dee v Eli"
    assert {each["channel"] for each in news} == {"lobby"}
    say(dee, "?challenge house")
    assert [each["id"] for each in visitor.get("matches/", tournament="winter")["results"]] == [news[1]["match"]]
    say(eli, "?concede")
    run_jobs()
    assert community.posts()[-1] == ("lobby", "Winter Cup: Dee wins the tournament.")
    assert say(eli, "?standings")["reply"].endswith("\n1) Dee: won 1, lost 0\n2) Eli: won 0, lost 1")


def test_the_rows_of_a_large_tournament_fit_one_message(settings, community, dee, organizer):
    settings.PUBLIC_URL = "https://games.example"
    Cup.create(organizer, 150)
    say(dee, "?tournament winter", moderator=True)
    reply = say(dee, "?standings")["reply"]
    assert len(reply) <= 2000
    assert f"And {153 - len(reply.splitlines())} more.\nThe rest: https://games.example/" in reply


def test_reading_the_feed_never_looks_at_the_relays_players_or_matches(community, hosted):
    with CaptureQueriesContext(connection) as queries:
        assert community.relay.get("me/managed-players/events/")["results"]
    assert len(queries) <= 2  # The token, and the events.


def test_a_board_that_an_outage_replaced_is_told_with_a_button_to_open_it_again(clock, community, hosted, dee):
    hosted.open(dee, 1)
    clock.sleep_through(seconds=25)
    clock.wake()
    run_jobs()
    news = [each for each in community.news() if each["text"] and not each["repeat"]]
    assert news[0]["text"].startswith("Board 1 was open while the server was down")
    assert [(each["private"], each["buttons"]) for each in news[1:]] == [
        (True, [{"label": "Board 1", "text": "?board1"}])
    ] * 2
