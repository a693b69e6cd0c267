import re

import pytest

from tests.rulings.hosted import REASON, Hosted
from tests.support.callers import undone_afterwards
from tests.support.jobs import run_jobs

PARTS = ("", "events/", "rulings/", "reviews/", "watch/", "record/")
CSRF_TOKEN = re.compile(rb'name="csrfmiddlewaretoken" value="\w+"')


@pytest.fixture
def in_each_world(admin_as):
    """Gives all that one caller can fetch after each of several courses of events."""

    def look(hosted, caller, *worlds, previews=()):
        admin = admin_as(caller) if caller.token and caller.player.is_staff else None
        sights = []
        for world in worlds:
            with undone_afterwards():
                world()
                run_jobs()
                paths = [hosted.path + part for part in PARTS] + ["me/events/", "reviews/"]
                answers = [caller.send("GET", path) for path in paths]
                for ruling in previews:
                    body = {"reason": REASON, "dry_run": True, **ruling}
                    answers.append(caller.send("POST", f"{hosted.path}rulings/", body))
                if admin:
                    pages = ("", "matches/match/", f"matches/match/{hosted.id}/change/")
                    answers += [admin.get(f"/admin/{page}") for page in pages]
                sights.append([(answer.status_code, CSRF_TOKEN.sub(b"", answer.content)) for answer in answers])
        return sights

    return look


@pytest.fixture
def hosted(clock, organizer, ann, bo):
    return Hosted.by(organizer, ann, bo)
