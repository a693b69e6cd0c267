import pytest

from puzzles.models import BestScore, BoardSet
from tests.puzzles.sitting import Sitting
from tests.support.callers import new_player
from tests.support.jobs import run_jobs

SESSIONS = "/admin/puzzles/session/"


@pytest.fixture
def pages(admin_as, organizer):
    return admin_as(organizer)


def test_a_session_shows_its_moves_and_only_afterwards_its_seed(pages, ann, tiny_boards):
    sitting = Sitting.start(ann)
    sitting.move({"action": "dye", "color": "red"})
    seed, page = BoardSet.objects.get().seed, f"{SESSIONS}{sitting.view['id']}/change/"
    assert "dye red" in pages.get(page).text
    assert "ann" in pages.get(SESSIONS, {"q": "ann", "board_set__level__exact": "novice"}).text
    assert seed not in pages.get(page).text
    assert pages.get(SESSIONS, {"board_set__seed__startswith": seed[0]}).status_code == 400
    sitting.abandon()
    assert seed in pages.get(page).text


def test_a_sealed_session_shows_neither_even_to_a_superuser(pages, admin_as, ann, tiny_boards):
    sitting = Sitting.start(ann)
    sitting.move({"action": "dye", "color": "red"})
    seed = sitting.abandon()["seed"]
    BoardSet.objects.update(shared=True, sealed=True)
    assert sitting.view["id"] not in pages.get(SESSIONS).text
    page = admin_as(new_player("root", is_superuser=True)).get(f"{SESSIONS}{sitting.view['id']}/change/").text
    assert "Hidden until the contest closes" in page
    assert "dye red" not in page
    assert seed not in page


def test_nothing_can_be_edited(pages, ann, tiny_boards):
    session = Sitting.start(ann).play_out()["id"]
    run_jobs()
    for rows, key in [(SESSIONS, session), ("/admin/puzzles/bestscore/", BestScore.objects.get().pk)]:
        assert [pages.get(path).status_code for path in (rows, f"{rows}{key}/change/")] == [200, 200]
        for path in ("add/", f"{key}/change/", f"{key}/delete/"):
            assert pages.post(rows + path, {"score": 999}).status_code == 403
