"""A tournament's tables in words. They are read as rows, through `tables_of`, which leaves out every draft."""

from itertools import accumulate

from django.db.models import QuerySet

from relays.presenters.shapes import ThreadLink
from relays.presenters.wording import Reply, safe_name, safe_text, with_page
from tournaments.models import Event, Pairing, Tournament
from tournaments.models.event import NAME_LENGTH
from tournaments.presenters.news import table_line
from tournaments.presenters.table_news import tables_of
from tournaments.rules.brackets.layout import BracketSide, Place
from tournaments.rules.choices import RoundState

# It leaves room for a heading and a link in the 2,000 characters of a Discord message.
_ROOM_FOR_ROWS = 1500
# More than could fit in that room.
_MOST_READ = 120
_LATEST_TABLES = 20


def title(tournament: Event) -> str:
    return safe_text(tournament.name, NAME_LENGTH)


def pairings(tournament: Tournament, relay_id: int | None = None) -> Reply:
    """Every round that is in play, or else the last. With a relay, each match under way links to its place there."""
    tables = tables_of(tournament)
    if not (last := tables.last()):
        return Reply(f"{title(tournament)} has no pairings yet.")
    in_play = tables.filter(round__state=RoundState.RELEASED)
    return table_list(tournament, in_play if in_play.exists() else tables.filter(round=last.round), relay_id)


def bracket(tournament: Tournament, relay_id: int) -> Reply:
    """Every round so far. Of a long list, the earliest rounds give way."""
    tables = tables_of(tournament)
    if not (numbers := [*tables.values_list("round__number", flat=True).reverse()[:_LATEST_TABLES]]):
        return pairings(tournament)
    said = table_list(tournament, tables.filter(round__number__gte=numbers[-1]), relay_id)
    return said._replace(text=with_page(said.text, "All of it: {}", tournament.page_path))


def table_list(
    tournament: Tournament, tables: QuerySet[Pairing], relay_id: int | None = None, *, just_started: bool = False
) -> Reply:
    read = list(tables[:_MOST_READ])
    numbers = [each.round.number for each in read]
    first, last = min(numbers), max(numbers)
    what = f"round {first}" if first == last else f"rounds {first} to {last}"
    rows = [
        f"{_label(tournament, each, alone=first == last)}: {_line(tournament, each, just_started=just_started)}"
        for each in read
    ]
    said = listing(f"{title(tournament)}, {what}:", rows, tournament.page_path, tables.count())
    links = [link for line, each in enumerate(read[: len(that_fit(rows))], 1) for link in _link(each, relay_id, line)]
    return said._replace(links=tuple(links))


def listing(heading: str, rows: list[str], page_path: str, total: int | None = None) -> Reply:
    kept = that_fit(rows)
    more = (len(rows) if total is None else total) - len(kept)
    text = "\n".join([heading, *kept])
    return Reply(with_page(f"{text}\nAnd {more} more.", "The rest: {}", page_path) if more else text)


def that_fit(rows: list[str]) -> list[str]:
    lengths = accumulate(len(row) + 1 for row in rows)
    return [row for row, length in zip(rows, lengths, strict=True) if length <= _ROOM_FOR_ROWS]


def _line(tournament: Tournament, table: Pairing, *, just_started: bool) -> str:
    if just_started and any(table.score or ()):
        return f"{safe_name(str(table.first))} and {safe_name(str(table.second))} play their next match."
    return table_line(tournament, table, safe_name)


def _link(table: Pairing, relay_id: int | None, line: int) -> list[ThreadLink]:
    players = [each.player for each in (table.first, table.second) if each and each.player.manager_id == relay_id]
    if relay_id and players and table.match_id and not table.decided:
        return [{"match": table.match_id, "player": players[0].username, "line": line}]
    return []


def _label(tournament: Tournament, pairing: Pairing, *, alone: bool) -> str:
    """A bracket's stage is named wherever the heading's round does not settle it."""
    layout = tournament.bracket
    if layout and not (alone and all(stage.side is BracketSide.WINNERS for stage in layout.stages)):
        return layout.stage_at[Place(pairing.round.number, pairing.table)].title
    return f"Table {pairing.table}" if alone else f"Round {pairing.round.number}, table {pairing.table}"
