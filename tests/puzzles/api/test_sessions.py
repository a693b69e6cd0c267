from uuid import uuid4

import pytest
from django.db import connection

from hapwhite.core.chance import seed_hash
from puzzles.models import BoardSet
from puzzles.services import board_sets, sessions
from tests.puzzles.sitting import SESSIONS, Sitting, greedy

READS = ["", "boards/1/", "boards/1/replay/", "boards/1/replay/?line=best"]


def test_a_session_is_novice_on_hexagons_unless_asked_otherwise(ann):
    answer = ann.send("POST", SESSIONS)
    view = answer.json()
    assert answer.status_code == 201
    assert (view["phase"], view["level"], view["tiling"], view["outline"]) == ("playing", "novice", "hex", "hexagon")
    assert view["palette"] == ["red", "blue", "yellow", "green"]
    assert (view["move"], view["last_move"], view["boards"], view["score"], view["grade"]) == (0, None, [], None, None)
    assert view["board"]["starts"] == [view["board"]["start"]]
    assert view["board"]["start"] in view["board"]["area"]
    assert Sitting(ann, view).read() == view


def test_a_board_with_four_starts_waits_for_one(expert):
    board = expert.view["board"]
    assert (len(board["starts"]), board["start"], board["area"], board["choices"]) == (4, None, [], [])
    duals = [special["cell"] for special in board["specials"]]
    assert duals == [cell for cell, color in enumerate(board["colors"]) if color is None] != []
    started = expert.move({"action": "start", "cell": board["starts"][2]})
    assert (started["move"], started["board"]["turns_left"]) == (1, 30)
    assert started["last_move"]["gained"] == started["board"]["area"]


@pytest.mark.parametrize(
    "body", [{"level": "easy"}, {"tiling": 6}, {"outline": None}, {"seed": 5}, {"seed": "s" * 201}, {"levle": "novice"}]
)
def test_a_bad_option_is_named(ann, body):
    answer = ann.send("POST", SESSIONS, body)
    assert (answer.status_code, answer.json()["errors"][0]["attr"]) == (400, *body)


def test_the_seed_is_shown_only_once_the_session_is_over(ann, tiny_boards):
    sitting = Sitting.start(ann)
    seed = BoardSet.objects.get().seed
    sitting.play_board()
    assert all(seed not in ann.send("GET", sitting.path + part).text for part in READS)
    assert sitting.view["seed_hash"] == seed_hash(seed)
    assert sitting.abandon()["seed"] == seed


def test_another_players_session_answers_like_a_missing_one(novice, outsider, visitor):
    novice.play_board()
    missing = f"{SESSIONS}{uuid4()}/"
    requests = [(caller, "GET", part, None) for caller in (outsider, visitor) for part in READS]
    requests += [(outsider, "POST", "moves/", greedy(novice.view)), (outsider, "POST", "abandon/", None)]
    for caller, method, part, body in requests:
        hidden, absent = (caller.send(method, path + part, body) for path in (novice.path, missing))
        assert (hidden.status_code, hidden.content) == (404, absent.content)
    assert outsider.get(SESSIONS)["results"] == []
    assert visitor.send("POST", SESSIONS).status_code == 401


def test_an_abandoned_session_has_no_score_and_takes_no_move(novice):
    move = greedy(novice.view)
    view = novice.abandon()
    assert (view["phase"], view["score"], view["grade"], view["board"]["choices"]) == ("abandoned", None, None, [])
    assert novice.refused(move) == (409, "session_over")
    assert novice.abandon() == view


def test_a_played_out_session_cannot_be_abandoned(ann, tiny_boards):
    sitting = Sitting.start(ann)
    sitting.play_out()
    assert ann.refused("POST", f"{sitting.path}abandon/") == (409, "session_over")


def test_history_is_newest_first_and_can_be_filtered(ann, tiny_boards):
    first, second, third = (
        Sitting.start(ann, level=level, tiling="square") for level in ("novice", "expert", "novice")
    )
    first.abandon()

    def listed(**params):
        return [row["id"] for row in ann.get(SESSIONS, **params)["results"]]

    assert listed() == [third.view["id"], second.view["id"], first.view["id"]]
    assert listed(phase="playing", level="novice") == [third.view["id"]]
    assert ann.get(ann.get(SESSIONS, limit=2)["next"])["results"][0]["phase"] == "abandoned"


def test_unfinished_sessions_are_capped(ann, tiny_boards, monkeypatch, settings):
    monkeypatch.setattr(sessions, "MOST_UNFINISHED_SESSIONS", 2)
    first, _ = Sitting.start(ann), Sitting.start(ann)
    assert ann.refused("POST", SESSIONS) == (409, "too_many_sessions")
    first.abandon()
    Sitting.start(ann)
    settings.THROTTLE = False
    Sitting.start(ann)
    assert BoardSet.objects.count() == 4


def test_a_repeated_start_makes_one_session(ann, tiny_boards):
    first, again = (ann.post(SESSIONS, headers={"Idempotency-Key": "once"}) for _ in range(2))
    assert first == again
    assert BoardSet.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_dealing_happens_once_and_outside_any_transaction(ann, tiny_boards, monkeypatch):
    deal, in_transaction = board_sets.deal_session, []

    def watched(*arguments):
        in_transaction.append(connection.in_atomic_block)
        return deal(*arguments)

    monkeypatch.setattr(board_sets, "deal_session", watched)
    Sitting.start(ann).play_out()
    assert in_transaction == [False]
