"""A program that calls every operation through the client. Its exchanges are also the OpenAPI document's examples."""

from tests.client.brackets_tour import tour_a_bracket
from tests.client.hosting_tour import tour_hosting
from tests.client.isinglass_tour import tour_studying_isinglass
from tests.client.notices_tour import tour_notices
from tests.client.odds_tour import tour_the_odds
from tests.client.pairing_tour import tour_pairing
from tests.client.profile_tour import tour_a_profile
from tests.client.relay_tour import tour_as_a_relay, tour_handing_over
from tests.client.schedule_tour import tour_a_schedule
from tests.client.seasons_tour import tour_a_season
from tests.client.training_tour import tour_training
from tests.support.callers import PASSWORD, new_player
from tests.support.duel import Duel, highest_bids, seat
from tests.support.jobs import run_jobs


def tour_accounts(client):
    client.health()
    client.sign_up_as_guest("Dee")
    assert not client.players.set_password(PASSWORD, username="dee")["guest"]
    client.sign_in("dee", PASSWORD, token_name="second")
    client.tokens.end(next(token["id"] for token in client.tokens.list() if not token["current"]))
    assert client.tokens.sign_out_others()["username"] == "dee"
    assert [client.players.block("ann")] == list(client.players.list_blocked())
    client.players.unblock("ann")
    assert list(client.players.list_blocked()) == []
    client.sign_out()
    client.sign_up("eve", PASSWORD)
    client.players.create_managed("fay")
    assert list(client.players.list_managed()) == [client.players.get("fay")]
    tour_as_a_relay(client)
    assert len(list(client.events(follow=False))) == client.me()["last_event"]


def tour_a_match(first, second, host, duel):
    assert second.matches.decline(first.matches.create("bo")["id"])["phase"] == "cancelled"
    assert first.matches.cancel(first.matches.create(None)["id"])["phase"] == "cancelled"
    assert second.matches.accept(first.matches.create("bo")["id"])["phase"] == "solving"
    first.matches.open_board(duel.id, 1)
    first.matches.call_haps(duel.id, 1, ["126", 135])
    first.matches.gyul(duel.id, 1, [(1, 7, 9)])
    assert seat(first.matches.get(duel.id))["boards"][0]["calls"] == ["126", "135", "179"]
    assert seat(host.matches.watch(duel.id), "ann")["boards"][0]["calls"] == []
    pictures = [first.chat.send("?board2", match=duel.id)["image"]]
    duel.solve(duel.players[0], range(2, 9))
    duel.solve(duel.players[1])
    run_jobs()
    pictures.append(first.chat.send("?status", match=duel.id)["image"])
    for player in (first, second):
        player.matches.proceed(duel.id)
    for player in (first, second):
        bids = {bid["card"]: bid["tile"] for bid in highest_bids(player.matches.get(duel.id))}
        player.matches.bid(duel.id, 1, bids)
    pictures.append(first.chat.send("?status", match=duel.id)["image"])
    assert [first.matches.picture(path, marks=True)[1:4] for path in pictures] == [b"PNG"] * 3


def tour_a_ruling(player, host, match_id):
    assert host.matches.add_organizer(match_id, "otto")["organizers"] == ["olga", "otto"]
    host.matches.remove_organizer(match_id, "otto")
    assert [each["link"] for each in host.matches.make_links(match_id)] == [None, None]
    assert len(host.matches.make_links(match_id, username="bo", revoke_others=True)) == 1
    player.rulings.ask_for_review(match_id, "My connection dropped.")
    assert list(host.rulings.open_reviews()) == list(host.rulings.reviews(match_id))
    host.rulings.make(match_id, "extend", "So it did.", seconds=60)
    assert [ruling["kind"] for ruling in player.rulings.list(match_id)] == ["extend"]
    assert player.matches.concede(match_id)["result"] == player.matches.record(match_id)["result"]
    assert [event["type"] for event in player.matches.events(match_id, follow=False)][-1] == "finished"
    assert [match["id"] for match in player.matches.list(player="ann", phase="finished")] == [match_id]
    assert player.matches.rematch(match_id)["waiting_for"] == ["bo"]
    run_jobs()
    assert [row["username"] for row in player.leaderboards.hap_and_white()] == ["bo", "ann"]
    assert b"bo" in player.leaderboards.csv("hap-and-white")


def tour_entries(routes, roster, connect):
    assert routes.import_roster("winter", roster, dry_run=True)["dry_run"]
    assert routes.import_roster("winter", roster)["added"] == 2
    routes.import_roster("winter", [{"username": "bo"}])
    routes.enter("winter", "ann")
    routes.withdraw("winter", "bo")
    assert len(routes.make_links("winter")) >= 3
    connect().sign_in_by_link(routes.make_link("winter", "kim", revoke_others=True)["link"])
    kim = connect()
    link = routes.make_link("winter", "kim", revoke_others=True)["link"]
    assert not kim.tokens.look_at_link(link)["used"]
    kim.sign_in_by_link(link)
    assert len(list(kim.tokens.list())) == 1
    assert routes.add_organizer("winter", "otto")["organizers"] == ["olga", "otto"]
    routes.remove_organizer("winter", "otto")
    assert routes.change("winter", name="Spring")["name"] == routes.get("winter")["name"] == "Spring"
    assert [event["slug"] for event in routes.list(mine=True)] == ["winter"]
    assert {each["username"] for each in routes.entrants("winter") if not each["withdrawn"]} == {"ann", "kim", "lee"}
    assert b"kim" in routes.csv("winter", "entrants")
    assert "kim" in [row["username"] for row in routes.standings("winter")]
    list(routes.events("winter", follow=False))


def tour_a_tournament(tournaments):
    tournaments.start("winter")
    tournaments.pair_round("winter", 1, [("ann", "kim"), ("lee",)])
    assert tournaments.release_round("winter", 1)["rounds"][0]["pairings"][0]["players"] == ["ann", "kim"]
    assert len(list(tournaments.pairings("winter", 1))) == tournaments.summary("winter")["rounds"][0]["table_count"]
    assert (tournaments.pause("winter")["paused"], tournaments.resume("winter")["paused"]) == (True, False)
    assert tournaments.cancel("winter")["phase"] == "cancelled"


def tour_isinglass(client, host):
    session = client.contests.start_session("winter")
    while session["board"]["number"] == 1:
        session = client.isinglass.move(session["id"], "randomize", move=session["move"])
    assert client.isinglass.board(session["id"], 1)["outcome"] == "botched"
    assert len(client.isinglass.replay(session["id"], 1)["turns"]) == session["move"]
    assert host.contests.close("winter")["phase"] == "finished"
    own = client.isinglass.abandon(client.isinglass.create("novice", tiling="square")["id"])
    assert client.isinglass.get(own["id"])["phase"] == next(client.isinglass.list())["phase"] == "abandoned"
    assert list(client.isinglass.best_scores()) == list(client.leaderboards.isinglass("novice")) == []


def tour_everything(connect, ann, bo, organizer, tmp_path):
    first, second, host = connect(ann), connect(bo), connect(organizer)
    new_player("otto", is_organizer=True)
    roster = tmp_path / "roster.csv"
    roster.write_text("username\nkim\nlee\n")
    duel = Duel(host.matches.host("ann", "bo")["id"], ann, bo)
    host.tournaments.create("winter", "Winter", "swiss", release="manual")
    host.contests.create("winter", "Winter", level="novice")

    tour_accounts(connect())
    tour_a_match(first, second, host, duel)
    tour_a_ruling(first, host, duel.id)
    tour_entries(host.tournaments, roster, connect)
    tour_entries(host.contests, roster, connect)
    tour_hosting(host)
    tour_handing_over(host, connect)
    tour_a_tournament(host.tournaments)
    tour_a_bracket(host.tournaments)
    tour_isinglass(first, host)
    tour_studying_isinglass(first, second)
    tour_notices(connect(), host)
    tour_the_odds(first)
    tour_training(first)
    tour_a_schedule(host, first)
    tour_pairing(first, second, duel.id)
    tour_a_season(host, connect)
    tour_a_profile(connect(), first)
