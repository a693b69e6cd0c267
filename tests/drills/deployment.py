"""The parts of docker-compose.yml as plain processes, started with that file's own commands."""

from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import yaml

from tests.support.servers import Process, Server
from tests.support.services import PostgreSQL, Redis, celery

SERVICES = yaml.safe_load((Path(__file__).parents[2] / "docker-compose.yml").read_text())["services"]


class Deployment(NamedTuple):
    postgresql: PostgreSQL
    redis: Redis
    # Two ports of one process each, in place of the file's one port of two, so that a drill can kill just one.
    web: Server
    other_web: Server
    worker: Process
    beat: Process


def _celery_as_composed(role, web):
    program, flag, app, command, *options = SERVICES[role]["command"]
    assert [program, flag, app] == ["celery", "-A", "hapwhite"]
    return celery(command, web, *options)


@contextmanager
def deployed(folder):
    with ExitStack() as stack:
        postgresql, redis = stack.enter_context(PostgreSQL()), stack.enter_context(Redis(folder))
        web = stack.enter_context(Server(folder, DATABASE_URL=postgresql.new_database(), REDIS_URL=redis.url))
        rest = [web.twin(), _celery_as_composed("worker", web), _celery_as_composed("beat", web)]
        yield Deployment(postgresql, redis, web, *map(stack.enter_context, rest))
