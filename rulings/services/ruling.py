"""Making a ruling, or trying one out."""

from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple
from uuid import UUID

from django.db import transaction

from hapwhite.feeds.services.publishing import publishing_last, rehearsal
from hapwhite.players.models import Player
from matches.errors import MatchOver
from matches.feed_events import MatchFeedEvent
from matches.loading import lock_match, read_match
from matches.models import Ruling
from matches.models.loaded_match import LoadedMatch
from matches.presenters.shapes import MatchView
from matches.presenters.watching import hide_what_the_end_would_reveal
from matches.rules.phases import Phase
from matches.rules.rulings import RulingKind
from matches.services.saving import save
from rulings.access import Role, host_role, role_in
from rulings.errors import PreviewOutOfDate, TooLateToReplay
from rulings.presenters.rulings import fullest_view, ruling_view, rulings_for
from rulings.presenters.shapes import RulingOutcome, TournamentChange
from rulings.services.consequences import Consequences
from rulings.services.effects import EFFECTS
from rulings.services.reviewing import end_reviews, is_under_review
from tournaments.errors import EventOver
from tournaments.models import Event
from tournaments.presenters.entrant_blanks import filled_in
from tournaments.rules.choices import Phase as EventPhase
from tournaments.services.corrections import is_overtaken, lock_event_of, result_changed
from tournaments.services.departed import withdraw_deleted

NOT_FOR_ENTRANTS = "You are playing a later match of this bracket, so a preview does not tell what this would do there."


class Decision(NamedTuple):
    kind: RulingKind
    reason: str
    # The keyword arguments of that kind's function in `effects`.
    terms: Mapping[str, object]


def rule(
    *,
    match_id: UUID,
    organizer: Player,
    decision: Decision,
    dry_run: bool = False,
    stamp: str | None = None,
    as_host: bool = False,
) -> RulingOutcome:
    """A dry run does all the same and is rolled back, so a preview cannot differ from the real thing.

    With a dry run's `stamp`, the ruling is made only if it would still do the same. `as_host` is for a caller who has
    checked that this is a match of the moderator's own channel.
    """
    with rehearsal() if dry_run else transaction.atomic():
        with publishing_last():
            loaded = _lock(match_id, decision.kind)
            role = host_role(loaded, organizer) if as_host else role_in(loaded, organizer)
            _check(loaded, role, decision.kind)
            before, match_stamp = fullest_view(loaded, role), _stamp_of(loaded, role)
            if stamp is not None and not stamp.startswith(match_stamp):
                raise PreviewOutOfDate
            consequences = Consequences(loaded, decision.kind, organizer)
            may_tell = not (dry_run and consequences.reach_own_match)
            if may_tell and decision.kind is RulingKind.REPLAY and loaded.is_over and is_overtaken(match_id):
                raise TooLateToReplay
            ruling = _carry_out(loaded, organizer, decision)
        outcome = _outcome(ruling, role, before, consequences.changes())
        outcome["stamp"] = match_stamp + _digest([] if consequences.reach_own_match else outcome["tournament_changes"])
        if stamp not in (None, outcome["stamp"]):
            raise PreviewOutOfDate
        if dry_run:
            _make_preview(outcome, consequences)
    return outcome


def _lock(match_id: UUID, kind: RulingKind) -> LoadedMatch:
    if kind is RulingKind.REPLAY:
        # As the deletion of an account does, and in the same order.
        Player.objects.lock(Player.objects.filter(seats__match=match_id))
    lock_event_of(match_id)
    return lock_match(match_id)


def _outcome(ruling: Ruling, role: Role, before: MatchView, changes: list[TournamentChange]) -> RulingOutcome:
    # Read again, as the match's event may have had its own say.
    loaded = read_match(ruling.match_id)
    return {
        "dry_run": False,
        "ruling": ruling_view(loaded, ruling, role),
        "before": before,
        "after": fullest_view(loaded, role),
        "tournament_changes": changes,
        "not_undone": filled_in(ruling.not_undone),
        "stamp": "",
    }


def _stamp_of(loaded: LoadedMatch, role: Role) -> str:
    """Changes with each public event and each ruling, but not with a call, or a preview could never be fresh."""
    return f"{loaded.match.last_event}-{rulings_for(loaded, role).count()}-"


def _digest(changes: list[TournamentChange]) -> str:
    return sha256(repr(changes).encode()).hexdigest()[:8]


def _make_preview(outcome: RulingOutcome, consequences: Consequences) -> None:
    """A match that only seems to be over has live secrets, and a later match "has begun" once one board is opened."""
    outcome["dry_run"] = True
    hide_what_the_end_would_reveal(outcome["after"], outcome["before"])
    if consequences.reach_own_match:
        outcome["not_undone"] = outcome["ruling"]["not_undone"] = [NOT_FOR_ENTRANTS]
        outcome["tournament_changes"] = []


def _check(loaded: LoadedMatch, role: Role, kind: RulingKind) -> None:
    role.check_may_rule()
    if kind is RulingKind.SET_TIME and not (loaded.match.awarded_at or loaded.is_over):
        # Even a refusal would tell which boards have been played.
        role.check_may_watch()
    if loaded.phase is Phase.CANCELLED:
        raise MatchOver("This match was cancelled.")
    if (
        kind is RulingKind.REPLAY
        and Event.objects.filter(committee__matches=loaded.match, phase=EventPhase.CANCELLED).exists()
    ):
        raise EventOver("This tournament was cancelled, so none of its matches can be played again.")
    if kind is RulingKind.REPLAY and loaded.match.seats.filter(player__deleted_at__isnull=False).exists():
        raise MatchOver("One of the players has deleted their account, so this match cannot be played again.")


def _carry_out(loaded: LoadedMatch, organizer: Player, decision: Decision) -> Ruling:
    kind, had_result, under_review = decision.kind, loaded.is_over, is_under_review(loaded)
    ruling = Ruling(match=loaded.match, kind=kind, by=organizer, reason=decision.reason)
    is_secret = kind is RulingKind.SET_TIME and not loaded.match.awarded_at and not under_review
    if not is_secret:
        loaded.announce(MatchFeedEvent.RULING, ruling=kind)
    EFFECTS[kind](loaded, ruling, **decision.terms)
    ruling.save()
    if is_secret:
        loaded.tell(next(side for side in loaded.sides if side.seat == ruling.seat), MatchFeedEvent.RULING, ruling=kind)
    if under_review:
        end_reviews(loaded, ruling)
    save(loaded)
    if kind is RulingKind.SET_RESULT or (kind is RulingKind.REPLAY and had_result):
        ruling.not_undone += result_changed(loaded.match.id)
        ruling.save(update_fields=["not_undone"])
        withdraw_deleted(match_id=loaded.match.id)
    return ruling
