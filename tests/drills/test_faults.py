"""Each fault strikes a whole deployment while bots are in the midst of their games."""

import signal
import socket
import time
from contextlib import ExitStack, closing, contextmanager

import pytest

from tests.drills.audit import audit
from tests.drills.crowd import Crowd
from tests.drills.deployment import deployed
from tests.support.fixtures import skip_if_not_installed
from tests.support.servers import wait_until

DOWN_SECONDS = 2
# Long enough for the open boards to be replaced.
OUTAGE_SECONDS = 6


@pytest.fixture(scope="module")
def deployment(tmp_path_factory):
    with skip_if_not_installed(), deployed(tmp_path_factory.mktemp("deployment")) as running:
        yield running


@pytest.fixture(scope="module")
def host(deployment):
    return deployment.web.organizer("olga")


@pytest.fixture
def drill(deployment, host, tmp_path):
    """`with drill() as crowd:` deals the fault, and leaving the block audits the games."""

    @contextmanager
    def run():
        with closing(Crowd(tmp_path.name.replace("_", "-").lower(), deployment, host)) as crowd:
            with crowd.playing():
                yield crowd
                wait_until(lambda: deployment.web.is_ready() and deployment.other_web.is_ready())
            audit(crowd, host, tmp_path)
        _check_workers(deployment)
        for web in (deployment.web, deployment.other_web):
            assert '"status": 500' not in web.log.read_text()

    return run


def _check_workers(deployment):
    """Games also finish without workers, while Redis is down. Unchecked, their loss would fail some later drill."""

    def jobs_done():
        assert all(part.is_alive() for part in deployment)
        return deployment.worker.log.read_text().count('"job done"')

    before = jobs_done()
    database = deployment.web.env["DATABASE_URL"].rpartition("/")[2]
    # Only beat's sweep finds a job that came due behind the web processes' backs.
    deployment.postgresql.execute("UPDATE core_job SET due_at = now() WHERE task = 'core.prune'", database)
    wait_until(lambda: jobs_done() > before)


@contextmanager
def killed(*parts):
    for part in parts:
        part.kill()
    try:
        yield
    finally:
        for part in parts:
            part.start()


@contextmanager
def frozen(part):
    """It takes connections and never answers, so whoever waited for it would wait for good."""
    part.signal(signal.SIGSTOP)
    try:
        yield
    finally:
        part.signal(signal.SIGCONT)


@pytest.mark.parametrize("part", ["web", "worker", "beat", "redis", "postgresql"])
def test_kill_9(drill, deployment, part):
    with drill(), killed(getattr(deployment, part)):
        time.sleep(DOWN_SECONDS)


def test_kill_9_everything(drill, deployment):
    with drill(), killed(*deployment):
        time.sleep(OUTAGE_SECONDS)


def test_flush_redis(drill, deployment):
    with drill():
        for _ in range(30):
            deployment.redis.client().flushall()
            time.sleep(0.1)


def test_cut_connections(drill, deployment):
    others = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname LIKE 'hapwhite%'"
    with drill():
        for _ in range(10):
            deployment.postgresql.execute(others)
            time.sleep(0.3)


@pytest.mark.parametrize("fault", [killed, frozen])
def test_broker_down(drill, deployment, fault):
    with drill() as crowd, fault(deployment.redis):
        wait_until(lambda: crowd.cup.view()["phase"] == "finished", seconds=120, every=0.5)


@pytest.mark.parametrize("fault", [killed, frozen])
def test_database_down(drill, deployment, host, fault):
    with drill(), fault(deployment.postgresql):
        for method, path in [("GET", "health/"), ("GET", "me/"), ("POST", "guests/"), ("POST", "isinglass/sessions/")]:
            answer = host.send(method, path)
            assert (answer.status_code, answer.headers["Retry-After"]) == (503, "1")
            assert (answer.json()["type"], answer.json()["errors"][0]["code"]) == ("server_error", "unavailable")


def _send_and_stall(server, request):
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    connection.connect(("127.0.0.1", server.port))
    connection.sendall(request.encode())
    return connection


def test_stalled_callers(drill, deployment):
    """Uploads that stop halfway, and readers of streams and of large answers who stop reading."""
    with ExitStack() as connections, drill() as crowd:
        head = f"HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {crowd.players[0].client.token}\r\n"
        requests = [
            f"POST /api/v1/matches/ {head}Content-Length: 999\r\n\r\n{{",
            f"POST /api/v1/{crowd.cup.path}roster/ {head}Content-Length: 999999\r\n\r\n",
            f"GET /api/v1/me/events/ {head}Accept: text/event-stream\r\n\r\n",
            f"GET /static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js {head}\r\n" * 5,
        ]
        for server in (deployment.web, deployment.other_web):
            for request in requests * 8:
                connections.enter_context(_send_and_stall(server, request))
