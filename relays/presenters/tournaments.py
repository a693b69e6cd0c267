"""A tournament in words, for the channel to which it is tied and for its entrants."""

from collections.abc import Mapping
from typing import Any

from django.db.models import QuerySet

from hapwhite.core import clock
from hapwhite.core.links import public_link
from relays.presenters.shapes import Button
from relays.presenters.tables import listing, table_list, title
from relays.presenters.wording import Reply, safe_name, safe_text
from tournaments.feed_events import ScheduleFeedEvent, TournamentFeedEvent
from tournaments.models import Pairing, Tournament
from tournaments.presenters.events import entrants_of
from tournaments.presenters.reminders import reminder_lines, times_in_words
from tournaments.presenters.shapes import EntrantView
from tournaments.presenters.table_news import has_played, newly_paired, tables_of
from tournaments.presenters.tournaments import standings_of
from tournaments.rules.choices import Phase

_LONGEST_DESCRIPTION = 600
_TIMES_LISTED = 12
_CHANGES: dict[str, str] = {
    TournamentFeedEvent.TOURNAMENT_PAUSED: "is paused, and its deadlines stand still",
    TournamentFeedEvent.TOURNAMENT_RESUMED: "goes on",
    TournamentFeedEvent.TOURNAMENT_REOPENED: "goes on, after a corrected result",
    TournamentFeedEvent.TOURNAMENT_CANCELLED: "is cancelled",
}
_OF_TABLES = {
    TournamentFeedEvent.ROUND_RELEASED,
    TournamentFeedEvent.MATCHES_STARTED,
    TournamentFeedEvent.RESULT_RECORDED,
}
_CALLS_TO_CHECK_IN = set(ScheduleFeedEvent) - {ScheduleFeedEvent.LEFT_OUT}
# Their words are erased when an entrant's account ends.
NAMING_ENTRANTS = {*_OF_TABLES, TournamentFeedEvent.TOURNAMENT_FINISHED}
ANNOUNCED = {*_CHANGES, *NAMING_ENTRANTS, *ScheduleFeedEvent}


def tournament_words(kind: str, data: Mapping[str, Any], tournament: Tournament) -> Reply | None:
    if kind in _OF_TABLES:
        tables = _tables_with_news(kind, data, tournament)
        return table_list(tournament, tables) if tables.exists() else None
    if kind in _CHANGES:
        return Reply(f"{title(tournament)} {_CHANGES[kind]}.")
    if kind != TournamentFeedEvent.TOURNAMENT_FINISHED:
        lines = reminder_lines(kind, tournament)
        return Reply(" ".join([f"{title(tournament)}:", *lines])) if lines else None
    if tournament.winner is None:
        return Reply(f"{title(tournament)} is over, with no winner.")
    return Reply(f"{safe_name(str(tournament.winner))} wins {title(tournament)}.")


def buttons_with(kind: str, tournament: Tournament) -> list[Button]:
    return check_in_buttons(tournament) if kind in _CALLS_TO_CHECK_IN else []


def check_in_buttons(tournament: Tournament) -> list[Button]:
    is_open = tournament.phase == Phase.REGISTERING and tournament.schedule.check_in_has_opened(clock.now())
    return [{"label": "Check in", "text": f"?checkin {tournament.slug}"}] if is_open else []


def schedule(tournament: Tournament) -> Reply:
    terms = [tournament.rules.title.lower()]
    terms += [f"best of {tournament.best_of}"] * (tournament.best_of > 1)
    terms += [f"with a final of best of {tournament.final_best_of}"] * bool(tournament.final_best_of)
    lines = [f"{title(tournament)}: {', '.join(terms)}.", safe_text(tournament.description, _LONGEST_DESCRIPTION)]
    if tournament.phase == Phase.REGISTERING:
        lines.append(_entries(tournament))
    if tournament.is_ongoing:
        lines += times_in_words(tournament)[:_TIMES_LISTED] or ["No time is set for what comes next."]
    else:
        lines.append("It was cancelled." if tournament.phase == Phase.CANCELLED else "It is over.")
    return Reply("\n".join(filter(None, [*lines, f"Its page: {public_link(tournament.page_path)}"])))


def entrants(tournament: Tournament) -> Reply:
    rows = [
        ", ".join([safe_name(each["display_name"] or each["username"]), *_marks(each)])
        for each in entrants_of(tournament)
    ]
    return listing(tournament, "entrants", rows or ["Nobody has entered yet."], len(rows))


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
    return listing(tournament, "standings", rows or ["Nobody has entered yet."], len(rows))


def _tables_with_news(kind: str, data: Mapping[str, Any], tournament: Tournament) -> QuerySet[Pairing]:
    """A match's own thread tells its result, but not how its series stands."""
    if kind == TournamentFeedEvent.RESULT_RECORDED:
        return tables_of(tournament).filter(has_played(data["match"]), round__number=data["round"], best_of__gt=1)
    return newly_paired(kind, data, tournament)


def _entries(tournament: Tournament) -> str:
    entered = tournament.entrants
    places = f" for {tournament.max_entrants} places" if tournament.max_entrants else ""
    present = f", {entered.filter(checked_in=True).count()} checked in" if tournament.check_in_minutes else ""
    return f"{entered.count()} entered{places}{present}."
