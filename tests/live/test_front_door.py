import json
import re
import socket
import time
from contextlib import ExitStack

import httpx
import pytest

from tests.support.callers import PASSWORD
from tests.support.duel import Duel, seat
from tests.support.servers import Server, wait_until

PUBLIC = "https://games.example"


def begin_post(server, caller, path, length):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    connection.sendall(
        f"POST /api/v1/{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {caller.token}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {length}\r\n\r\n".encode()
    )
    return connection


@pytest.fixture
def against_house(server, newcomer):
    ann = newcomer(server)
    return Duel(ann.post("matches/", {"opponent": "house"})["id"], ann), ann


def test_sending_the_headers_early_gains_no_time(server, against_house):
    duel, ann = against_house
    duel.open(ann, 1)
    with begin_post(server, ann, f"{duel.path}boards/1/gyul/", 2) as connection:
        time.sleep(0.5)
        connection.sendall(b"{}")
        assert connection.recv(12) == b"HTTP/1.1 200"
    assert seat(duel.view(ann))["boards"][0]["elapsed_ms"] >= 500


def test_stalled_uploads_hold_up_nobody_and_are_refused_in_the_end(server, against_house):
    duel, ann = against_house
    with ExitStack() as stack:
        stalled = [stack.enter_context(begin_post(server, ann, f"{duel.path}concede/", 2)) for _ in range(20)]
        duel.solve(ann, [1])
        assert {connection.recv(12) for connection in stalled} == {b"HTTP/1.1 408"}
    assert duel.view(ann)["phase"] == "solving"


@pytest.mark.parametrize("chunked", [False, True])
def test_a_20_mb_body_is_refused_in_the_usual_shape(against_house, chunked):
    _, ann = against_house
    body = b" " * 20_000_000
    headers = {"Content-Type": "application/json", "Origin": "https://frontend.example"}
    answer = ann.send("POST", "matches/", content=iter([body]) if chunked else body, headers=headers)
    assert (answer.status_code, answer.json()["errors"][0]["code"]) == (413, "body_too_large")
    assert answer.headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.parametrize("parameter", ["charset=hex", "charset=utf-16", "a*=bogus''%41"])
def test_a_content_types_parameters_decode_nothing(against_house, parameter):
    duel, ann = against_house
    headers = {"Content-Type": f"application/json; {parameter}"}
    assert ann.send("GET", f"matches/?player={ann.username}", headers=headers).json()["results"][0]["id"] == duel.id


def test_every_answer_has_a_length_and_a_logged_id_and_no_secret_is_logged(server, against_house):
    duel, ann = against_house
    paths = ["/", "/admin/", "/static/admin/css/base.css", "/api/v1/docs", "/api/v1/none", f"/api/v1/{duel.path}"]
    for answer in [ann.send("GET", server.url + path) for path in paths] + [ann.send("DELETE", "tokens/current/")]:
        assert answer.headers["Content-Length"] == str(len(answer.content))
    wait_until(lambda: answer.headers["X-Request-Id"] in server.log.read_text())
    log = server.log.read_text()
    (line,) = [json.loads(line) for line in log.splitlines() if answer.headers["X-Request-Id"] in line]
    assert (line["method"], line["path"], line["status"]) == ("DELETE", "/api/v1/tokens/current/", 204)
    assert ann.token not in log
    assert PASSWORD not in log


@pytest.fixture(scope="module")
def behind_proxy(tmp_path_factory):
    variables = {"HAPWHITE_PUBLIC_URL": PUBLIC, "HAPWHITE_TRUSTED_PROXIES": "127.0.0.1", "HAPWHITE_METRICS_TOKEN": "m"}
    with Server(tmp_path_factory.mktemp("proxied"), workers=2, **variables) as running:
        running.organizer("olga")
        yield running


@pytest.mark.parametrize("forwarded", [{}, {"Host": "games.example", "X-Forwarded-Proto": "https"}])
def test_the_admins_sign_in_works_behind_an_https_proxy(behind_proxy, forwarded):
    url = f"{behind_proxy.url}/admin/login/"
    page = httpx.get(url, headers=forwarded)
    cookie = page.headers["Set-Cookie"].partition(";")[0]
    form = {
        "username": "olga",
        "password": PASSWORD,
        "csrfmiddlewaretoken": re.search(r'token" value="(\w+)', page.text)[1],
    }
    answer = httpx.post(url, data=form, headers=forwarded | {"Cookie": cookie, "Origin": PUBLIC})
    assert (answer.status_code, answer.headers["Location"]) == (302, "/admin/")
    assert all("Secure" in cookie for cookie in answer.headers.get_list("Set-Cookie"))


def test_plain_http_through_the_proxy_is_sent_to_https(behind_proxy):
    answer = httpx.get(f"{behind_proxy.url}/admin/", headers={"Host": "games.example", "X-Forwarded-Proto": "http"})
    assert answer.headers["Location"] == f"{PUBLIC}/admin/"


def test_https_is_demanded_of_our_own_host_alone(behind_proxy):
    headers = {"Host": "games.example", "X-Forwarded-Proto": "https"}
    answer = httpx.get(f"{behind_proxy.url}/api/v1/health/", headers=headers)
    assert answer.headers["Strict-Transport-Security"] == "max-age=2592000"


def test_djangos_deployment_check_is_clean_behind_https(behind_proxy):
    checked = behind_proxy.run("check", "--deploy", "--fail-level", "WARNING")
    assert (checked.stdout, checked.stderr) == ("System check identified no issues (2 silenced).\n", "")


def test_metrics_add_up_over_the_processes(behind_proxy):
    def answered():
        text = httpx.get(f"{behind_proxy.url}/metrics", headers={"Authorization": "Bearer m"}).text
        return float(re.search(r'hapwhite_queue_wait_seconds_count{lane="reads"} (\S+)', text)[1])

    before = answered()
    for _ in range(20):
        behind_proxy.visitor().get("health/")
    assert answered() == before + 21


@pytest.mark.parametrize(("trusted", "status"), [("", 429), ("127.0.0.0/8", 401)])
def test_a_forwarded_address_counts_only_from_a_trusted_proxy(tmp_path, trusted, status):
    with Server(tmp_path, HAPWHITE_TRUSTED_PROXIES=trusted) as server:
        visitor, body = server.visitor(), {"link": "wrong"}
        for number in range(11):
            answer = visitor.send("POST", "tokens/", body, headers={"X-Forwarded-For": f"192.0.2.{number}"})
        assert answer.status_code == status


@pytest.mark.parametrize(
    ("variable", "value"),
    [("HAPWHITE_PUBLIC_URL", "games.example"), ("HAPWHITE_THROTTLE", "no"), ("DATABASE_URL", "mysql://a:secret@b/c")],
)
def test_a_bad_setting_is_named(tmp_path, variable, value):
    done = Server(tmp_path, **{variable: value}).run("serve")
    assert (done.returncode, done.stderr.startswith(f"hapwhite: {variable} "), "secret" in done.stderr) == (
        1,
        True,
        False,
    )


def test_a_port_in_use_is_named(server):
    assert f"Cannot listen on 127.0.0.1:{server.port}" in server.run("serve", "--port", server.port).stderr
