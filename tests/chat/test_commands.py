import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from limits import RateLimitItemPerMinute

from hapwhite.core import clock as server_clock
from hapwhite.core import lanes, rates
from tests.support.callers import Caller
from tests.support.duel import Duel, haps_in, highest_bids, seat
from tests.support.jobs import run_jobs


def board(answer, number):
    return seat(answer["match"])["boards"][number - 1]


def bid_text(view):
    return "?bid " + " ".join(f"{bid['card']}={bid['tile']}" for bid in highest_bids(view))


def test_a_whole_match_in_chat(ann, bo):
    duel = Duel(ann.post("matches/", {"opponent": "bo"})["id"], ann, bo)

    def say(caller, text):
        return caller.post("commands/", {"text": text, "match": duel.id})

    assert "ann invites bo" in say(bo, "?status")["reply"]
    say(bo, "?accept")
    for player in (ann, bo):
        answer = say(player, "?board1")
        for number in range(1, 9):
            calls = " ".join(haps_in(board(answer, number)["pieces"]))
            answer = say(player, f"{calls} gyul" + f" ?board{number + 1}" * (number < 8))
    run_jobs()
    assert {each["penalty_ms"] for each in seat(duel.view(ann))["boards"]} == {0}
    assert "Waiting for bo" in say(ann, "?proceed")["reply"]
    answer = say(bo, "?proceed")
    while answer["match"]["phase"] == "bidding":
        for player in (ann, bo):
            answer = say(player, bid_text(duel.view(player)))
    assert f"{answer['match']['result']['winner']} wins on points" in answer["reply"]


def test_a_gyul_stops_the_clock_at_its_arrival_and_the_next_board_starts_afterwards(clock, duel, say, ann):
    say(ann, "?board1")
    clock.advance(seconds=20)
    queued = Caller("ann", ann.token, **{lanes.ARRIVAL: server_clock.now()})
    clock.advance(seconds=5)
    answer = say(queued, "gyul ?board2")
    assert board(answer, 1)["elapsed_ms"] == 20_000
    assert "Gyul at 20 s" in answer["reply"]
    assert board(answer, 2)["opened_at"] == answer["match"]["server_time"]
    assert answer["image"].endswith("/boards/2/picture.png")


@pytest.mark.parametrize(
    ("text", "status", "code"),
    [
        ("126 112 gyul", 400, "invalid_hap"),
        ("126 gyul ?proceed", 409, "wrong_phase"),
        ("126 ?board2", 409, "another_board_open"),
        ("126 gyul ?board2 gyul", 409, "board_not_open"),
        ("?concede ?board2", 409, "match_over"),
    ],
)
def test_a_refused_message_counts_for_nothing_and_says_why(clock, duel, say, ann, text, status, code):
    before = say(ann, "?board1")["match"]
    answer = ann.send("POST", "commands/", {"text": text, "match": duel.id})
    error = answer.json()
    assert (answer.status_code, error["errors"][0]["code"], error["private"]) == (status, code, True)
    assert error["reply"].endswith(". Nothing in that message counted.")
    assert duel.view(ann) == before


def test_calls_need_a_board(duel, say, ann):
    assert ann.refused("POST", "commands/", {"text": "gyul", "match": duel.id}) == (409, "board_not_open")
    say(ann, "?board1")
    say(ann, "gyul")
    assert ann.refused("POST", "commands/", {"text": "hap 126", "match": duel.id}) == (409, "board_closed")
    assert not say(ann, "126")["understood"]


@pytest.mark.parametrize("text", ["?board1", "126", "126 gyul", "gyul ?board2", "126 gyul ?board2"])
def test_a_message_sent_twice_counts_once(clock, say, ann, text):
    say(ann, "?board1")
    first = say(ann, text)
    assert say(ann, text) == {**first, "board": None}


def test_a_bid_sent_again_after_its_round_changes_nothing(clock, duel, say, ann, bo):
    text = bid_text(duel.to_bidding().view(ann))
    say(ann, text)
    duel.bid(bo)
    assert say(ann, text)["match"]["round"] == {**duel.view(bo)["round"], "number": 2, "your_bids": None}


def test_eighteen_all_is_told_and_bid_on_like_any_round(clock, ann, bo):
    duel = Duel.start(ann, bo, options={"rounds": [8]})
    for lag, player in enumerate(duel.players):
        duel.solve(player, think=lambda number, lag=lag: clock.advance(seconds=2 * number + lag))
    duel.to_bidding()
    ann.post("commands/", {"text": "?bid 1=2 2=4 3=12 4=6 5=8 6=10 7=14 8=16", "match": duel.id})
    answer = bo.post("commands/", {"text": "?bid 1=7 2=9 3=5 4=11 5=13 6=15 7=3 8=1", "match": duel.id})
    assert "Round 2 offers card " in answer["reply"]
    assert "This is the tiebreak, from 0 points with all tiles back." in answer["reply"]
    for player in duel.players:
        answer = player.post("commands/", {"text": bid_text(duel.view(player)), "match": duel.id})
    assert "goes to ann, with tile 16 against 15." in answer["reply"]
    assert ann.send("GET", f"http://localhost{answer['image']}").headers["content-type"] == "image/png"


def test_a_message_delivered_late_under_its_key_gets_its_first_answer(clock, say, ann):
    say(ann, "?board1")
    first = say(ann, "gyul", headers={"Idempotency-Key": "message 1"})
    say(ann, "?board2")
    assert say(ann, "gyul", headers={"Idempotency-Key": "message 1"}) == first
    assert board(say(ann, "?status"), 2)["state"] == "open"


def test_chatter_uses_up_the_rate_but_never_costs_a_move(clock, duel, say, ann, monkeypatch):
    monkeypatch.setattr(rates, "MOVES", rates.Rate("moves", RateLimitItemPerMinute(1)))
    say(ann, "?board1")
    say(ann, "hello")
    assert ann.refused("POST", "commands/", {"text": "hello", "match": duel.id}) == (429, "throttled")
    assert board(say(ann, "gyul"), 1)["state"] == "closed"


def test_a_spectator_may_ask_and_chat_but_not_move(duel, say, outsider):
    assert "?board1" in say(outsider, "?help")["reply"]
    assert not say(outsider, "126")["understood"]
    assert outsider.refused("POST", "commands/", {"text": "?board1", "match": duel.id}) == (403, "not_in_match")


def test_a_hidden_match_answers_like_a_missing_one(ann, bo, outsider):
    ids = [Duel.start(ann, bo, public=False).id, "00000000-0000-0000-0000-000000000000"]
    answers = [
        outsider.send("POST", "commands/", {"text": text, "match": each}) for each in ids for text in ("hi", "?board9")
    ]
    assert {(answer.status_code, answer.content) for answer in answers} == {
        (404, outsider.send("GET", f"matches/{ids[1]}/").content)
    }


COMMANDS = st.sampled_from(["126", "1 3 5", "gyul", "결", "?concede", "?board2", "?bid 7=16", "hap 249", "112"])
WORDS = st.sampled_from(["lol", "I", "points", "no", "아니", "😂", "https://example.org"])


def test_no_chatter_changes_a_match(clock, say, ann):
    before = say(ann, "?board1")["match"]

    @settings(max_examples=40, suppress_health_check=list(HealthCheck))
    @given(
        st.lists(COMMANDS),
        WORDS,
        st.lists(COMMANDS | WORDS | st.text(st.characters(min_codepoint=1, codec="utf-8"))),
        st.sampled_from([" ", "\n", ", "]),
    )
    def check(head, word, tail, gap):
        answer = say(ann, gap.join([*head, word, *tail]))
        assert (answer["understood"], answer["image"], answer["match"]) == (False, None, before)
        assert answer["private"] == answer["reply"].startswith("Nothing counted") == bool(answer["reply"])

    check()
