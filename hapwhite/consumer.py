"""The part of a Celery worker that talks to Redis, made to ride out its outages."""

import structlog
from celery.worker import consumer
from celery.worker.state import maybe_shutdown
from kombu import Connection

log = structlog.get_logger(__name__)

RETRY_SECONDS = 1


class Consumer(consumer.Consumer):
    def connect(self) -> Connection:
        connection = super().connect()
        # Kombu hands unstarted messages back as it closes a channel. If that channel is broken, the attempt can end
        # the worker with an AttributeError. The sweep sends those jobs again anyway.
        connection.default_channel.do_restore = False  # type: ignore[attr-defined]
        return connection

    def ensure_connected(self, conn: Connection) -> Connection:
        """Celery's own wait grows to 30 s, and jobs would lie that long in a Redis that is back."""
        conn.ensure_connection(_report, interval_start=RETRY_SECONDS, interval_step=0, callback=maybe_shutdown)
        return super().ensure_connected(conn)


def _report(error: Exception, interval: float) -> None:
    log.warning("broker unavailable", cause=str(error), retry_in=interval)
