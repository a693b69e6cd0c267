from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from contextvars import copy_context

import pytest
from django.db import connection

from hapwhite.core import right_of_way
from hapwhite.core.database import on_postgresql
from hapwhite.core.right_of_way import Passage


@pytest.fixture
def elsewhere():
    with ThreadPoolExecutor(1) as executor:
        yield executor.submit


@pytest.fixture
def passage(monkeypatch, elsewhere):  # It closes first, so that a failing test leaves no thread waiting.
    monkeypatch.setattr(right_of_way, "LONGEST_SECONDS", 600)
    with closing(Passage()) as passage:
        yield passage


def within(passage, *steps):
    def request():
        passage.enter()
        for step in steps:
            step()

    copy_context().run(request)


def select_one():
    with closing(connection), connection.cursor() as cursor:
        cursor.execute("SELECT 1")
        return cursor.fetchone()


def test_another_thread_stands_aside_until_the_board_is_sent(duel, ann, passage, elsewhere):
    within(passage, lambda: duel.open(ann, 1))
    other = elsewhere(select_one if on_postgresql() else right_of_way.give_way)
    assert not wait([other], timeout=0.2).done
    passage.close()
    other.result(timeout=30)


def test_reopening_a_board_or_calling_a_hap_holds_nobody_up(duel, ann, passage, elsewhere):
    duel.open(ann, 1)
    within(passage, lambda: duel.open(ann, 1), lambda: duel.post(ann, "boards/1/haps", {"haps": ["123"]}))
    assert wait([elsewhere(right_of_way.give_way)], timeout=30).done


def test_a_board_does_not_wait_for_itself(passage, elsewhere):
    assert wait([elsewhere(within, passage, right_of_way.claim, right_of_way.give_way)], timeout=30).done


def test_a_board_that_is_stuck_loses_its_right_of_way(passage, elsewhere, monkeypatch):
    monkeypatch.setattr(right_of_way, "LONGEST_SECONDS", 0.01)
    within(passage, right_of_way.claim)
    assert wait([elsewhere(right_of_way.give_way)], timeout=30).done


def test_a_request_whose_caller_was_sent_away_claims_nothing(passage, elsewhere):
    passage.close()
    within(passage, right_of_way.claim)
    assert not right_of_way._claimed_until
