from datetime import timedelta

import pytest

from hapwhite.core import jobs
from hapwhite.core.clock import now
from hapwhite.core.jobs.dispatch import dispatcher, due_jobs, run_here
from hapwhite.core.models import Job
from tests.support.jobs import run_jobs

steps = {}


@jobs.job("tests.step")
def step(subject):
    steps[subject]()


@pytest.fixture
def runs(clock):
    done = []
    steps.update(fine=lambda: done.append("fine"), failing=lambda: 1 / 0)
    return done


def test_a_job_runs_once_however_often_it_is_sent(runs):
    jobs.schedule("tests.step", "fine")
    jobs.schedule("tests.step", "fine")
    for _ in range(3):
        run_here("tests.step", "fine")
    assert (runs, Job.objects.count()) == (["fine"], 0)


def test_a_failing_job_backs_off_and_holds_up_no_other(clock, runs):
    jobs.schedule("tests.step", "failing")
    for wait in (1, 2, 4):
        with pytest.raises(ZeroDivisionError):
            run_jobs()
        jobs.schedule("tests.step", "fine")
        run_jobs()
        clock.advance(seconds=wait)
    assert (len(runs), Job.objects.values_list("failures", "last_error").get()) == (3, (3, "ZeroDivisionError"))


def test_a_job_scheduled_during_its_own_run_runs_again(runs):
    def reschedule():
        runs.append("first")
        steps["busy"] = steps["fine"]
        jobs.schedule("tests.step", "busy")

    steps["busy"] = reschedule
    jobs.schedule("tests.step", "busy")
    run_jobs()
    assert runs == ["first", "fine"]


def test_a_job_whose_runner_died_comes_due_again(clock, runs):
    def die():
        raise SystemExit

    steps["dying"] = die
    jobs.schedule("tests.step", "dying")
    with pytest.raises(SystemExit):
        run_jobs()
    assert due_jobs() == []
    clock.advance(seconds=5)
    assert due_jobs() == [("tests.step", "dying")]


def test_a_committed_change_stands_when_its_job_cannot_be_hurried(
    runs, monkeypatch, django_capture_on_commit_callbacks
):
    monkeypatch.setattr(dispatcher, "hurry", lambda *_: 1 / 0)
    with django_capture_on_commit_callbacks(execute=True):
        jobs.schedule("tests.step", "fine")
    run_jobs()
    assert runs == ["fine"]


def test_a_task_of_a_later_release_is_left_for_it(runs):
    jobs.schedule("tests.not_written_yet")
    assert (due_jobs(), Job.objects.count()) == ([], 1)


def test_a_good_run_wipes_the_failures_of_a_job_that_lives_on(clock, runs):
    jobs.schedule("tests.step", "failing")
    with pytest.raises(ZeroDivisionError):
        run_jobs()
    steps["failing"] = lambda: jobs.schedule("tests.step", "failing", at=now() + timedelta(days=1))
    clock.advance(seconds=1)
    run_jobs()
    assert Job.objects.get().failures == 0
