from hapwhite.core.models import KeptAnswer
from tests.support.callers import PASSWORD, undone_afterwards
from tests.support.duel import seat

KEY = {"Idempotency-Key": "k1"}


def match_count(caller):
    return len(caller.get("matches/")["results"])


def test_a_repeat_gets_the_first_answer_with_a_fresh_time(clock, ann, bo):
    first = ann.send("POST", "matches/", {"opponent": "bo", "rated": True}, headers=KEY)
    bo.post(f"matches/{first.json()['id']}/accept/")
    clock.advance(hours=23)
    again = ann.send("POST", "matches", {"rated": True, "opponent": "bo"}, headers=KEY)
    assert (again.status_code, again.json()) == (201, first.json() | {"server_time": "2030-03-31T11:00:00Z"})
    assert match_count(ann) == 1


def test_a_repeat_of_a_move_that_would_now_be_refused_gets_the_first_answer(clock, duel, ann):
    assert duel.post(ann, "concede", headers=KEY) == duel.post(ann, "concede", headers=KEY)


def test_a_key_cannot_serve_another_request(duel, ann):
    duel.post(ann, "boards/1/open", headers=KEY)
    for move, body in [("concede", None), ("boards/2/open", None), ("boards/1/haps", {"haps": "nonsense"})]:
        assert duel.refused(ann, move, body, headers=KEY) == (409, "idempotency_key_reused")
    assert duel.view(ann)["phase"] == "solving"


def test_a_refusal_does_not_use_up_its_key(duel, ann):
    assert duel.refused(ann, "boards/1/gyul", headers=KEY) == (409, "board_not_open")
    duel.open(ann, 1)
    assert seat(duel.post(ann, "boards/1/gyul", headers=KEY))["boards"][0]["state"] == "closed"


def test_keys_are_each_callers_own_and_last_a_day(clock, ann, bo):
    for caller in (ann, bo):
        caller.post("matches/", {"opponent": None}, headers=KEY)
    clock.advance(hours=24)
    for _ in range(2):
        ann.post("matches/", {"opponent": "house"}, headers=KEY)
    assert match_count(ann) == 3


def test_an_answer_with_a_token_ignores_the_key(ann):
    assert ann.post("guests/", headers=KEY) != ann.post("guests/", headers=KEY)


def test_an_overlong_key_is_refused(ann):
    assert ann.refused("POST", "matches/", {"opponent": None}, headers={"Idempotency-Key": "k" * 256}) == (
        400,
        "invalid",
    )


def test_what_is_kept_of_a_password_needs_the_secret_key_to_guess(ann, settings):
    def kept_under(secret_key):
        settings.SECRET_KEY = secret_key
        with undone_afterwards():
            ann.post("me/password/", {"password": PASSWORD, "old_password": PASSWORD}, headers=KEY)
            return KeptAnswer.objects.get().fingerprint

    assert kept_under("one") == kept_under("one") != kept_under("another")
