from uuid import UUID

from hapwhite.core.jobs import job
from puzzles.services.grading import GRADE_TASK, grade_session


@job(GRADE_TASK)
def grade(session_id: str) -> None:
    grade_session(session_id=UUID(session_id))
