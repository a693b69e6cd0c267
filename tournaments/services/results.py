"""Works out a table's result from its matches."""

from functools import partial
from typing import NamedTuple
from uuid import UUID

from django.db.models import F

from matches.models import Match, Seat
from matches.rules import phases
from matches.rules.walkovers import Walkover, walkover_of
from matches.services.endings import call_off
from tournaments.feed_events import TournamentFeedEvent
from tournaments.models import Pairing, Tournament
from tournaments.rules.series import Result, tally
from tournaments.services import bracket_seats, rounds, table_matches
from tournaments.services.event_lock import announce


class Recorded(NamedTuple):
    # One for each later match that no longer counts.
    sentences: list[str]
    # The later match of the bracket for whose sake the series ended early.
    overtaken_by: Pairing | None


def record(tournament: Tournament, pairing: Pairing, changed: UUID) -> Recorded:
    """`changed` is the match that has news."""
    seated = [each for each in (pairing.first, pairing.second) if each]
    match_ids, before = pairing.match_ids, (pairing.as_table, pairing.score)
    results = _results(match_ids, {each.player_id: each.pk for each in seated})
    count = partial(tally, pairing.as_table.players, results, pairing.best_of)
    if not pairing.given_up_by_id and count().needs_match:
        pairing.given_up_by = next((each for each in seated if each.withdrawn), None)
    series, sent_on = count(given_up_by=pairing.given_up_by_id), pairing.as_table.sends_on
    overtaken_by = bracket_seats.begun_after(tournament, pairing) if series.needs_match and sent_on else None
    if overtaken_by and sent_on:
        series = series.cut_short(pairing.as_table.players, if_level=sent_on.winner)

    sentences = []
    for number, (match_id, result) in enumerate(zip(pairing.match_ids, results, strict=True), 1):
        if number > series.length:
            dropped = not result.decided and match_id != changed
            fate = "is called off" if dropped else "stands, but does not count toward it"
            sentences.append(f"The series is decided without match {number}, which {fate}.")
            if dropped:
                table_matches.change_match(match_id, partial(call_off, why=phases.Cancellation.RULING))
                match_ids.remove(match_id)
    table_matches.list_matches(pairing, match_ids)
    pairing.decided, pairing.winner_id, pairing.next_match_due = series.decided, series.winner, series.needs_match
    pairing.score = list(series.score) if pairing.best_of > 1 else None
    pairing.save()
    if before != (pairing.as_table, pairing.score):
        winner = next((each.player.username for each in seated if each.pk == series.winner), None)
        data = {"round": pairing.round.number, "match": changed, "winner": winner}
        announce(tournament, TournamentFeedEvent.RESULT_RECORDED, decided=series.decided, **data)
    rounds.update_state(tournament, pairing.round)
    return Recorded(sentences, overtaken_by)


def _results(match_ids: list[UUID], entrant_of: dict[int, int]) -> list[Result]:
    over = Match.objects.filter(pk__in=match_ids, phase__in=phases.OVER).values_list("pk", "ending", "noted_walkover")
    walkovers = {match_id: walkover_of(ending, noted) for match_id, ending, noted in over}
    won = Seat.objects.filter(match__in=walkovers, position=F("match__winner_position"))
    winners = {match_id: entrant_of[player] for match_id, player in won.values_list("match_id", "player_id")}
    return [Result(each in walkovers, winners.get(each), walkovers.get(each) is Walkover.NO_SHOW) for each in match_ids]
