"""Deals a record's match again from its seed, replays its log, and raises at the first thing that does not agree."""

from collections.abc import Mapping
from typing import Any

from hapwhite.core.chance import seed_hash
from matches.management.verifier.claims import Claim
from matches.management.verifier.options import OPTIONS_OF_VERSION_1
from matches.management.verifier.replay import Replay
from matches.management.verifier.setup import RecordedSetup, read_setup
from matches.presenters.records.format import SinceVersion2, checksums_of, pieces_of
from matches.presenters.shapes import MatchResult
from matches.rules.phases import Ending


def verify(parts: Mapping[str, object]) -> None:
    record = Claim(parts)
    is_promised = seed_hash(record["seed"].text()) == record["seed_hash"].value
    record["seed"].require(is_promised, "is not the one that seed_hash promised")
    setup, entries = read_setup(record)
    if _goes_beyond_version_1(parts):
        record["version"].must_be(2, "what it holds makes it")
    _check_deal(record, setup)
    replay = Replay(setup)
    for entry in entries:
        replay.take(entry)
    for run, ruling in setup.set_times.items():
        ruling.require(run in replay.totals_ms, "sets the time of a board that was never finished")
    record["log"].require(replay.is_over or setup.set_result, "stops before the end of the match")
    record["tiles"].must_be(_tiles(replay), "the log gives" if setup.given_hands else "the times in the log earn")
    record["result"].must_be(_result(replay), "the log gives")
    # Last, so that a fault which can be pointed at is.
    for part, checksum in checksums_of(parts).items():
        is_whole = record["checksums"][part].value == checksum
        record[part].require(is_whole, f"does not match checksums.{part}: one of them was changed")


def _goes_beyond_version_1(record: Mapping[str, Any]) -> bool:
    later_option = any(name not in OPTIONS_OF_VERSION_1 for name in record["options"])
    return later_option or any(name in SinceVersion2.__annotations__ for entry in record["log"] for name in entry)


def _check_deal(record: Claim, setup: RecordedSetup) -> None:
    dealt = setup.dealt
    source = "the boards given at the start of the log lead to" if setup.boards_given else "the seed deals"
    record["boards"].must_be([pieces_of(layout) for layout in dealt.boards], source)
    record["cards"].must_be(list(dealt.cards), "the seed deals")
    record["tiebreak_cards"].must_be(list(dealt.tiebreak_cards), "the seed deals")


def _tiles(replay: Replay) -> dict[str, list[int]]:
    hands = replay.auction.awarded if replay.auction else (frozenset(), frozenset())
    return {player: sorted(hand, reverse=True) for player, hand in zip(replay.setup.players, hands, strict=True)}


def _result(replay: Replay) -> MatchResult | None:
    ruling = replay.setup.set_result
    return {"winner": replay.setup.winner_in(ruling), "reason": Ending.RULING} if ruling else replay.result
