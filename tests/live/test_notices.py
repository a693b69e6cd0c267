from standardwebhooks import Webhook

from tests.support.duel import Duel
from tests.support.receivers import Receiver, never_answer
from tests.support.servers import Server, wait_until
from tests.support.services import celery

LOOPBACK = {"HAPWHITE_WEBHOOKS_LOOPBACK": "on"}


def test_a_hook_goes_on_in_order_after_a_kill_and_a_restore(tmp_path, database_url):
    with Receiver(never_answer) as receiver:
        with Server(tmp_path, workers=2, DATABASE_URL=database_url, **LOOPBACK) as server:
            ann, bo = server.sign_up("ann"), server.sign_up("bo")
            secret, key = bo.post("me/webhooks/", {"url": receiver.url})["secret"], bo.get("push-key/")
            for _ in range(5):
                ann.post("matches/", {"opponent": "bo"})
            wait_until(lambda: receiver.requests)
        assert server.run("backup", tmp_path / "backup.gz").returncode == 0
        held, receiver.status = len(receiver.requests), 200

        (tmp_path / "restored").mkdir()
        restored = Server(tmp_path / "restored", workers=2, **LOOPBACK)
        assert restored.run("restore", tmp_path / "backup.gz").returncode == 0
        with restored:
            wait_until(lambda: receiver.bodies()[-1]["id"] >= 10)
            assert restored.visitor().get("push-key/") == key
    ids = [Webhook(secret).verify(each.body, each.headers)["id"] for each in receiver.requests]
    # The outage may have added events of its own.
    assert ids == [1] * held + list(range(1, ids[-1] + 1))


def test_one_worker_sends_and_judges_beside_a_silent_receiver(tmp_path, postgresql, redis):
    server = Server(tmp_path, DATABASE_URL=postgresql.migrated_database(), REDIS_URL=redis.url, **LOOPBACK)
    with Receiver(never_answer) as silent, Receiver(500) as failing, server:
        ann, bo = server.sign_up("ann"), server.sign_up("bo")
        with celery("worker", server) as worker, celery("beat", server):
            wait_until(lambda: worker.log.read_text().count('"task": "core.roll_call_quick"') >= 2, seconds=90)
            for receiver in (silent, failing):
                ann.post("me/webhooks/", {"url": receiver.url})
            duel = Duel.start(ann, bo)
            wait_until(lambda: silent.requests and "notice undelivered" in worker.log.read_text())
            failing.status = 200
            duel.to_deciding()
            wait_until(lambda: failing.bodies()[-1]["id"] == ann.get("me/")["last_event"])
