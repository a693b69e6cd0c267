import pytest
from django.db import IntegrityError, connection, transaction

from matches.models import Bid, Board
from tests.support.duel import Duel, highest_bids, seat


def statements(request):
    seen = []

    def note(execute, sql, *rest):
        seen.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        request()
    return [sql for sql in seen if "SAVEPOINT" not in sql]


def test_a_hap_takes_the_same_few_queries_on_the_first_board_and_the_last(duel, ann, bo):
    def count(number):
        duel.open(ann, number)
        queries = statements(lambda: duel.post(ann, f"boards/{number}/haps", {"haps": ["123"]}))
        duel.post(ann, f"boards/{number}/gyul")
        return len(queries)

    first = count(1)
    duel.solve(ann, range(2, 8))
    duel.solve(bo)
    assert 0 < count(8) == first <= 5


def test_a_bid_takes_the_same_few_queries_in_every_round(clock, ann, bo):
    duel, counts = Duel.start(ann, bo, options={"rounds": [1] * 8}).to_bidding(), set()
    for number in (1, 2, 3):
        body = {"round": number, "bids": highest_bids(duel.view(ann))}
        counts.add(len(statements(lambda body=body: duel.post(ann, "bids", body))))
        duel.bid(bo)
    assert len(counts) == 1
    assert 0 < counts.pop() <= 9


def test_calls_are_read_back_on_their_own_boards_in_the_order_made(duel, ann, bo):
    made = {ann: [["789", "123", "456"], [], ["135"]], bo: [["456", "789", "123"]]}
    for player, boards in made.items():
        for number, calls in enumerate(boards, 1):
            duel.open(player, number)
            duel.post(player, f"boards/{number}/gyul", {"haps": calls})
    for player, boards in made.items():
        assert [board["calls"] for board in seat(duel.view(player))["boards"]] == boards + [[]] * (8 - len(boards))


def test_a_list_takes_the_same_queries_however_long(duel, ann, bo):
    one = len(statements(lambda: ann.get("matches/", player="ann")))
    for _ in range(5):
        Duel.start(ann, bo)
    assert 0 < len(statements(lambda: ann.get("matches/", player="ann"))) == one


def test_a_boards_start_is_the_last_thing_written(duel, ann):
    assert statements(lambda: duel.open(ann, 1))[-1].startswith('INSERT INTO "matches_board"')


def test_the_database_itself_refuses_a_tile_held_or_spent_twice(duel, ann):
    duel.to_bidding().bid(ann)
    first, second = Bid.objects.all()
    for break_a_rule in (
        lambda: Board.objects.filter(tile=1).update(tile=2),
        lambda: Board.objects.filter(tile=1).update(tile=17),
        lambda: Board.objects.update(elapsed_ms=None, penalty_ms=None),
        lambda: Bid.objects.filter(pk=first.pk).update(tile=second.tile),
        lambda: Bid.objects.filter(pk=first.pk).update(card=second.card),
    ):
        with pytest.raises(IntegrityError), transaction.atomic():
            break_a_rule()
