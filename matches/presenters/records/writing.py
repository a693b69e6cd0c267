from hapwhite.core.chance import seed_hash
from matches.errors import NoRecord
from matches.models.loaded_match import LoadedMatch
from matches.presenters.matches import options_of, result_of
from matches.presenters.records.format import FORMAT, VERSIONS, MatchRecord, checksums_of, pieces_of
from matches.presenters.records.log import log_of


def record_of(loaded: LoadedMatch) -> MatchRecord:
    """Call it in the snapshot in which the match was read."""
    match, dealt = loaded.match, loaded.match.deal
    if not loaded.is_over:
        raise NoRecord
    if not match.started_at:
        raise NoRecord("This match was cancelled before it began, so it has no record.")
    record: MatchRecord = {
        "format": FORMAT,
        "version": VERSIONS[-1],
        "id": str(match.id),
        "players": [side.username for side in loaded.sides],
        "seed": match.seed,
        "seed_hash": seed_hash(match.seed),
        "options": options_of(loaded),
        "boards": [pieces_of(layout) for layout in dealt.boards],
        "cards": list(dealt.cards),
        "tiebreak_cards": list(dealt.tiebreak_cards),
        "log": log_of(loaded),
        "tiles": {side.username: sorted(side.awarded_tiles, reverse=True) for side in loaded.sides},
        "result": result_of(loaded),
        "checksums": {},
    }
    record["checksums"] = checksums_of(record)
    return record
