from uuid import UUID

from django.db import transaction
from django.db.models import Q

from hapwhite.feeds.feed_events import NewFeedEvent, player_feed
from hapwhite.feeds.services.publishing import publish
from puzzles.feed_events import SessionFeedEvent
from puzzles.models import BestScore, Phase, Session
from puzzles.rules.score import grade_of, score_of

GRADE_TASK = "puzzles.grade_session"


@transaction.atomic
def grade_session(*, session_id: UUID) -> None:
    waiting = Session.objects.select_related("board_set").filter(pk=session_id, phase=Phase.GRADING)
    session = waiting.select_for_update(of=["self"]).first()
    if session is None:
        return
    score = score_of(board.tally for board in session.boards.all())
    session.phase, session.score, session.grade = Phase.FINISHED, score, grade_of(score)
    session.save(update_fields=["phase", "score", "grade"])
    if session.board_set.ranked:
        _keep_if_best(session)
    news = {"session": session.pk, "score": score, "grade": session.grade}
    publish([NewFeedEvent(player_feed(session.player_id), SessionFeedEvent.GRADED, news)])


def _keep_if_best(session: Session) -> None:
    """The result is the same in whatever order sessions are graded, or if two are at once."""
    whose = {"player_id": session.player_id, "level": session.board_set.level, "too_fast": session.too_fast}
    record = {"session": session, "score": session.score, "ended_at": session.ended_at}
    BestScore.objects.get_or_create(defaults=record, **whose)
    worse = Q(score__lt=session.score) | Q(score=session.score, ended_at__gt=session.ended_at)
    BestScore.objects.filter(worse, **whose).update(**record)
