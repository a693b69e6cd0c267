import json
import zlib
from uuid import UUID, uuid4

import pytest
from django.apps import apps
from django.contrib.auth.hashers import make_password
from django.core.management import call_command
from django.db import transaction
from django.db.models import Q
from django.db.models.signals import post_init

from hapwhite.core import clock as server_clock
from hapwhite.core.models import KeptAnswer
from hapwhite.feeds.models import Event as FeedEvent
from hapwhite.players.errors import SignInFailed, UnknownPlayer
from hapwhite.players.models import Erasure, Player
from matches.services.creating import MatchSetup, invite, organize_match
from matches.services.invitations import accept
from matches.services.quick_pairing import pair_quickly
from notices.models import Subscription
from profiles.rules.former_names import FormerName
from profiles.services import deleting, erasing
from puzzles.models import Session
from puzzles.rules.dealer import Variant
from puzzles.rules.levels import Level
from puzzles.services.board_sets import deal_boards
from puzzles.services.sessions import start_own_session
from tests.chat.community import Community, say
from tests.matches.test_queries import statements
from tests.puzzles.sitting import Sitting
from tests.support.callers import PASSWORD, Caller, new_player
from tests.support.cups import Cup
from tests.support.duel import Duel
from tests.support.jobs import run_jobs
from tests.support.receivers import Device
from tournaments.models import Tournament
from tournaments.services.entering import sign_up

PROOF = {"password": PASSWORD}


def tables_holding(*traces):
    """Every row of every table is searched, with the kept answers unpacked."""
    dump = {model._meta.db_table: repr(list(model._base_manager.values())) for model in apps.get_models()}
    dump["answers"] = repr([zlib.decompress(row.packed_json).decode() for row in KeptAnswer.objects.all()])
    return {table for table, rows in dump.items() if any(trace in rows.casefold() for trace in traces)}


def with_keys(caller):
    """As the client and the web pages send them, so that the server keeps every answer."""
    caller.http.event_hooks["request"] = [lambda request: request.headers.setdefault("Idempotency-Key", str(uuid4()))]
    return caller


def verified(viewer, duel, folder):
    file = folder / "record.json"
    file.write_text(json.dumps(record := viewer.get(f"{duel.path}record/")))
    call_command("verify", file)
    return record


@pytest.fixture
def zelda(clock):
    return with_keys(new_player("zelda", display_name="Quixotic Q.", password_hash=make_password(PASSWORD)))


@pytest.mark.parametrize("turn_seconds", [60, 0], ids=["at once", "a turn at a time"])
def test_no_trace_is_left_and_the_records_verify(
    turn_seconds, monkeypatch, settings, beat, rule, zelda, bo, outsider, organizer, visitor, tmp_path
):
    monkeypatch.setattr(erasing, "TURN_SECONDS", turn_seconds)
    settings.SENDS_EMAIL = True
    for caller in (bo, outsider, organizer):
        with_keys(caller)
    played = Duel(organizer.post("matches/", {"players": ["zelda", "bo"]})["id"], zelda, bo).to_bidding()
    played.post(zelda, "reviews", {"reason": "My clock stood still. Regards, Zelda"})
    rule(organizer, played, "dismiss", reason="It did not.")
    played.bid(zelda)
    played.bid(bo)
    bo.post("commands/", {"text": "?status", "match": played.id})
    played.post(bo, "concede")
    community = Community()
    beat(zelda, with_keys(community.person("Dee")))
    cup = Cup.create(organizer, [bo, outsider])
    cup.post("roster", {"rows": [{"username": "zelda", "display_name": "Princess Xylo"}]})
    cup.callers["zelda"] = zelda
    say(community.person("Eli"), "?tournament winter", moderator=True)
    cup.post("start")
    for _ in range(2):
        cup.play_round(min)
    assert cup.view()["winner"] == cup.rows("standings")[0]["username"] == "zelda"
    assert any("Princess Xylo wins" in text for _, text in community.posts())
    outsider.post("me/blocks/", {"username": "zelda"})
    zelda.post("me/email/", {"address": "secret-mailbox@example.org", **PROOF})
    zelda.post("me/webhooks/", {"url": "https://secret-hook.invalid/"})
    zelda.post("me/push-devices/", Device("https://secret-push.invalid/").subscription)
    visitor.post("tokens/", {"username": "zelda", "name": "secret-phone", **PROOF})
    under_way = Duel.start(zelda, bo)
    traces = ("zelda", "quixotic", "xylo", "secret-")
    assert tables_holding(*traces) >= {"feeds_event", "answers", "rulings_review"}

    left = zelda.post("me/delete/", PROOF)
    run_jobs()
    assert tables_holding(*traces) == set()
    assert Subscription.objects.count() == Erasure.objects.count() == 0
    assert verified(bo, played, tmp_path)["result"] == {"winner": left["username"], "reason": "concession"}
    assert verified(bo, under_way, tmp_path)["result"] == {"winner": "bo", "reason": "concession"}
    champion = cup.rows("standings")[0]
    assert (champion["username"], champion["display_name"]) == (left["username"], "Deleted player")


def test_opponents_keep_their_results_and_ratings(beat, zelda, bo, visitor):
    duel = beat(bo, zelda)
    before = visitor.get("players/bo/stats/")
    left = zelda.post("me/delete/", PROOF)
    run_jobs()
    call_command("rerate")
    before["latest"][0]["opponent"] = left
    assert visitor.get("players/bo/stats/") == before
    assert [row["username"] for row in visitor.get("leaderboards/hap-and-white/")["results"]] == ["bo"]
    assert visitor.refused("GET", f"players/{left['username']}/stats/") == (404, "not_found")
    assert bo.refused("POST", "matches/", {"opponent": left["username"]}) == (400, "unknown_player")
    assert duel.refused(bo, "rematch") == (400, "unknown_player")


def test_all_that_is_under_way_ends(zelda, ann, bo, outsider, organizer, visitor):
    duel = Duel.start(zelda, bo)
    invitations = [by.post("matches/", {"opponent": to})["id"] for by, to in ((zelda, None), (bo, "zelda"))]
    running = Cup.start(organizer, [zelda, ann])
    coming = Cup.create(organizer, [zelda, ann], slug="spring")
    organizer.post("isinglass/contests/", {"slug": "dyers", "name": "Dyers", "level": "novice", "signup": True})
    zelda.post("isinglass/contests/dyers/entrants/", {"username": "zelda"})
    zelda.post("isinglass/contests/dyers/sessions/")
    Sitting.start(zelda, level="novice").play_out()

    zelda.post("me/delete/", PROOF)
    run_jobs()
    assert duel.view(bo)["result"] == {"winner": "bo", "reason": "concession"}
    assert [bo.get(f"matches/{each}/")["phase"] for each in invitations] == ["cancelled"] * 2
    assert (running.view()["phase"], running.view()["winner"]) == ("finished", "ann")
    assert [each["username"] for each in coming.rows("entrants")] == ["ann"]
    assert sorted(zelda.player.isinglass_sessions.values_list("phase", flat=True)) == ["abandoned", "finished"]
    assert visitor.get("leaderboards/isinglass/", level="novice")["results"] == []
    assert zelda.refused("GET", "me/") == (401, "authentication_failed")
    assert visitor.refused("POST", "tokens/", {"username": "zelda", **PROOF}) == (401, "sign_in_failed")


@pytest.mark.parametrize("body", [{}, {"password": ""}, {"password": "a wrong guess"}])
def test_without_the_password_nothing_happens(zelda, bo, body):
    duel = Duel.start(zelda, bo)
    assert zelda.refused("POST", "me/delete/", body) == (400, "wrong_password")
    assert duel.view(zelda)["phase"] == "solving"


def test_guessing_the_password_is_limited(zelda):
    refusals = [zelda.refused("POST", "me/delete/", {"password": "a wrong guess"})[0] for _ in range(11)]
    assert refusals == [400] * 10 + [429]


def test_a_second_press_changes_nothing(zelda):
    player, token = Player.objects.named("zelda"), zelda.player.tokens.get()
    left = zelda.post("me/delete/", PROOF)
    assert deleting.delete_account(player=player, token=token).username == left["username"]
    assert zelda.refused("POST", "me/delete/", PROOF) == (401, "authentication_failed")


def test_whoever_takes_the_name_at_once_keeps_it(monkeypatch, beat, zelda, bo):
    beat(bo, zelda)
    monkeypatch.setattr(erasing, "TURN_SECONDS", 0)
    left = zelda.post("me/delete/", PROOF)
    new_player("zelda").post("matches/", {"opponent": "bo"})
    run_jobs()
    named = [event["data"].get("players") or event["data"].get("player") for event in bo.get("me/events/")["results"]]
    assert list(filter(None, named)) == [["bo", left["username"]], "zelda"]


def test_an_opponents_repeat_still_gets_its_first_answer(zelda, bo):
    invite = {"body": {"opponent": "zelda"}, "headers": {"Idempotency-Key": "once"}}
    first = bo.post("matches/", **invite)
    left = zelda.post("me/delete/", PROOF)
    again = bo.post("matches/", **invite)
    assert (again["id"], again["waiting_for"]) == (first["id"], [left["username"]])


def test_an_organizer_first_hands_over_what_others_are_playing(clock, rule, ann, bo, organizer, visitor):
    cohost = new_player("rita", is_organizer=True)
    cup = Cup.start(organizer, [ann, bo])
    duel = Duel(cup.match_of("ann"), ann, bo)
    rule(organizer, duel, "extend", seconds=60, reason="A power cut.")
    single = organizer.post("matches/", {"players": ["ann", "bo"]})["id"]
    for handing_over in (f"{cup.path}organizers/", f"matches/{single}/organizers/"):
        assert organizer.refused("POST", "me/delete/", PROOF) == (409, "still_organizing")
        organizer.post(handing_over, {"username": "rita"})
    organizer.post("me/delete/", PROOF)
    assert tables_holding("olga") == set()
    assert not Player.objects.get(pk=organizer.player.pk).is_staff
    rule(cohost, duel, "set_result", winner="bo")
    assert cup.view(visitor)["winner"] == "bo"


@pytest.mark.parametrize("by_relay", [False, True])
def test_a_managed_player_leaves_no_discord_id(clock, by_relay):
    community = Community()
    leaver, stayer = (with_keys(community.person(name)) for name in ("4815162342", "Eli"))
    with_keys(community.relay).post(f"me/managed-players/{leaver.username}/rename/", {"display_name": "Xylo_Z"})
    duel = community.duel(leaver, stayer)
    community.relay.post(f"me/managed-players/{leaver.username}/rename/", {"display_name": "Quixotic"})
    community.news()
    if by_relay:
        duel.post(leaver, "concede")
        community.relay.post(f"me/managed-players/{leaver.username}/remove/")
    else:
        leaver.post("me/delete/")
    run_jobs()
    assert tables_holding("4815162342", "xylo", "quixotic") == set()
    assert duel.view(stayer)["result"]["winner"] == stayer.username
    assert by_relay or any("Eli wins" in text for _, text in community.posts())
    assert leaver.refused("GET", "me/") == (403, "not_your_player")


def test_a_relay_goes_only_after_its_players(clock):
    community = Community()
    say(community.person("Dee"), "?challenge house")
    assert community.relay.refused("POST", "me/delete/") == (409, "still_managing")
    Caller(token=community.relay.token).post("me/delete/", headers={"Acting-As": "id-dee"})
    community.relay.post("me/delete/")
    assert tables_holding("hapbot", "id-dee", "lobby") == set()


def test_a_name_that_is_also_a_word_of_the_api_is_erased_only_as_a_name():
    name = FormerName("winner", "deleted-1", "Deleted player")
    answer = {"winner": "winner", "slug": "winner", "tiles": {"winner": [1], "bo": [2]}, "reply": "Winner wins."}
    erased = {"winner": "deleted-1", "slug": "winner", "tiles": {"deleted-1": [1], "bo": [2]}, "reply": ""}
    assert name.out_of_answer(answer) == name.out_of_answer(erased) == erased
    assert name.out_of_answer({"winner": "bo", "reply": "The winner is bo."})["reply"] == "The winner is bo."


def test_other_peoples_words_and_games_stay_as_they_were(clock, rule, ann, bo, organizer):
    will, sam = new_player("will", display_name="Will"), new_player("sam", display_name="Sam")
    community, cup = Community(), Cup.create(with_keys(organizer), [ann, will, sam, bo])
    say(community.person("Dee"), "?tournament winter", moderator=True)
    cup.post("start")
    reason, duel = "Sam wins: Bo will not be back", Duel(cup.match_of("ann"), ann, bo)
    duel.post(ann, "reviews", {"reason": "Will Bo be back?"})
    rule(organizer, duel, "set_result", winner="ann", reason=reason)
    run_jobs()
    told = FeedEvent.objects.filter(Q(data__match=duel.id) | Q(data__data__match=duel.id)).order_by("pk")
    before = list(told.values_list("data", flat=True))
    assert any(each.get("text") for each in before)
    for leaver in (will, sam):
        leaver.post("me/delete/")
    run_jobs()
    assert [each["reason"] for each in ann.get(f"{duel.path}rulings/")["results"]] == [reason]
    assert [each["reason"] for each in ann.get(f"{duel.path}reviews/")["results"]] == ["Will Bo be back?"]
    assert list(told.values_list("data", flat=True)) == before


def test_the_work_does_not_grow_with_other_peoples_history(clock, beat, ann, bo, visitor):
    def rows_read_for_one_who_played_once():
        leaver = with_keys(Caller(**visitor.post("guests/")))
        Duel.start(leaver, ann).post(leaver, "concede")
        run_jobs()
        read = []
        post_init.connect(count := lambda sender, **_: read.append(sender))
        leaver.post("me/delete/")
        post_init.disconnect(count)
        return read.count(FeedEvent), read.count(KeptAnswer)

    first, community = rows_read_for_one_who_played_once(), Community()
    beat(ann, with_keys(bo))
    beat(bo, with_keys(community.person("Dee")))
    assert rows_read_for_one_who_played_once() == first != (0, 0)


def test_no_ruling_makes_a_tournament_wait_for_a_deleted_player(rule, zelda, ann, bo, organizer):
    cup = Cup.start(organizer, [zelda, ann, bo])
    cup.lose("bo")
    semifinal, final = cup.match_of("bo", 1), cup.match_of("zelda")
    cup.lose("zelda")
    zelda.post("me/delete/", PROOF)
    replay = {"kind": "replay", "reason": "Again."}
    assert organizer.refused("POST", f"matches/{final}/rulings/", replay)[0] == 409
    organizer.post(f"matches/{semifinal}/rulings/", {"kind": "set_result", "winner": "bo", "reason": "A slip."})
    run_jobs()
    assert cup.view()["phase"] == "finished"
    assert not zelda.player.seats.filter(match__ended_at=None).exists()


def test_a_ruling_that_calls_for_a_second_final_seats_no_deleted_player(rule, zelda, ann, organizer):
    cup = Cup.start(organizer, [ann, zelda], format="double_elimination")
    for _ in range(2):
        cup.lose("zelda")
    left = zelda.post("me/delete/", PROOF)
    rule(organizer, Duel(cup.match_of("ann"), ann, ann), "set_result", winner=left["username"])
    run_jobs()
    assert (cup.view()["phase"], cup.view()["winner"]) == ("finished", "ann")


def test_a_rolling_brackets_later_tables_are_told_without_the_name(zelda, ann, bo, outsider, organizer):
    community = Community()
    cup = Cup.create(organizer, [zelda, ann, bo, outsider], release="rolling")
    say(community.person("Dee"), "?tournament winter", moderator=True)
    cup.post("start")
    for loser in outsider, bo:
        Duel(cup.match_of(loser.username, 1), loser, loser).post(loser, "concede")
        run_jobs()
    assert any("Quixotic" in event["text"] for event in community.news() if event["type"] == "matches_started")
    zelda.post("me/delete/", PROOF)
    run_jobs()
    assert tables_holding("zelda", "quixotic") == set()


def test_a_relays_removal_drops_the_kept_answers_and_ends_the_sessions(clock):
    community = Community()
    leaver = with_keys(community.person("Xylo"))
    leaver.post("sprints/")
    session = Sitting.start(leaver, level="novice").view["id"]
    community.relay.post(f"me/managed-players/{leaver.username}/remove/")
    run_jobs()
    assert tables_holding("xylo") == set()
    assert Session.objects.get(pk=session).phase == "abandoned"


def test_a_wait_ends_and_a_place_goes_to_the_waiting_list(zelda, ann, bo, organizer):
    quick = {"opponent": None, "quick": True}
    zelda.post("matches/", quick)
    cup = Cup.create(organizer, [zelda, ann, bo], max_entrants=2)
    zelda.post("me/delete/", PROOF)
    assert bo.post("matches/", quick)["phase"] == "invited"
    assert [(each["username"], each["waiting"]) for each in cup.rows("entrants")] == [("ann", False), ("bo", False)]


@pytest.mark.parametrize("step", ["pair", "invite", "accept", "sign up", "deal", "be invited", "be organized"])
def test_a_request_that_a_deletion_overtook_begins_nothing(zelda, ann, bo, organizer, step):
    """`zelda.player` is the account as such a request read it."""
    late, now, setup = zelda.player, server_clock.now(), MatchSetup()
    invitation = bo.post("matches/", {"opponent": None})["id"]
    Cup.create(organizer, signup=True)
    zelda.post("me/delete/", PROOF)
    with pytest.raises(UnknownPlayer if step.startswith("be") else SignInFailed), transaction.atomic():
        {
            "pair": lambda: pair_quickly(player=late, public=True, rated=True),
            "invite": lambda: invite(inviter=late, opponent=ann.player, setup=setup),
            "accept": lambda: accept(match_id=UUID(invitation), player=late, arrived_at=now),
            "sign up": lambda: sign_up(event=Tournament.objects.get(), player=late),
            "deal": lambda: start_own_session(player=late, deal=deal_boards(variant=Variant(Level.NOVICE))),
            "be invited": lambda: invite(inviter=ann.player, opponent=late, setup=setup),
            "be organized": lambda: organize_match(organizer=organizer.player, players=[ann.player, late], setup=setup),
        }[step]()


def test_nobody_can_put_a_deleted_player_back(beat, zelda, ann, bo, outsider, organizer, visitor, admin_as):
    beat(zelda, bo)
    cup = Cup.start(organizer, [zelda, ann, bo, outsider], format="swiss")
    left = zelda.post("me/delete/", PROOF)
    assert cup.refused("entrants", {"username": left["username"]}) == (400, "unknown_player")
    root = admin_as(new_player("root", is_superuser=True))
    root.post("/admin/matches/rating/", {"action": "put_back", "_selected_action": [zelda.player.pk]})
    assert [row["username"] for row in visitor.get("leaderboards/hap-and-white/")["results"]] == ["bo"]


def test_sessions_are_locked_before_the_account_is_renamed(zelda):
    """On PostgreSQL, a job that holds one to grade it waits for the rename, if it makes a first best score."""
    made = statements(lambda: zelda.post("me/delete/", PROOF))
    renaming = next(place for place, sql in enumerate(made) if sql.startswith('UPDATE "players_player" SET "password"'))
    assert any('FROM "puzzles_session"' in sql for sql in made[:renaming])


def test_an_organizers_kept_answers_lose_the_name_from_their_sentences(rule, zelda, bo, organizer):
    Cup.create(with_keys(organizer), [bo, "teal", zelda], max_entrants=2)
    rule(
        organizer,
        Duel(organizer.post("matches/", {"players": ["zelda", "bo"]})["id"], zelda, bo),
        "set_result",
        winner="zelda",
    )
    zelda.post("me/delete/", PROOF)
    run_jobs()
    assert tables_holding("zelda", "quixotic") == set()


def test_the_last_superuser_is_followed_by_the_earliest_organizer_who_is_a_person(db):
    def superusers():
        return list(Player.objects.filter(is_superuser=True).values_list("username", flat=True))

    first, second = (new_player(name, is_superuser=True) for name in ("first", "second"))
    new_player("demo-host", is_organizer=True)
    new_player("program", is_organizer=True, is_bot=True)
    new_player("dee", manager=new_player("relay", is_organizer=True).player)
    early, late = (new_player(name, is_organizer=True) for name in ("early", "late"))
    for leaver, left in [(first, ["second"]), (second, ["early"]), (early, ["late"]), (late, [])]:
        leaver.post("me/delete/")
        assert superusers() == left
