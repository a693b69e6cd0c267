"""Rulings and ratings against moves that come at the same moment, in another process."""

from concurrent.futures import ThreadPoolExecutor

from matches.management.verifier.verifying import verify
from tests.rulings.hosted import REASON, Hosted
from tests.support.duel import Duel, highest_bids
from tests.support.servers import wait_until


def test_of_a_replaced_board_and_a_first_bid_at_once_exactly_one_counts(two_processes, newcomer):
    organizer, ann, bo = two_processes.organizer("olga"), newcomer(two_processes), newcomer(two_processes)
    hosted = Hosted.by(organizer, ann, bo)
    for _ in range(4):
        view = hosted.to_bidding().view(ann)
        with ThreadPoolExecutor() as pool:
            ruling = {"kind": "replace_board", "board": 1, "reason": REASON}
            ruled = pool.submit(organizer.send, "POST", f"{hosted.path}rulings/", ruling)
            bid = pool.submit(ann.send, "POST", f"{hosted.path}bids/", {"round": 1, "bids": highest_bids(view)})
        assert sorted(each.result().status_code for each in (ruled, bid)) == [200, 409]
        hosted.rule("set_result", winner=bo.username)
        verify(ann.get(f"{hosted.path}record/"))
        assert hosted.log(ann)[-1]["kind"] == "set_result"
        hosted.rule("replay")


def test_matches_that_end_at_once_are_rated_as_a_rebuild_rates_them(two_processes, newcomer):
    players = [newcomer(two_processes) for _ in range(3)]
    duels = [Duel.start(players[number % 3], players[(number + 1) % 3]) for number in range(20)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda duel: duel.give_up(duel.players[1]), duels))

    def table():
        return players[0].get("leaderboards/hap-and-white/")["results"]

    wait_until(lambda: sum(row["played"] for row in table()) == 2 * len(duels))
    rated = table()
    assert two_processes.run("rerate").returncode == 0
    assert table() == rated
