"""Making a ruling, or trying one out."""

from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID

from django.db import transaction

from hapwhite.feeds.services.publishing import publishing_last
from hapwhite.players.models import Player
from matches.errors import MatchOver
from matches.feed_events import MatchFeedEvent
from matches.loading import lock_match, read_match
from matches.models import Ruling
from matches.models.loaded_match import LoadedMatch
from matches.presenters.watching import hide_what_the_end_would_reveal
from matches.rules.phases import Phase
from matches.rules.rulings import RulingKind
from matches.services.saving import save
from rulings.access import Role, host_role, role_in
from rulings.errors import PreviewOutOfDate
from rulings.presenters.rulings import fullest_view, ruling_view, rulings_for
from rulings.presenters.shapes import RulingOutcome
from rulings.services.effects import EFFECTS
from rulings.services.reviewing import end_reviews, is_under_review
from tournaments.errors import EventOver
from tournaments.models import Event
from tournaments.rules.choices import Phase as EventPhase
from tournaments.services.corrections import lock_event_of, result_changed

NOT_FOR_ENTRANTS = "You are an entrant, so a preview does not tell you what this would do to later matches."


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

    With a `stamp` from `stamp_of`, the ruling is made only if the match has not changed since. `as_host` is for a
    caller who has checked that this is a match of the moderator's own channel.
    """
    with transaction.atomic():
        with publishing_last():
            if decision.kind is RulingKind.REPLAY:
                Player.objects.lock(Player.objects.filter(seats__match=match_id))
            lock_event_of(match_id)
            loaded = lock_match(match_id)
            role = host_role(loaded, organizer) if as_host else role_in(loaded, organizer)
            _check(loaded, role, decision.kind, stamp)
            before = fullest_view(loaded, role)
            ruling = _carry_out(loaded, organizer, decision)
        # Read again, as the match's event may have had its own say.
        loaded = read_match(match_id)
        outcome: RulingOutcome = {
            "dry_run": dry_run,
            "ruling": ruling_view(loaded, ruling, role),
            "before": before,
            "after": fullest_view(loaded, role),
            "not_undone": ruling.not_undone,
        }
        if dry_run:
            _keep_secrets(outcome, role)
            transaction.set_rollback(True)
    return outcome


def stamp_of(loaded: LoadedMatch, role: Role) -> str:
    """Changes with each public event and each ruling, but not with a call, or a preview could never be fresh."""
    return f"{loaded.match.last_event}-{rulings_for(loaded, role).count()}"


def _keep_secrets(preview: RulingOutcome, role: Role) -> None:
    """A match that only seems to be over has a live seed, and a later match "has begun" once one board is opened."""
    hide_what_the_end_would_reveal(preview["after"], preview["before"])
    if not role.may_watch and preview["ruling"]["kind"] in (RulingKind.SET_RESULT, RulingKind.REPLAY):
        preview["not_undone"] = preview["ruling"]["not_undone"] = [NOT_FOR_ENTRANTS]


def _check(loaded: LoadedMatch, role: Role, kind: RulingKind, stamp: str | None) -> None:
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
    if stamp is not None and stamp != stamp_of(loaded, role):
        raise PreviewOutOfDate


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
    return ruling
