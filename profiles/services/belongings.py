from django.db.models import QuerySet

from hapwhite.core.models import KeptAnswer
from hapwhite.feeds.services.publishing import publishing_last
from hapwhite.players.models import Player
from notices.models import Look
from puzzles.models import Phase, Session
from puzzles.services.grading import grade_session
from puzzles.services.sessions import abandon_session
from relays.services.forgetting import forget_in_chat
from rulings.models import Review
from sprints.services.forgetting import forget
from tournaments.models import RosterAccount


@publishing_last()
def drop_belongings(player: Player) -> None:
    """All that an account which has ended still holds, and that no other player's game needs. Safe to run twice."""
    player.subscriptions.all().delete()
    _end_sessions(player)
    player.isinglass_best_scores.all().delete()
    player.isinglass_progress.all().delete()
    player.seats.exclude(display_name="").update(display_name="")
    forget(player)
    player.entries.update(display_name="")
    player.committees.clear()
    player.commentating.clear()
    KeptAnswer.objects.filter(caller=player.pk).delete()
    Look.objects.filter(player=player).delete()
    Review.objects.filter(seat__in=player.seats.all()).exclude(reason="").update(reason="")
    RosterAccount.objects.filter(player=player).delete()
    forget_in_chat(player)


def unfinished_sessions(player: Player) -> QuerySet[Session]:
    return player.isinglass_sessions.filter(phase__in=[Phase.PLAYING, Phase.GRADING])


def _end_sessions(player: Player) -> None:
    """One that awaits its grade gets it now, or the job would later put it on the leaderboard."""
    for session in unfinished_sessions(player).order_by("pk").select_for_update():
        if session.is_over:
            grade_session(session_id=session.pk)
        else:
            abandon_session(session_id=session.pk, player=player)
