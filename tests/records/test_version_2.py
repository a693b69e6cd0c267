import json
from pathlib import Path

import pytest

from matches.presenters.records.format import checksums_of
from tests.support.duel import Duel
from tests.support.jobs import run_jobs
from tests.support.practice import play_out, practice


@pytest.fixture
def kept():
    """Practice against the perfect house. It is never made again: it must verify whichever mix a solver now finds."""
    return json.loads(Path(__file__).with_name("version-2.json").read_bytes())


def record_of(duel):
    return duel.players[0].get(f"{duel.path}record/")


def houses_first(record):
    return next(entry for entry in record["log"] if entry.get("player") == "house")


def test_a_kept_record_agrees(kept, run_verify):
    code, printed = run_verify(kept)
    assert code == 0
    assert "It was bidding practice" in printed


@pytest.mark.parametrize("options", [{}, {"house_skill": "perfect"}, {"rounds": [8]}])
def test_practice_is_written_in_version_2(ann, run_verify, options):
    duel = practice(ann, **options)
    play_out(duel)
    record = record_of(duel)
    assert (record["version"], run_verify(record)[0]) == (2, 0)
    assert ("mix" in houses_first(record)) == ("house_skill" in options)


@pytest.mark.parametrize("options", [{}, {"house_skill": "perfect"}, {"show_odds": False}])
def test_a_whole_match_is_written_in_version_2_with_every_option(ann, run_verify, options):
    duel = Duel(ann.post("matches/", {"opponent": "house", "options": options})["id"], ann).to_bidding()
    play_out(duel)
    record = record_of(duel)
    assert (record["version"], run_verify(record)[0]) == (2, 0)
    assert record["options"] == duel.view(ann)["options"]


def test_the_mix_of_a_round_that_was_never_settled_stays_sealed(ann, run_verify):
    duel = practice(ann, house_skill="perfect")
    run_jobs()
    duel.post(ann, "concede")
    record = record_of(duel)
    assert "mix" not in houses_first(record)
    assert run_verify(record)[0] == 0


def bid_otherwise(record):
    entry = houses_first(record)
    entry["bids"] = next(each["bids"] for each in entry["mix"] if each["bids"] != entry["bids"])


def make_up_a_mix(record):
    entry = houses_first(record)
    entry["mix"] = [{"bids": entry["bids"], "weight": 1_000_000}]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (bid_otherwise, "but the seed has the house bid"),
        (make_up_a_mix, "is not a perfect mix"),
        (lambda record: houses_first(record).pop("mix"), "mix is missing"),
        (lambda record: houses_first(record)["mix"].pop(), "do not add up"),
        (lambda record: houses_first(record)["mix"][0]["bids"][0].update(tile=16), "not in your hand"),
        (lambda record: record["log"][0].update(given_tiles=[1] * 8), "the same tile twice"),
        (lambda record: record.update(version=1), "what it holds makes it 2"),
    ],
)
def test_a_change_is_caught_though_the_checksums_are_made_anew(kept, run_verify, change, fault):
    change(kept)
    code, printed = run_verify(kept | {"checksums": checksums_of(kept)})
    assert code == 1
    assert fault in printed
