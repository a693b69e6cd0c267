"""A tournament in words, for the channel to which it is tied and for its entrants."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Case, Q, QuerySet, When

from hapwhite.core import clock
from relays.models import Channel
from relays.presenters.shapes import Button, Holder
from relays.presenters.tables import listing, table_list, title
from relays.presenters.terms import with_terms
from relays.presenters.wording import Reply, safe_name, safe_text, with_page
from tournaments.feed_events import ScheduleFeedEvent, TournamentFeedEvent
from tournaments.models import Pairing, Tournament
from tournaments.presenters.events import entrants_of
from tournaments.presenters.news import CHANGES, news_of
from tournaments.presenters.reminders import times_in_words
from tournaments.presenters.shapes import EntrantView
from tournaments.presenters.table_news import newly_paired, tables_of
from tournaments.presenters.tournaments import standings_of
from tournaments.rules.choices import Phase

_LONGEST_DESCRIPTION = 600
_TIMES_LISTED = 8
_OF_TABLES = {
    TournamentFeedEvent.ROUND_RELEASED,
    TournamentFeedEvent.MATCHES_STARTED,
    TournamentFeedEvent.RESULT_RECORDED,
}
_CALLS_TO_CHECK_IN = set(ScheduleFeedEvent) - {ScheduleFeedEvent.LEFT_OUT}
# Their words are erased when an entrant's account ends.
NAMING_ENTRANTS = {*_OF_TABLES, TournamentFeedEvent.TOURNAMENT_FINISHED}
ANNOUNCED = {*CHANGES, *NAMING_ENTRANTS}


def tournament_words(kind: str, data: Mapping[str, Any], tournament: Tournament, relay_id: int | None) -> Reply | None:
    if kind in (TournamentFeedEvent.ROUND_RELEASED, TournamentFeedEvent.MATCHES_STARTED):
        tables = _newly_seated(kind, data, tournament)
        return table_list(tournament, tables, relay_id, just_started=True) if tables.exists() else None
    lines = news_of(kind, data, tournament, safe_name)
    return Reply(" ".join([f"{title(tournament)}:", *lines])) if lines else None


def buttons_with(kind: str, tournament: Tournament) -> list[Button]:
    return check_in_buttons(tournament) if kind in _CALLS_TO_CHECK_IN else []


def check_in_buttons(tournament: Tournament) -> list[Button]:
    is_open = tournament.phase == Phase.REGISTERING and tournament.schedule.check_in_has_opened(clock.now())
    return [{"label": "Check in", "text": f"?checkin {tournament.slug}"}] if is_open else []


def schedule(tournament: Tournament) -> Reply:
    terms = [tournament.rules.title.lower()]
    terms += [f"{tournament.round_count} rounds"] * bool(tournament.round_count)
    terms += [f"best of {tournament.best_of}"] * (tournament.best_of > 1)
    terms += [f"with a final of best of {tournament.final_best_of}"] * bool(tournament.final_best_of)
    terms += ["with a match for third place"] * tournament.third_place
    lines = [with_terms(f"{title(tournament)}: {', '.join(terms)}.", tournament.options)]
    lines.append(safe_text(tournament.description, _LONGEST_DESCRIPTION))
    if tournament.phase == Phase.REGISTERING:
        lines += [_entries(tournament), "Type ?join to enter." if tournament.signup else "Entry is by invitation."]
    if tournament.is_ongoing:
        lines += times_in_words(tournament)[:_TIMES_LISTED] or ["No time is set for what comes next."]
    else:
        lines.append("It was cancelled." if tournament.phase == Phase.CANCELLED else "It is over.")
    return Reply(with_page("\n".join(filter(None, lines)), "Its page: {}", tournament.page_path))


def entrants(tournament: Tournament) -> Reply:
    rows = [
        ", ".join([safe_name(each["display_name"] or each["username"]), *_marks(each)])
        for each in entrants_of(tournament)
    ]
    return listing(f"{title(tournament)}, entrants:", rows or ["Nobody has entered yet."], tournament.page_path)


def _marks(entrant: EntrantView) -> list[str]:
    if entrant["withdrawn"]:
        return ["left out" if entrant["left_out"] else "withdrew"]
    return ["checked in"] * entrant["checked_in"] + ["on the waiting list"] * entrant["waiting"]


def standings(tournament: Tournament) -> Reply:
    rows = [
        f"{row['rank']}) {safe_name(row['display_name'])}: won {row['wins']}, lost {row['losses']}"
        + ", withdrew" * row["withdrawn"]
        for row in standings_of(tournament.pk)
    ]
    return listing(f"{title(tournament)}, standings:", rows or ["Nobody has entered yet."], tournament.page_path)


def _newly_seated(kind: str, data: Mapping[str, Any], tournament: Tournament) -> QuerySet[Pairing]:
    """Tables are told as their matches start, for only then is there a thread to link. Byes go with the first."""
    tables = tables_of(tournament)
    if kind == TournamentFeedEvent.ROUND_RELEASED:
        paired = newly_paired(kind, data, tournament)
        return tables.none() if paired.filter(second__isnull=False, decided=False).exists() else paired
    started = tables.filter(match__in=data["matches"])
    begun_earlier = tables.filter(match__isnull=False).exclude(match__in=data["matches"]).values("round")
    opened = [each.round_id for each in started.exclude(round__in=begun_earlier) if not any(each.score or ())]
    seated = tables.filter(Q(match__in=data["matches"]) | Q(round__in=opened, second=None, decided=True))
    # If the list is too long, it is the byes that give way.
    return seated.order_by(Case(When(second=None, then=1), default=0), "round__number", "table")


def _entries(tournament: Tournament) -> str:
    entered = tournament.entrants
    places = f" for {tournament.max_entrants} places" if tournament.max_entrants else ""
    present = f", {entered.filter(checked_in=True).count()} checked in" if tournament.check_in_minutes else ""
    return f"{entered.count()} entered{places}{present}."


def holder_of(tournament: Tournament) -> Holder:
    channel = Channel.objects.filter(held__tournament=tournament).select_related("relay").first()
    return {"relay": channel.relay.username if channel else None, "channel": channel.key if channel else None}
