"""Prometheus metrics, for a caller who has HAPWHITE_METRICS_TOKEN."""

import os
from collections.abc import Iterator

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.utils.module_loading import autodiscover_modules
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from hapwhite.core.jobs.backlog import backlog

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

_this_process = CollectorRegistry()

QUEUE_WAIT = Histogram(
    "hapwhite_queue_wait_seconds",
    "How long a request waited for a thread of its lane.",
    ["lane"],
    buckets=(0.001, 0.005, 0.02, 0.1, 0.25, 0.5, 1, 3, 10),
    registry=_this_process,
)
ANSWERS = Counter("hapwhite_answers", "Answers sent.", ["lane", "status"], registry=_this_process)
OPEN_STREAMS = Gauge(
    "hapwhite_open_streams", "Streams and long polls now waiting.", multiprocess_mode="livesum", registry=_this_process
)


class JobCollector(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        due, lag, failing = backlog()
        yield GaugeMetricFamily("hapwhite_job_lag_seconds", "The wait of the oldest due job.", lag.total_seconds())
        yield GaugeMetricFamily("hapwhite_jobs_due", "Jobs that are due and not started.", due)
        yield GaugeMetricFamily("hapwhite_jobs_failing", "Jobs whose last run raised an error.", failing)


# An app adds its own in its `presenters/metrics.py`.
COLLECTORS: list[Collector] = [JobCollector()]


def metrics_view(request: HttpRequest) -> HttpResponse:
    given = request.headers.get("Authorization", "")
    if not (settings.METRICS_TOKEN and constant_time_compare(given, f"Bearer {settings.METRICS_TOKEN}")):
        raise Http404
    everything = CollectorRegistry()
    autodiscover_modules("presenters.metrics")
    for collector in COLLECTORS:
        everything.register(collector)
    if SHARED_FOLDER in os.environ:
        MultiProcessCollector(everything)  # type: ignore[no-untyped-call]
    else:
        everything.register(_this_process)
    return HttpResponse(generate_latest(everything), content_type=CONTENT_TYPE_LATEST)
