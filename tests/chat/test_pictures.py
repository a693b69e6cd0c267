from io import BytesIO

import pytest
from PIL import Image

from hapwhite.core.lanes import Lane
from hapwhite.server.routing import route_of
from matches.presenters.pictures import paths
from matches.presenters.pictures.board import GUTTER, board_picture
from matches.presenters.pictures.lettering import labels
from matches.presenters.pictures.sprites import SIDE
from matches.rules.pieces import PIECES
from tests.support.callers import new_player
from tests.support.duel import Duel, seat

COLORS = {"red": (255, 0, 0), "blue": (0, 80, 255), "yellow": (255, 220, 0)}
BACKGROUNDS = {"black": (0, 0, 0), "gray": (128, 128, 128), "white": (255, 255, 255)}


def fetch(caller, duel, subject, **query):
    return caller.send("GET", f"{duel.path}{subject}/picture.png", params=query)


def opened(answer):
    assert (answer.status_code, answer.headers["content-type"]) == (200, "image/png")
    return Image.open(BytesIO(answer.content)).convert("RGB")


def cells(picture):
    starts = [GUTTER + place * (SIDE + GUTTER) for place in range(3)]
    return [picture.crop((x, y, x + SIDE, y + SIDE)) for y in starts for x in starts]


def read_piece(cell):
    def nearest(names, pixel):
        return min(names, key=lambda name: sum(abs(a - b) for a, b in zip(names[name], pixel, strict=True)))

    fill = cell.getpixel((SIDE // 2, SIDE // 2))
    corners_filled = sum(cell.getpixel((42, y)) == fill for y in (40, SIDE - 40))
    shape = ["circle", "triangle", "square"][corners_filled]
    return {"shape": shape, "color": nearest(COLORS, fill), "background": nearest(BACKGROUNDS, cell.getpixel((3, 3)))}


def test_a_boards_picture_shows_its_pieces_in_reading_order(duel, say, ann):
    answer = say(ann, "?board3")
    picture = opened(ann.send("GET", f"http://localhost{answer['image']}"))
    assert [read_piece(cell) for cell in cells(picture)] == seat(answer["match"])["boards"][2]["pieces"]
    assert opened(fetch(ann, duel, "boards/3", marks="true")).size == picture.size


@pytest.mark.parametrize("first", [0, 9, 18])
def test_every_piece_is_drawn_as_itself_and_marks_tell_colors_apart_in_gray(first):
    pieces = PIECES[first : first + 9]
    plain, marked = (Image.open(BytesIO(board_picture(pieces, marks=marks))).convert("RGB") for marks in (False, True))
    assert [read_piece(cell) for cell in cells(plain)] == [piece._asdict() for piece in pieces]
    for piece, cell in zip(pieces, cells(marked.convert("L")), strict=True):
        middle, fill = cell.crop((64, 80, 96, 112)), max(cell.crop((64, 80, 96, 112)).getcolors())[1]
        darkest, lightest = middle.getextrema()
        assert (lightest - fill > 60, fill - darkest > 60) == (piece.color == "blue", piece.color == "yellow")


def test_a_picture_is_as_secret_as_what_it_shows(duel, ann, bo, outsider, visitor):
    missing = visitor.send("GET", "matches/00000000-0000-0000-0000-000000000000/boards/1/picture.png")

    def who_sees(subject):
        answers = {caller.username: fetch(caller, duel, subject) for caller in (ann, bo, outsider, visitor)}
        assert all(each.content == missing.content for each in answers.values() if each.status_code != 200)
        return {name for name, each in answers.items() if each.status_code == 200}

    everyone = {"ann", "bo", "cy", None}
    assert (missing.status_code, who_sees("boards/1")) == (404, set())
    duel.solve(ann)
    assert (who_sees("boards/1"), who_sees("tiles")) == ({"ann"}, set())
    duel.to_bidding().bid(ann)
    assert (who_sees("boards/1"), who_sees("tiles"), who_sees("rounds/1")) == (everyone, everyone, set())
    duel.bid(bo)
    assert (who_sees("rounds/0"), who_sees("rounds/1"), who_sees("rounds/2")) == (set(), everyone, set())


def test_a_private_match_has_private_pictures_whatever_its_players_are_called(outsider):
    players = new_player("김철수"), new_player("wide", display_name="W" * 80)
    duel = Duel.start(*players, public=False, options={"rounds": [8]})
    duel.to_bidding().bid_to_the_end()
    for subject in ("boards/1", "tiles", "rounds/1"):
        assert len(opened(fetch(players[0], duel, subject)).getcolors(1 << 20)) > 20
        assert fetch(outsider, duel, subject).status_code == 404


@pytest.mark.parametrize(
    ("username", "display_name", "label"),
    [
        ("eve", "Łukasz Müller-Żółć", "Łukasz Müller-Żółć"),
        ("eve", "Zoe\u0308 🎉\u200d", "Zoë"),
        ("eve", "Eve 김", "eve"),
        ("eve", "🎉", "eve"),
        ("eve", "ANN", "eve"),
        ("김철수", "김철수", "Player 2"),
        ("שרה", "Иван", "Player 2"),
    ],
)
def test_a_name_that_the_typeface_cannot_spell_gives_way(username, display_name, label):
    players = [{"username": "ann", "display_name": "ann"}, {"username": username, "display_name": display_name}]
    assert labels({"players": players}) == ("ann", label)


def test_a_boards_picture_waits_for_no_slow_work():
    match_id = "00000000-0000-0000-0000-000000000000"
    pictures = [paths.board(match_id, 1), paths.tiles(match_id), paths.settled_round(match_id, 1)]
    assert [route_of("GET", path, b"").lane for path in pictures] == [Lane.ON_THE_CLOCK, Lane.HEAVY, Lane.HEAVY]


def test_an_invitation_to_practice_has_no_tiles_to_picture_yet(ann):
    match = ann.post("matches/", {"opponent": None, "tiles": list(range(1, 9))})["id"]
    assert ann.refused("GET", f"matches/{match}/tiles/picture.png") == (404, "not_found")
    assert "bidding practice" in ann.post("commands/", {"text": "?status"})["reply"]
