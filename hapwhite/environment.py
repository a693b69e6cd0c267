"""Every environment variable, read and checked once. `docs/operating.md` describes them."""

import ipaddress
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured


def _text(name: str) -> str:
    return os.environ.get(name, "").strip()


def _items(name: str) -> list[str]:
    return _text(name).replace(",", " ").split()


def _one_of(name: str, *options: str) -> str:
    """The first option is the default."""
    value = _text(name).lower() or options[0]
    if value not in options:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(options)}, not {value!r}.")
    return value


def _origin(name: str, value: str) -> str:
    with suppress(ValueError):
        url = urlsplit(value.lower())
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and url.path in ("", "/"):
            usual_port = ":443" if url.scheme == "https" else ":80"
            return f"{url.scheme}://{url.netloc.removesuffix(usual_port)}"
    raise ImproperlyConfigured(f"{name} takes an address with no path, like https://games.example.org, not {value!r}.")


def _network(value: str) -> str:
    try:
        return str(ipaddress.ip_network(value, strict=False))
    except ValueError:
        raise ImproperlyConfigured(
            f"HAPWHITE_TRUSTED_PROXIES takes IP addresses or networks, like 127.0.0.1,10.0.0.0/8, not {value!r}."
        ) from None


def _url(name: str, *schemes: str) -> str:
    # The message leaves the value out, as it may hold a password.
    url = _text(name)
    if url and url.partition("://")[0] not in schemes:
        raise ImproperlyConfigured(f"{name} must begin with {' or '.join(f'{scheme}://' for scheme in schemes)}")
    return url


DATA_DIR = Path(_text("HAPWHITE_DATA_DIR") or platformdirs.user_data_dir("hapwhite", False)).expanduser().absolute()
DATABASE_URL = _url("DATABASE_URL", "postgres", "postgresql", "sqlite")
REDIS_URL = _url("REDIS_URL", "redis", "rediss")
PUBLIC_URL = _text("HAPWHITE_PUBLIC_URL") and _origin("HAPWHITE_PUBLIC_URL", _text("HAPWHITE_PUBLIC_URL"))
CORS_ORIGINS = [_origin("HAPWHITE_CORS_ORIGINS", item) for item in _items("HAPWHITE_CORS_ORIGINS") if item != "*"]
TRUSTED_PROXIES = [_network(item) for item in _items("HAPWHITE_TRUSTED_PROXIES")]
THROTTLE = _one_of("HAPWHITE_THROTTLE", "on", "off") == "on"
LOG_LEVEL = _one_of("HAPWHITE_LOG_LEVEL", "auto", "debug", "info", "warning", "error")
METRICS_TOKEN = _text("HAPWHITE_METRICS_TOKEN")


def database(url: str) -> dict[str, Any]:
    config: dict[str, Any] = environ.Env.db_url_config(url) if url else {"NAME": str(DATA_DIR / "hapwhite.sqlite3")}
    if url.startswith("postgres"):
        config["ENGINE"] = "hapwhite.core.postgresql"
        options: dict[str, Any] = {"connect_timeout": 2, "tcp_user_timeout": 5000, "prepare_threshold": 2}
    else:
        config["ENGINE"] = "hapwhite.core.sqlite"
        # A deferred transaction fails outright when it meets another writer; an immediate one waits its turn.
        options = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        }
    # A process has a fixed few threads, so a kept connection for each is already a pool of the right size.
    return {**config, "OPTIONS": options | config.get("OPTIONS", {}), "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}


def make_data_dir() -> Path:
    DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    return DATA_DIR


def secret_key() -> str:
    if given := _text("HAPWHITE_SECRET_KEY"):
        return given
    path = make_data_dir() / "secret_key"
    if not path.exists():
        # Written aside and then linked, so that processes which start together all read one whole key.
        with tempfile.NamedTemporaryFile("w", dir=DATA_DIR) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text().strip()
