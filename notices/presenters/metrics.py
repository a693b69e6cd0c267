from collections.abc import Iterator

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from hapwhite.server.metrics import COLLECTORS
from notices.models import Subscription


class MailCollector(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        waiting = Subscription.objects.emails().filter(failures__gt=0, switched_off_at=None).count()
        yield GaugeMetricFamily("hapwhite_mails_failing", "Addresses whose mail the mail server did not take.", waiting)


COLLECTORS.append(MailCollector())
