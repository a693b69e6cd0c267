from django.db import OperationalError, connection
from django.test import Client

from hapwhite.core.database import snapshot
from hapwhite.core.models import Job
from tests.support.routes import api_routes


def down(*_):
    raise OperationalError("connection refused")


def test_the_admin_says_when_the_database_is_down(organizer, admin_as):
    pages = admin_as(organizer)
    pages.raise_request_exception = False
    with connection.execute_wrapper(down):
        assert pages.get("/admin/").status_code == 503


def test_health_follows_the_database(visitor):
    assert visitor.get("health/") == {"status": "ok"}
    with connection.execute_wrapper(down):
        answer = visitor.send("GET", "health/")
    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "1")
    assert answer.json()["errors"][0]["code"] == "unavailable"


def test_the_openapi_document_has_every_route(visitor):
    paths = visitor.get("schema/")["paths"]
    described = [operation["operationId"] for methods in paths.values() for operation in methods.values()]
    assert sorted(described) == sorted(route.operation.name for route in api_routes())


def test_the_browsable_page_loads_nothing_from_elsewhere(visitor):
    page = visitor.send("GET", "docs/")
    assert "/static/drf_spectacular_sidecar/" in page.text
    assert "//" not in page.text


def test_a_page_on_another_origin_may_send_every_header(visitor):
    origin = {"Origin": "https://frontend.example"}
    preflight = visitor.send("OPTIONS", "matches", headers=origin | {"Access-Control-Request-Method": "POST"})
    allowed = set(preflight.headers["Access-Control-Allow-Headers"].split(", "))
    assert allowed >= {"authorization", "content-type", "idempotency-key", "last-event-id", "acting-as"}
    refusal = visitor.send("GET", "me/", headers=origin)
    assert refusal.headers["Access-Control-Allow-Origin"] == "*"
    assert "Retry-After" in refusal.headers["Access-Control-Expose-Headers"]
    assert "Access-Control-Allow-Credentials" not in refusal.headers


def test_an_admin_cookie_opens_no_api_route(organizer, admin_as):
    assert admin_as(organizer).get("/api/v1/me/").status_code == 401


def test_metrics_need_their_token(duel, settings):
    def fetch(token):
        return Client().get("/metrics", headers={"Authorization": f"Bearer {token}"})

    assert fetch("").status_code == 404
    settings.METRICS_TOKEN = "sesame"
    assert fetch("wrong").status_code == 404
    assert b"hapwhite_job_lag_seconds 0.0" in fetch("sesame").content


def test_a_snapshot_can_hold_another(transactional_db):
    with snapshot():
        with snapshot():
            inner = Job.objects.count()
        assert Job.objects.count() == inner == 0
