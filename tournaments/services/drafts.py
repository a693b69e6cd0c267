"""What is done to a round before its release. Each wants `advancing.advance` called after its transaction."""

from collections import Counter
from collections.abc import Sequence
from uuid import UUID

from hapwhite.core.refusals import NotFound
from hapwhite.players.rules.names import username_key
from tournaments.errors import BadPairings, BracketFixed, DraftChanged, NotADraft, TournamentPaused
from tournaments.loading import read_entries, read_tournament
from tournaments.models import Round, Tournament
from tournaments.rules.choices import Phase, Release, RoundState
from tournaments.rules.field import Players, seat
from tournaments.services import rounds
from tournaments.services.advancing import leave_to_caller
from tournaments.services.event_lock import event_locked


def release_round(*, tournament: Tournament, number: int, stamp: UUID | str | None = None) -> None:
    """With a `stamp`, only if the draft is still the one that had it."""
    with event_locked(tournament):
        draft = _draft(tournament, number)
        if tournament.paused:
            raise TournamentPaused
        if stamp and str(stamp) != str(draft.stamp):
            raise DraftChanged
        rounds.release(tournament, draft)
        leave_to_caller(tournament)


def pair_by_hand(*, tournament: Tournament, number: int, pairings: Sequence[Sequence[str]]) -> None:
    """`pairings` is the whole round: two usernames for each match, and one for each bye."""
    with event_locked(tournament):
        draft = _draft(tournament, number)
        if not tournament.rules.may_pair_by_hand(number):
            raise BracketFixed
        drafted = [pairing.as_table for pairing in draft.pairings.order_by("table")]
        groups = _entrants_named(tournament, pairings, needed={each for table in drafted for each in table.players})
        fixed = tournament.rules.fixed_by_first_round
        if fixed and len(groups) != len(drafted):
            raise BadPairings(f"This bracket has {len(drafted)} tables in round 1, counting the byes.")
        if tournament.rules.byes_are_rationed and sum(len(group) == 1 for group in groups) > 1:
            raise BadPairings("A Swiss round has one bye at most. Pair the others with each other.")
        numbers = [table.number for table in drafted] if fixed else range(1, len(groups) + 1)
        draft.pairings.all().delete()
        rounds.seat(draft, map(seat, numbers, groups))
        draft.paired_by_hand = True
        draft.save(update_fields=["paired_by_hand"])


def swap_places(*, tournament: Tournament, number: int, one: str, other: str) -> None:
    with event_locked(tournament):
        pairings = _draft(tournament, number).pairings.order_by("table")
        seating = pairings.values_list("first__player__username", "second__player__username")
        if one == other or not {one, other} <= {name for names in seating for name in names}:
            raise BadPairings("Choose two different players of this round.")
        swapped = {one: other, other: one}
        groups = [[swapped.get(name, name) for name in names if name] for names in seating]
        pair_by_hand(tournament=tournament, number=number, pairings=groups)


def seat_newcomers(tournament: Tournament) -> None:
    """Under the lock, once the field has grown. A draft is paired again, unless it was paired by hand."""
    draft = rounds.draft_of(tournament)
    if draft and draft.paired_by_hand:
        mend_hand_pairings(tournament, draft)
        if draft.number == 1:
            needed = tournament.rules.usual_round_count(tournament.entrants.filter(withdrawn=False).count())
            tournament.usual_round_count = max(needed, tournament.usual_round_count or 0)
            tournament.save(update_fields=["usual_round_count"])
    elif draft:
        draft.delete()
    leave_to_caller(tournament)


def mend_hand_pairings(tournament: Tournament, draft: Round) -> None:
    """Under the lock, once someone has come or gone."""
    loaded = read_tournament(tournament.pk)
    plan = tournament.rules.with_newcomers(loaded.field, loaded.rounds[-1].tables)
    draft.pairings.all().delete()
    rounds.seat(draft, plan)


def _draft(tournament: Tournament, number: int) -> Round:
    found = tournament.rounds.filter(number=number).first() or _draw_if_due(tournament, number)
    if found is None:
        raise NotFound
    if found.state != RoundState.DRAFT:
        raise NotADraft
    return found


def _draw_if_due(tournament: Tournament, number: int) -> Round | None:
    """A withdrawal, a late entry or a ruling drops a draft, and the next is drawn only after that has committed."""
    by_hand = tournament.phase == Phase.RUNNING and tournament.release == Release.MANUAL
    if not (by_hand and number == tournament.rounds.count() + 1 and rounds.all_complete(tournament)):
        return None
    plan = rounds.plan_next(read_tournament(tournament.pk))
    if plan is not None or not tournament.paused:
        rounds.follow_plan(tournament, plan)
    return rounds.draft_of(tournament)


def _entrants_named(tournament: Tournament, pairings: Sequence[Sequence[str]], *, needed: set[int]) -> list[Players]:
    entries = read_entries(tournament)
    active = {username_key(entry.username): entrant for entrant, entry in entries.items() if not entry.withdrawn}
    if unknown := [name for names in pairings for name in names if username_key(name) not in active]:
        raise BadPairings(f"Not playing in this tournament: {', '.join(unknown[:10])}.")
    groups = [tuple(active[username_key(name)] for name in names) for names in pairings]
    seated = Counter(entrant for group in groups for entrant in group)
    faults = {
        "Seated more than once": [entrant for entrant, times in seated.items() if times > 1],
        "Not seated": [entrant for entrant in entries if entrant in needed and entrant not in seated],
    }
    sentences = [
        f"{fault}: {', '.join(entries[entrant].username for entrant in entrants[:10])}."
        for fault, entrants in faults.items()
        if entrants
    ]
    if sentences:
        raise BadPairings(" ".join(sentences))
    return groups
