"""A tournament's tables in words."""

from django.db.models import QuerySet

from hapwhite.core.links import public_link
from relays.presenters.wording import Reply, safe_name, safe_text
from tournaments.models import Event, Pairing, Tournament
from tournaments.models.event import NAME_LENGTH
from tournaments.presenters.table_news import tables_of
from tournaments.rules.brackets.layout import BracketSide, Place
from tournaments.rules.choices import Phase, RoundState

# It leaves room for a heading and a link in the 2,000 characters of a Discord message.
_ROOM_FOR_ROWS = 1500
# More than could fit in that room.
_MOST_READ = 120
_LATEST_TABLES = 20


def title(tournament: Event) -> str:
    return safe_text(tournament.name, NAME_LENGTH)


def pairings(tournament: Tournament) -> Reply:
    """Every round that is in play, or else the last."""
    tables = tables_of(tournament)
    if not (last := tables.last()):
        return Reply(f"{title(tournament)} has no pairings yet.")
    in_play = tables.filter(round__state=RoundState.RELEASED)
    return table_list(tournament, in_play if in_play.exists() else tables.filter(round=last.round))


def bracket(tournament: Tournament) -> Reply:
    """Every round so far. Of a long list, the earliest rounds give way."""
    tables = tables_of(tournament)
    if not (numbers := [*tables.values_list("round__number", flat=True).reverse()[:_LATEST_TABLES]]):
        return pairings(tournament)
    text = table_list(tournament, tables.filter(round__number__gte=numbers[-1])).text
    return Reply(f"{text}\nAll of it: {public_link(tournament.page_path)}")


def table_list(tournament: Tournament, tables: QuerySet[Pairing]) -> Reply:
    read = list(tables[:_MOST_READ])
    first, last = read[0].round.number, read[-1].round.number
    what = f"round {first}" if first == last else f"rounds {first} to {last}"
    rows = [f"{_label(tournament, each, alone=first == last)}: {_table(tournament, each)}" for each in read]
    return listing(tournament, what, rows, tables.count())


def listing(tournament: Event, what: str, rows: list[str], total: int) -> Reply:
    text = "\n".join(rows)
    if len(text) > _ROOM_FOR_ROWS:
        kept = text[:_ROOM_FOR_ROWS].split("\n")[:-1]
        text = "\n".join([*kept, f"And {total - len(kept)} more: {public_link(tournament.page_path)}"])
    return Reply(f"{title(tournament)}, {what}:\n{text}")


def _label(tournament: Tournament, pairing: Pairing, *, alone: bool) -> str:
    """A bracket's stage is named wherever the heading's round does not settle it."""
    layout = tournament.bracket
    if layout and not (alone and all(stage.side is BracketSide.WINNERS for stage in layout.stages)):
        return layout.stage_at[Place(pairing.round.number, pairing.table)].title
    return f"Table {pairing.table}" if alone else f"Round {pairing.round.number}, table {pairing.table}"


def _table(tournament: Tournament, pairing: Pairing) -> str:
    names = {each.pk: safe_name(str(each)) for each in (pairing.first, pairing.second) if each}
    players = " v ".join(names.values())
    if len(names) == 1:
        return f"{players} {'has a bye' if pairing.decided else 'awaits an opponent'}"
    best_of = pairing.best_of if pairing.match_id else tournament.best_of_at(Place(pairing.round.number, pairing.table))
    series = f", best of {best_of}" if best_of > 1 else ""
    if pairing.score and any(pairing.score):
        series += ", {} to {}".format(*pairing.score)
    if pairing.winner_id:
        return f"{players}{series}, won by {names[pairing.winner_id]}{' by withdrawal' * bool(pairing.given_up_by_id)}"
    if pairing.decided:
        return f"{players}{series}, won by neither"
    return f"{players}{series}{', called off' * (tournament.phase == Phase.CANCELLED)}"
