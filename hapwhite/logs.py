"""One log format for the web processes and the workers: JSON lines, or plain lines on a terminal."""

import sys
from typing import Any

import structlog
from structlog.typing import Processor

_ENRICH: list[Processor] = [
    structlog.contextvars.merge_contextvars,
    structlog.stdlib.add_log_level,
    structlog.stdlib.add_logger_name,
    structlog.processors.TimeStamper(fmt="iso", key="at"),
    # As plain text: the richer tracebacks print local variables, and with them tokens and seeds.
    structlog.processors.format_exc_info,
]


def configure(level: str) -> dict[str, Any]:
    """Set up structlog, and return Django's `LOGGING`."""
    on_terminal = sys.stderr.isatty()
    if level == "auto":
        level = "warning" if on_terminal else "info"
    renderer: Processor = (
        structlog.dev.ConsoleRenderer(timestamp_key="at") if on_terminal else structlog.processors.JSONRenderer()
    )
    formatter = structlog.stdlib.ProcessorFormatter
    structlog.configure(
        processors=[*_ENRICH, formatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.make_filtering_bound_logger(level),
        cache_logger_on_first_use=True,
    )
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {
            "lines": {
                "()": formatter,
                "foreign_pre_chain": _ENRICH,
                "processors": [formatter.remove_processors_meta, renderer],
            }
        },
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "lines"}},
        "root": {"handlers": ["stderr"], "level": level.upper()},
        "loggers": {
            "django": {"handlers": [], "level": "ERROR"},
            "celery": {"level": "WARNING"},
            "uvicorn": {"level": "WARNING"},
            "httpx": {"level": "WARNING"},
        },
    }
