from uuid import UUID

from django.db import transaction
from django.db.models import Q

from hapwhite.feeds.feed_events import NewFeedEvent, player_feed
from hapwhite.feeds.services.publishing import publish
from puzzles.feed_events import SessionFeedEvent
from puzzles.models import BestScore, Phase, PlayedBoard, ProgressPoint, Session
from puzzles.rules.score import Outcome, grade_of, score_of

GRADE_TASK = "puzzles.grade_session"


@transaction.atomic
def grade_session(*, session_id: UUID) -> None:
    waiting = Session.objects.select_related("board_set").filter(pk=session_id, phase=Phase.GRADING)
    session = waiting.select_for_update(of=["self"]).first()
    if session is None:
        return
    boards = list(session.boards.all())
    score = score_of(board.tally for board in boards)
    grade = "" if session.only_board else grade_of(score)
    session.phase, session.score, session.grade = Phase.FINISHED, score, grade
    session.save(update_fields=["phase", "score", "grade"])
    if session.board_set.ranked:
        _keep_if_best(session)
    if session.board_set.ranked or session.board_set.day:
        _note_progress(session, boards)
    news = {"session": session.pk, "score": score, "grade": grade or None}
    publish([NewFeedEvent(player_feed(session.player_id), SessionFeedEvent.GRADED, news)])


def _note_progress(session: Session, boards: list[PlayedBoard]) -> None:
    assert session.ended_at is not None
    assert session.score is not None
    best = {
        dealt.number: dealt.best_known_turns
        for dealt in session.board_set.boards.only("board_set", "number", "best_known")
    }
    cleared = [board for board in boards if board.outcome == Outcome.CLEARED]
    ProgressPoint(
        session=session,
        player_id=session.player_id,
        level=session.board_set.level,
        day=session.board_set.day,
        ended_at=session.ended_at,
        score=session.score,
        cleared=len(cleared),
        turns_over=sum(board.turns_played - best[board.number] for board in cleared),
    ).save(force_insert=True)


def _keep_if_best(session: Session) -> None:
    """The result is the same in whatever order sessions are graded, or if two are at once."""
    whose = {"player_id": session.player_id, "level": session.board_set.level, "too_fast": session.too_fast}
    record = {"session": session, "score": session.score, "ended_at": session.ended_at}
    BestScore.objects.get_or_create(defaults=record, **whose)
    worse = Q(score__lt=session.score) | Q(score=session.score, ended_at__gt=session.ended_at)
    BestScore.objects.filter(worse, **whose).update(**record)
