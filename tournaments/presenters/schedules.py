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


def times_ahead(tournament: Tournament) -> dict[int, datetime]:
    """By round: the times of those that have yet to begin."""
    times = tournament.schedule.times
    if not (times and tournament.is_ongoing):
        return {}
    begun = rounds_begun(tournament) | ({1} if tournament.phase == Phase.RUNNING else set())
    return {number: moment for number, moment in times.items() if number not in begun}
