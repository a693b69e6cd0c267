import pytest

from tests.chat.community import say, tell


def options(answer):
    assert answer["code"] is None, answer["reply"]
    return answer["match"]["options"]


@pytest.mark.parametrize(
    ("terms", "expected"),
    [
        ("live penalty=200", {"penalty_seconds": 200, "move_seconds": 180, "ready_seconds": 600}),
        ("Live, ready=off, move = 90s.", {"move_seconds": 90, "solve_seconds": 2700, "ready_seconds": None}),
        ("solve=1h30m move=2 minutes penalty=1m", {"solve_seconds": 5400, "move_seconds": 120, "penalty_seconds": 60}),
        ("cards=4, 4 odds=off numbers=no", {"rounds": [4, 4], "show_odds": False, "allow_numbers": False}),
        ("rounds=1,3,4 move_seconds=45", {"rounds": [1, 3, 4], "move_seconds": 45}),
    ],
)
def test_terms_in_short_words(mod, dee, eli, terms, expected):
    for answer in (mod("?match {} {} " + terms, dee, eli), tell(dee, "?challenge {} " + terms, eli)):
        assert {name: options(answer).get(name) for name in expected} == expected


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        *(
            ("6 boards", "penalty=200"),
            ("boards=6", "penalty=200"),
            ("bestof=3", "penalty=200"),
            ("penalty", "penalty=200"),
        ),
        *(
            ("move=3", "unit"),
            ("penalty=-5", "unit"),
            ("penalty=", "unit"),
            ("penalty=9999", "1 hour"),
            ("move=1s", "5 seconds"),
        ),
        *(
            ("cards=2,2", "add up"),
            ("rounds=8", "add up"),
            ("odds=maybe", "odds=on"),
            ("house_pace=fast", "against the house"),
        ),
        *(("live correspondence", "one pace"), ("penalty=1 penalty=2", "once"), ("@everyone=1", "penalty=200")),
    ],
)
def test_terms_that_cannot_be_had_are_refused(mod, dee, eli, terms, cause):
    for answer in (mod("?match {} {} " + terms, dee, eli), tell(dee, "?challenge {} " + terms, eli)):
        assert (answer["code"], cause in answer["reply"], "@" in answer["reply"]) == ("invalid_command", True, False)
    assert dee.get("matches/")["results"] == []


def test_a_channels_terms_lie_under_those_that_are_typed(mod, dee):
    mod("?terms move=10m penalty=100")
    assert "100" in tell(dee, "?terms")["reply"]
    assert options(tell(dee, "?challenge house"))["move_seconds"] == 600
    typed = options(tell(dee, "?challenge the perfect house live"))
    assert (typed["move_seconds"], typed["penalty_seconds"], typed["house_skill"]) == (180, 100, "perfect")
    assert options(tell(dee, "?challenge house", channel="other"))["penalty_seconds"] == 400
    mod("?terms off")
    assert options(tell(dee, "?challenge house"))["penalty_seconds"] == 400


def test_unusual_terms_are_told_wherever_a_player_looks(community, mod, dee, eli):
    duel = mod.match(dee, eli, "penalty=200 move=5m")
    mod("?new swiss Cup penalty=200 move=5m")
    told = [
        community.posts()[0][1],
        *(say(dee, text, match=duel.id)["reply"] for text in ("?status", "?rules", "?schedule")),
    ]
    assert all("penalty is 200 s" in text and "move: 5 minutes" in text for text in told)
    assert "200 s more, once" in told[2]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("swiss Spring Cup", {"format": "swiss", "name": "Spring Cup", "slug": "spring-cup", "signup": False}),
        ("Round Robin Spring Open", {"format": "round_robin", "name": "Spring Open", "signup": False}),
        (
            "double-elim open 봄 컵 bo3 final=5",
            {"format": "double_elimination", "name": "봄 컵", "best_of": 3, "signup": True},
        ),
        ('single "live and open" live third=on', {"name": "live and open", "pace": "live", "third_place": True}),
        (
            "swiss Cup rounds=4 max=16 checkin=15m start=2h",
            {"round_count": 4, "max_entrants": 16, "check_in_minutes": 15},
        ),
    ],
)
def test_a_tournament_in_short_words(mod, visitor, typed, expected):
    mod(f"?new {typed}")
    (listed,) = visitor.get("tournaments/")["results"]
    view = visitor.get(f"tournaments/{listed['slug']}/")
    assert {name: view[name] for name in expected} == expected


@pytest.mark.parametrize(
    "start", ["7h", "19:00UTC", "20:00UTC+1", "14:00-05:00", "2030-03-30T20:00+01:00", "<t:1901127600:F>"]
)
def test_a_start_as_people_write_it(mod, start):
    assert "(30 Mar 2030, 19:00 UTC)" in mod(f"?new swiss Cup start={start}")["reply"]


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "Spring Cup",
            "swiss",
            "swiss Cup start=19:00",
            "swiss Cup checkin=15m",
            "swiss Cup bestof=2",
            "single Cup rounds=3",
        ),
        *("swiss Cup prize=5", "swiss " + "x" * 101, "swiss Cup start=9999999d", "swiss Cup start=<t:99999999999>"),
    ],
)
def test_a_tournament_that_cannot_be_had_is_refused(mod, visitor, typed):
    assert mod(f"?new {typed}")["code"] in ("invalid", "invalid_command")
    assert visitor.get("tournaments/")["results"] == []
