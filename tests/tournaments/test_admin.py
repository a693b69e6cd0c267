import csv
import html
import io
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from hapwhite.core import jobs
from tests.support.callers import Caller, new_player
from tests.support.cups import Cup
from tests.support.jobs import run_jobs
from tournaments.models import Contest, Tournament

NEW_TOURNAMENT = {"name": "Winter Cup", "format": "swiss", "pace": "live", "release": "auto", "public": "on"}
START_A_MATCH = "/admin/tournaments/tournament/start-a-match/"


@pytest.fixture
def desk(admin_as, organizer):
    return admin_as(organizer)


def pages_of(slug="winter"):
    return f"/admin/tournaments/tournament/{Tournament.objects.get(slug=slug).pk}/"


def words(answer):
    assert answer.status_code == 200
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", answer.text)).split())


def links_in(answer):
    return re.findall(r"<code>(\S+/sign-in\S+)</code>", answer.text)


def owner_of(link):
    return Caller(token=Caller().post("tokens/", {"link": link})["token"]).get("me/")["username"]


def test_a_tournament_is_made_from_a_name_and_a_few_choices(desk, organizer):
    for _ in range(2):
        desk.post("/admin/tournaments/tournament/add/", NEW_TOURNAMENT | {"move_seconds": "1.5"})
    made = organizer.get("tournaments/winter-cup-2/")
    assert (made["format"], made["public"], made["signup"]) == ("swiss", True, False)
    assert (made["match_options"]["solve_seconds"], made["match_options"]["move_seconds"]) == (2700, 90)


def test_every_form_shows_all_its_fields(desk, organizer):
    Cup.create(organizer)
    for path in (f"{pages_of()}roster/", f"{pages_of()}settings/", START_A_MATCH, "/admin/tournaments/contest/add/"):
        page = desk.get(path)
        assert [name for name in page.context["form"].fields if f'name="{name}"' not in page.text] == []


def test_a_refusal_is_shown_on_the_form(desk):
    page = desk.post("/admin/tournaments/tournament/add/", NEW_TOURNAMENT | {"format": "round_robin", "round_count": 3})
    assert "Only a Swiss tournament takes a number of rounds." in words(page)
    assert not Tournament.objects.exists()


def test_saving_the_settings_keeps_what_the_form_does_not_show(desk, organizer):
    cup = Cup.start(organizer, 2, match_options={"house_pace": "fierce", "move_seconds": 60}, public=False)
    desk.post(f"{pages_of()}settings/", NEW_TOURNAMENT | {"name": "Spring Cup"})
    view = cup.view()
    assert (view["name"], view["format"], view["public"]) == ("Spring Cup", "single_elimination", False)
    assert (Tournament.objects.get().match_options, view["match_options"]["move_seconds"]) == (
        {"house_pace": "fierce"},
        180,
    )


def test_a_roster_is_previewed_and_then_imported(desk, organizer, ann):
    cup = Cup.create(organizer)
    file = SimpleUploadedFile("roster.csv", "Name;Seed\nMax Müller;2\nANN;1\n".encode("cp1252"))
    preview = desk.post(f"{pages_of()}roster/", {"file": file})
    assert "Max Müller max-müller 2 New 3 ann ann 1 Existing player" in words(preview)
    assert "does not say how its letters are stored" in words(preview)
    assert cup.rows("entrants") == []
    for told in ("2 players entered.", "Everyone was entered already."):
        assert told in words(
            desk.post(f"{pages_of()}roster/", {"previewed": preview.context["previewed"]}, follow=True)
        )
    assert [row["username"] for row in cup.rows("entrants")] == ["ann", "max-müller"]


@pytest.mark.parametrize(
    ("sent", "told"),
    [
        ({"names": "ann\nhouse\n???"}, "Row 2: .* Row 3: "),
        ({"names": " "}, "Either choose a spreadsheet or paste names."),
        ({"previewed": "forged"}, "That preview is no longer valid."),
    ],
)
def test_a_bad_roster_is_explained(desk, organizer, sent, told):
    cup = Cup.create(organizer)
    assert re.search(told, words(desk.post(f"{pages_of()}roster/", sent, follow=True)))
    assert cup.rows("entrants") == []


def test_links_are_handed_out_only_for_the_rosters_own_accounts(desk, organizer, ann):
    Cup.create(organizer, [ann, "zed"])
    page = desk.post(f"{pages_of()}links/")
    file = desk.post(f"{pages_of()}links/", {"format": "csv"}).content.decode("utf-8-sig")
    assert list(map(owner_of, links_in(page))) == ["zed"]
    assert "no-store" in page["Cache-Control"]
    assert [(row["username"], bool(row["link"])) for row in csv.DictReader(io.StringIO(file))] == [
        ("ann", False),
        ("zed", True),
    ]
    assert "You get a link only for" in words(desk.post(f"{pages_of()}entrants/ann/link/", follow=True))


@pytest.mark.parametrize(
    ("public_url", "warned"),
    [("", True), ("http://127.0.0.1:8000", True), ("http://[::1]", True), ("http://games.example.org", False)],
)
def test_links_that_nobody_else_can_reach_come_with_a_warning(desk, organizer, settings, public_url, warned):
    Cup.create(organizer, 1)
    settings.PUBLIC_URL = public_url
    page = desk.post(f"{pages_of()}links/", headers={"Host": "localhost"})
    assert ("Links work only on this computer" in words(page)) == warned


def test_a_draft_is_swapped_and_released(desk, organizer):
    cup = Cup.create(organizer, 4, release="manual")
    assert "Round 1 is a draft" in words(desk.post(f"{pages_of()}do/start/", follow=True))
    assert "Round 1 of Winter Cup is waiting for you to release it" in words(desk.get("/admin/"))
    desk.post(f"{pages_of()}rounds/1/swap/", {"one": "p04", "other": "p02"})
    assert "Waiting for p01 and p02" in words(desk.post(f"{pages_of()}rounds/1/release/", follow=True))
    assert cup.seating() == [["p01", "p02"], ["p04", "p03"]]
    assert "already been released" in words(desk.post(f"{pages_of()}rounds/1/release/", follow=True))


def test_an_entrant_is_withdrawn_and_brought_back(desk, organizer):
    cup = Cup.start(organizer, 4, format="swiss")
    assert "Withdraw p03?" in words(desk.get(f"{pages_of()}entrants/p03/withdraw/"))
    assert not cup.rows("entrants")[2]["withdrawn"]
    desk.post(f"{pages_of()}entrants/p03/withdraw/")
    assert "p01 won by a withdrawal" in words(desk.get(f"{pages_of()}change/"))
    desk.post(f"{pages_of()}entrants/p03/bring-back/")
    assert not cup.rows("entrants")[2]["withdrawn"]


def test_the_first_page_says_whom_we_wait_for_and_what_is_late(clock, desk, organizer):
    Cup.start(organizer, ["slow1", "slow2"], slug="slow")
    Cup.start(organizer, ["quick1", "quick2"], slug="quick", pace="live")
    Cup.start(new_player("oscar", is_organizer=True), ["other1", "other2"], slug="other")
    page = words(desk.get("/admin/"))
    assert re.search(r"Which deadline is next\? in 10 min\w* quick1 v quick2 Is a job overdue\? No\.", page)
    assert page.index("quick1 and quick2") < page.index("slow1 and slow2")
    assert "other1" not in page
    jobs.schedule("tournaments.advance", 1)
    clock.advance(minutes=2)
    assert re.search(r"Is a job overdue\? Yes\..*tournaments.advance : 1 waiting", words(desk.get("/admin/")))


def test_starting_a_match_hands_back_its_players_links(desk, ann):
    form = {"first": "ann", "second": "Max Müller", "pace": "live"}
    page = desk.post(START_A_MATCH, form | {"seen": desk.post(START_A_MATCH, form).context["seen"]}, follow=True)
    (match,), (link,) = ann.get("matches/")["results"], links_in(page)
    assert (match["phase"], match["waiting_for"]) == ("solving", ["ann", "max-müller"])
    assert owner_of(link) == "max-müller"
    assert f"?next=/matches/{match['id']}#" in link
    assert links_in(desk.get(f"{START_A_MATCH}{match['id']}/")) == []


@pytest.mark.parametrize(("second", "told"), [("NEW one", "two different players"), ("olga", "your own match")])
def test_a_match_that_cannot_start_makes_no_account(desk, visitor, second, told):
    assert told in words(desk.post(START_A_MATCH, {"first": "New One", "second": second, "pace": "live"}))
    assert visitor.refused("GET", "players/new-one/") == (404, "not_found")


def test_a_contest_is_made_and_closed(clock, desk, organizer):
    chosen = {"name": "Glass", "level": "novice", "tiling": "square", "outline": "rectangle", "hours": "2"}
    desk.post("/admin/tournaments/contest/add/", chosen)
    pages = f"/admin/tournaments/contest/{Contest.objects.get().pk}/"
    clock.advance(minutes=30)
    desk.post(f"{pages}settings/", {"name": "Stained Glass", "hours": "2", "initial-hours": "2.0"})
    made = organizer.get("isinglass/contests/glass/")
    assert (made["name"], made["tiling"], made["closes_at"]) == ("Stained Glass", "square", "2030-03-30T14:00:00Z")
    for page in ("change/", "entrants/", "settings/", "do/close/"):
        assert Contest.objects.get().board_set.seed not in words(desk.get(pages + page))
    assert "The contest is closed" in words(desk.post(f"{pages}do/close/", follow=True))


def test_another_organizers_event_is_missing_until_they_share_it(desk, admin_as, organizer):
    cup, oscar = Cup.create(organizer, 2), admin_as(new_player("oscar", is_organizer=True))
    assert "Winter Cup" not in words(oscar.get("/admin/tournaments/tournament/"))
    for page in ("change/", "entrants/", "standings/", "settings/", "roster/", "links/", "do/start/", "co-hosts/"):
        assert oscar.get(pages_of() + page).status_code == oscar.post(pages_of() + page).status_code == 404
    desk.post(f"{pages_of()}co-hosts/", {"username": "Oscar"})
    oscar.post(f"{pages_of()}do/start/")
    assert cup.view()["phase"] == "running"


def test_names_stay_text_on_every_page(desk, organizer):
    cup = Cup.create(organizer, name="<i>Cup", format="swiss", release="manual")
    cup.post("roster", {"rows": [{"username": name, "display_name": "<i>x"} for name in ("a", "b")]})
    cup.post("start")
    pages = [pages_of() + page for page in ("change/", "entrants/", "standings/", "entrants/a/withdraw/")]
    answers = [*map(desk.get, pages), desk.post(f"{pages_of()}links/")]
    cup.post("rounds/1/release")
    for answer in [*answers, desk.get(pages[0]), desk.get("/admin/")]:
        assert "&lt;i&gt;x" in answer.text
        assert "<i>" not in answer.text


def test_pages_make_as_many_queries_for_many_entrants_as_for_few(desk, organizer):
    def count_queries(entrants, slug):
        cup = Cup.start(organizer, [f"{slug}{number}" for number in range(entrants)], slug=slug, format="swiss")
        cup.lose(f"{slug}0")
        run_jobs()
        paths = [pages_of(slug) + page for page in ("change/", "entrants/", "standings/", "settings/")]
        paths += ["/admin/", "/admin/tournaments/tournament/", "/api/v1/tournaments/"]
        paths += [f"/api/v1/{cup.path}{part}" for part in ("", "standings/", "entrants/")]
        counts = {}
        for path in paths:
            with CaptureQueriesContext(connection) as queries:
                assert desk.get(path).status_code == 200
            counts[path.replace(pages_of(slug), "").replace(slug, "")] = len(queries)
        return counts

    assert count_queries(5, "few") == count_queries(13, "many")
