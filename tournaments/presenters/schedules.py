from datetime import datetime

from tournaments.models import Tournament
from tournaments.presenters import shapes
from tournaments.rules.choices import Phase, RoundState


def schedule_of(tournament: Tournament) -> shapes.TournamentSchedule:
    schedule = tournament.schedule
    return {
        "starts_at": schedule.starts_at,
        "check_in_minutes": schedule.check_in_minutes,
        "check_in_opens_at": schedule.check_in_opens_at,
        "round_times": [{"round": number, "starts_at": at} for number, at in schedule.times.items() if number > 1],
        "max_entrants": tournament.max_entrants,
        "start_problem": tournament.start_problem or None,
    }


def rounds_begun(tournament: Tournament) -> set[int]:
    return set(tournament.rounds.exclude(state=RoundState.DRAFT).values_list("number", flat=True))


def last_round_of(tournament: Tournament) -> int | None:
    """No later one is played, as things stand. None while that is open."""
    begun = rounds_begun(tournament)
    if not tournament.is_ongoing:
        return max(begun, default=0)
    if begun and (bracket := tournament.bracket):
        return bracket.places[-1].round
    if tournament.rules.takes_round_count:
        return tournament.planned_rounds if begun else tournament.round_count
    return None


def times_ahead(tournament: Tournament) -> dict[int, datetime]:
    """By round: the times of those that have yet to begin."""
    times = tournament.schedule.times
    if not (times and tournament.is_ongoing):
        return {}
    begun = rounds_begun(tournament) | ({1} if tournament.phase == Phase.RUNNING else set())
    last = last_round_of(tournament) or max(times)
    return {number: moment for number, moment in times.items() if number not in begun and number <= last}
