"""What a finished sprint teaches, and what the history makes of many."""

import pytest

from sprints.rules.weaknesses import tally_kinds, weakest_kind
from tests.sprints.sprinter import Sprinter
from tests.support.duel import haps_in

TRAITS = ("shape", "color", "background")


def differing(pieces, call):
    return [trait for trait in TRAITS if len({pieces[int(place) - 1][trait] for place in call}) == 3]


def kinds_in(sprint):
    return [len(differing(pieces, hap)) for pieces in sprint.pieces for hap in haps_in(pieces)]


def test_the_summary_says_when_each_hap_was_called_and_why_a_missed_one_is_a_hap(clock, ann):
    sprint = Sprinter(ann, seed="three")
    missed, first, *others = haps = sprint.open(1)
    wrong = next(call for call in ("123", "124") if call not in haps)
    for call in first, wrong, first:
        clock.advance(milliseconds=1500)
        sprint.post("boards/1/haps", {"haps": [call]})
    sprint.post("boards/1/gyul", {"haps": [first, *others]})
    board = sprint.solve(range(2, 9))["review"]["boards"][0]

    assert [(each["hap"], each["called_ms"]) for each in board["found"]] == [(first, 1500)] + [
        (hap, 4500) for hap in others
    ]
    different = differing(sprint.pieces[0], missed)
    same = [trait for trait in TRAITS if trait not in different]
    assert board["missed"] == [{"hap": missed, "called_ms": None, "same": same, "different": different, "mixed": []}]
    assert [(each["hap"], each["called_ms"], bool(each["mixed"])) for each in board["wrong"]] == [(wrong, 3000, True)]


def test_times_earn_tiles_against_the_best_sprint_before_and_keep_them(clock, run, ann):
    assert run(ann, seconds=4).view["review"]["against_best"] is None
    run(ann, seconds=9)
    sprint = Sprinter(ann)
    view = sprint.solve(think=lambda number: clock.advance(seconds=number))
    against = view["review"]["against_best"]
    # Board 4 only equals the best's times, so it comes after all eight.
    assert against["tiles"] == [board["tile"] for board in view["boards"]] == [16, 15, 14, 5, 4, 3, 2, 1]
    assert (against["best_total_ms"], sorted(against["best_tiles"])) == (32_000, [*range(6, 14)])
    best = run(ann, seconds=1)
    assert sprint.read()["review"] == view["review"]
    assert ann.get("me/sprint-history/")["best"]["id"] == best.id


@pytest.mark.parametrize("terms", [{"seed": "known"}, {"train": 1}])
def test_chosen_boards_give_no_best(run, ann, terms):
    assert run(ann, **terms).view["ranked"] is False
    history = ann.get("me/sprint-history/")
    assert (history["finished"], history["best"]) == (1, None)


def test_the_history_finds_the_kind_that_is_missed(clock, ann):
    assert ann.get("me/sprint-history/")["weakest"] is None
    sprint = Sprinter(ann, seed="three")
    for number in range(1, 9):
        haps, pieces = sprint.open(number), sprint.pieces[number - 1]
        clock.advance(seconds=3)
        sprint.post(f"boards/{number}/gyul", {"haps": [hap for hap in haps if len(differing(pieces, hap)) != 2]})
    history, dealt = ann.get("me/sprint-history/"), kinds_in(sprint).count
    assert history["weakest"] == 2
    assert history["kinds"] == [
        {"differing": 1, "dealt": dealt(1), "missed": 0, "found_last": 0, "mean_ms": 3000},
        {"differing": 2, "dealt": dealt(2), "missed": dealt(2), "found_last": 0, "mean_ms": None},
        {"differing": 3, "dealt": dealt(3), "missed": 0, "found_last": 0, "mean_ms": 3000},
    ]


def test_a_hap_is_found_last_only_if_it_came_after_all_the_others():
    one_shape = tuple(range(9))
    together = {"123": 5, "159": 5}
    assert [tally.found_last for tally in tally_kinds([(one_shape, together)]).values()] == [0, 0, 0]
    all_twelve = dict.fromkeys(["123", "456", "789", "147", "258", "369", "159", "267", "348", "168", "249"], 5)
    tallies = tally_kinds([(one_shape, all_twelve | {"357": 6})])
    assert ([tally.found_last for tally in tallies.values()], weakest_kind(tallies)) == ([0, 1, 0], 2)


@pytest.mark.parametrize(("kind", "among_all_haps"), [(1, 27 / 117), (2, 54 / 117), (3, 36 / 117)])
def test_training_boards_have_twice_the_usual_number_of_their_kind(run, ann, kind, among_all_haps):
    haps_in_a_sprint = 8 * 84 / 25
    assert kinds_in(run(ann, seed="rich", train=kind)).count(kind) >= 2 * among_all_haps * haps_in_a_sprint


def test_one_miss_names_the_kind_to_train_and_outweighs_those_found_last(clock, ann):
    sprint = Sprinter(ann, seed="three")
    for number in range(1, 9):
        haps, pieces = sprint.open(number), sprint.pieces[number - 1]
        if number == 1:
            kind = len(differing(pieces, haps.pop()))
        for hap in sorted(haps, key=lambda hap: len(differing(pieces, hap)) != kind):
            clock.advance(seconds=1)
            sprint.post(f"boards/{number}/haps", {"haps": [hap]})
        sprint.post(f"boards/{number}/gyul")
    assert sprint.view["review"]["missed_kinds"] == [{"differing": kind, "missed": 1}]
    assert ann.get("me/sprint-history/")["weakest"] == kind
