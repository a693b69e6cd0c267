"""What happens in a tournament or a contest, in words, for chat, notices and the admin.

Each takes `shown`, which makes a user's text harmless where it will be read.
"""

from collections.abc import Callable, Mapping
from typing import Any

from tournaments.feed_events import TournamentFeedEvent
from tournaments.models import Event, Pairing, Tournament
from tournaments.presenters.reminders import reminder_lines
from tournaments.presenters.table_news import has_played, newly_paired, tables_of
from tournaments.rules.brackets.layout import Place
from tournaments.rules.choices import Phase

Shown = Callable[[str], str]

CHANGES: dict[str, str] = {
    TournamentFeedEvent.TOURNAMENT_PAUSED: "The tournament is paused, and so are its deadlines.",
    TournamentFeedEvent.TOURNAMENT_RESUMED: "The tournament goes on.",
    TournamentFeedEvent.TOURNAMENT_REOPENED: "A ruling has reopened the tournament.",
    TournamentFeedEvent.TOURNAMENT_CANCELLED: "The tournament is cancelled.",
    TournamentFeedEvent.CONTEST_CLOSED: "The contest is closed. See the standings.",
}


def headline(data: Mapping[str, Any], event: Event, shown: Shown = str) -> str:
    is_the_start = "starts_at" in data and data["round"] == 1
    return f"{shown(event.name)}: round {data['round']}" if "round" in data and not is_the_start else shown(event.name)


def news_of(kind: str, data: Mapping[str, Any], event: Event, shown: Shown = str) -> list[str]:
    """The lines under a feed event's `headline`. There are none if it is no news."""
    if kind in CHANGES:
        return [CHANGES[kind]]
    if not isinstance(event, Tournament):
        return []
    match kind:
        case TournamentFeedEvent.ROUND_RELEASED | TournamentFeedEvent.MATCHES_STARTED:
            return [_pairing(event, table, shown) for table in newly_paired(kind, data, event)]
        case TournamentFeedEvent.RESULT_RECORDED:
            tables = tables_of(event).filter(has_played(data["match"]), round__number=data["round"])
            return [_result(event, table, shown) for table in tables]
        case TournamentFeedEvent.TOURNAMENT_FINISHED:
            winner = event.entrants.filter(player__username=data["winner"]).first()
            return [f"{shown(str(winner))} wins the tournament." if winner else "The tournament ends with no winner."]
    return reminder_lines(kind, event)


def table_line(tournament: Tournament, table: Pairing, shown: Shown = str) -> str:
    """How a table stands now."""
    first, second = shown(str(table.first)), shown(str(table.second))
    if table.second and table.decided:
        return _outcome(table, first, second)
    if table.second and tournament.phase == Phase.CANCELLED:
        return f"{first} v {second} is called off."
    if table.score and any(table.score):
        return f"{first} v {second} stands at {table.score[0]} to {table.score[1]}, in a best of {table.best_of}."
    return _pairing(tournament, table, shown)


def _pairing(tournament: Tournament, table: Pairing, shown: Shown) -> str:
    first, second = shown(str(table.first)), shown(str(table.second))
    if not table.second:
        return f"{first} has a bye" if table.decided else f"{first} awaits an opponent"
    best_of = table.best_of if table.match_id else tournament.best_of_at(Place(table.round.number, table.table))
    return f"{first} v {second}, best of {best_of}" if best_of > 1 else f"{first} v {second}"


def _result(tournament: Tournament, table: Pairing, shown: Shown) -> str:
    if table.decided or (table.score and any(table.score)):
        return table_line(tournament, table, shown)
    return f"{shown(str(table.first))} v {shown(str(table.second))} is played again."


def _outcome(table: Pairing, first: str, second: str) -> str:
    if not table.winner_id:
        return f"{first} v {second} ended with no winner."
    first_won = table.winner_id == table.first_id
    winner, loser = (first, second) if first_won else (second, first)
    if table.given_up_by_id or not table.match_id:
        return f"{winner} wins, as {loser} withdrew."
    if table.score and any(table.score):
        won, lost = table.score if first_won else table.score[::-1]
        return f"{winner} beat {loser}, {won} to {lost}."
    return f"{winner} beat {loser}."
