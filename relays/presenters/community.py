"""How a channel's people compare."""

from datetime import date
from urllib.parse import quote

from django.db.models import F, QuerySet

from hapwhite.players.models import Player
from matches.presenters.ratings import BEST_FIRST, RatingRow, listed_ratings, rating_rows
from matches.rules.phases import Phase
from relays.models import Channel, Member
from relays.presenters.tables import listing
from relays.presenters.wording import Reply, safe_name, safe_text, with_page
from sprints.presenters.daily.games import GAMES, GameName
from tournaments.models.season import Season
from tournaments.presenters.seasons import season_view, standings_of

_MOST_RANKED = 25
_EVENTS_NAMED = 4
_DAILY = GAMES[GameName.HAP_AND_WHITE]


def leaderboard(channel: Channel) -> Reply:
    rows = [
        f"{row['rank']}) {safe_name(row['display_name'])}: {_rating(row)}" for row in _ranked(channel, _MOST_RANKED)
    ]
    if not rows:
        return Reply("Nobody in this channel has played a rated match yet. Start one with ?challenge @someone.")
    return listing("This channel's leaderboard:", rows, "/leaderboards")


def stats(player: Player, channel: Channel) -> Reply:
    """Only from public matches, as on their profile."""
    name = safe_name(player.shown_name)
    played = player.seats.filter(match__public=True, match__phase=Phase.FINISHED)
    won = played.filter(position=F("match__winner_position")).count()
    lines = [f"{name}. Public matches played: {played.count()}. Won: {won}."]
    for row in rating_rows(listed_ratings(bots=player.is_bot).filter(player=player)):
        lines.append(f"Rating: {_rating(row)}.")
    lines += [f"Rank in this channel: {row['rank']}." for row in _ranked(channel) if row["username"] == player.username]
    return Reply(with_page("\n".join(lines), "More: {}", f"/players/{quote(player.username)}"))


def season_table(season: Season) -> Reply:
    rows = [f"{row['rank']}) {safe_name(row['display_name'])}: {row['points']}" for row in standings_of(season, None)]
    heading = f"{safe_text(season.name, len(season.name))}, by points:"
    table = listing(heading, rows or ["None of its tournaments has finished yet."], season.page_path)
    slugs = [each["slug"] for each in season_view(season, None)["events"] if each["kind"] == "tournament"]
    return (
        Reply(f"{table.text}\nFor one tournament, type ?standings and one of: {', '.join(slugs[-_EVENTS_NAMED:])}.")
        if slugs
        else table
    )


def daily_results(channel: Channel, day: date) -> tuple[Reply, list[str]]:
    """With the usernames of those whom it names."""
    leaders = _DAILY.leaders(day, bots=False).filter(player__in=_members(channel)).select_related("player")
    best = list(leaders.order_by(*_DAILY.ranking)[:_MOST_RANKED])
    rows = [
        f"{rank}) {safe_name(each.player.shown_name)}: {_DAILY.result_in_words(each.total_ms)}"
        for rank, each in enumerate(best, 1)
    ]
    said = listing("Today's daily sprint:", rows or ["Nobody here has finished it yet."], "/daily")
    return said, [each.player.username for each in best]


def _ranked(channel: Channel, most: int | None = None) -> list[RatingRow]:
    return list(
        rating_rows(listed_ratings(bots=False).filter(player__in=_members(channel)).order_by(*BEST_FIRST)[:most])
    )


def _members(channel: Channel) -> QuerySet[Member, int]:
    return Member.objects.filter(channel=channel.pk).values_list("player", flat=True)


def _rating(row: RatingRow) -> str:
    figures = f"{row['rating']:.1f}, won {row['wins']}, lost {row['losses']}"
    return f"{figures}, provisional" if row["provisional"] else figures
