"""What must be true once the crowd has finished, whatever befell the deployment."""

import io
import json
from collections import Counter

from django.core.management import call_command

from tests.support.duel import seat
from tests.support.servers import wait_until


def audit(crowd, reader, folder):
    for player in crowd.players:
        matches = {
            each["id"]: player.client.matches.get(each["id"])
            for each in player.client.matches.list(player=player.username)
        }
        every_answered_move_is_there(player, matches)
        every_job_had_its_effect_once(player, matches, reader, graded=player in crowd.sessions)
        for match_id in matches:
            (record := folder / "record.json").write_text(json.dumps(reader.get(f"matches/{match_id}/record/")))
            call_command("verify", record, stdout=io.StringIO())
    for player, session in crowd.sessions.items():
        counted = [move.answer["move"] for move in player.ledger.moves if move.path.endswith("/moves/")]
        assert counted == list(range(session["move"] + 1, player.client.isinglass.get(session["id"])["move"] + 1))
    assert [len(each["pairings"]) for each in crowd.cup.view()["rounds"]] == [2, 1]


def every_answered_move_is_there(player, matches):
    assert {match["result"]["reason"] for match in matches.values()} == {"points"}
    gyuls = [move for move in player.ledger.moves if move.path.endswith("/gyul/")]
    last_gyuls = {move.path: move for move in gyuls}
    assert len(last_gyuls) == 8 * len(matches)
    for move in gyuls:
        index = int(move.path.split("/")[-3]) - 1
        if move is not last_gyuls[move.path] and index + 1 in matches[move.answer["id"]]["replaced_boards"]:
            continue
        then, now = (seat(view)["boards"][index] for view in (move.answer, matches[move.answer["id"]]))
        assert all(now[fact] == then[fact] for fact in ("calls", "opened_at", "elapsed_ms"))
    for move in player.ledger.moves:
        if move.path.endswith("/bids/"):
            cards = matches[move.answer["id"]]["rounds"][move.body["round"] - 1]["cards"]
            settled = {each["card"]: each["tiles"][player.username] for each in cards}
            assert settled == {each["card"]: each["tile"] for each in move.body["bids"]}


def every_job_had_its_effect_once(player, matches, reader, *, graded):
    events = list(player.client.events(follow=False))
    assert [event["id"] for event in events] == list(range(1, len(events) + 1))
    counts = Counter(event["type"] for event in events)
    # A board that an outage replaced may have been judged before.
    assert 8 * len(matches) <= counts["verdict"] <= 8 * len(matches) + counts["board_replaced"]
    expected = {"tiles_awarded": len(matches), "finished": len(matches), "graded": graded}
    assert {kind: counts[kind] for kind in expected} == expected

    def rated_matches():
        rows = reader.get("leaderboards/hap-and-white/", bots="true", limit=100)["results"]
        return sum(row["played"] for row in rows if row["username"] == player.username)

    assert wait_until(
        lambda: rated_matches() == sum(match["rated"] for match in matches.values()), seconds=60, every=0.5
    )
