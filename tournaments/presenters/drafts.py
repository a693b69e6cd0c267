from collections.abc import Sequence

from tournaments.loading import LoadedTournament
from tournaments.models import Round, Tournament
from tournaments.presenters.recall import Recall
from tournaments.rules.choices import RoundState
from tournaments.rules.field import Players


def draft_warnings(tournament: Tournament, rounds: Sequence[Round]) -> list[str]:
    """What to know before releasing the last of `rounds`, if that is a draft. A bracket's rematches are by design."""
    if len(rounds) < 2 or rounds[-1].state != RoundState.DRAFT or tournament.rules.fixed_by_first_round:
        return []
    recall = Recall(tournament)
    loaded = LoadedTournament(tournament, recall.entries(), recall.rounds(list(rounds)))
    *earlier, draft = loaded.rounds
    last_in = {frozenset(table.players): each.number for each in earlier for table in each.tables}
    latecomers = loaded.field.latecomers

    def warning(players: Players) -> str | None:
        names, last = [loaded.entries[each].shown_name for each in players], last_in.get(frozenset(players))
        if len(players) == 2:
            return f"{names[0]} and {names[1]} have already met, in round {last}." if last else None
        if not tournament.rules.byes_are_rationed:
            return None
        if players[0] in latecomers:
            return f"{names[0]} came late, and would have a bye before playing."
        return f"{names[0]} has already had a bye, in round {last}." if last else None

    return [sentence for table in draft.tables if (sentence := warning(table.players))]
