from tests.support.callers import Caller


def device(link, *, url=None):
    signed_in = Caller(url=url).post("tokens/", {"link": link})
    return Caller(signed_in["username"], signed_in["token"], url=url)


def opens(link):
    """Without using it up."""
    answer = Caller().send("POST", "sign-in-links/look/", {"link": link})
    return answer.is_success and not answer.json()["used"]


def works(caller):
    return caller.send("GET", "me/").is_success
