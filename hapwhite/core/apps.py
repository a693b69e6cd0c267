from django.apps import AppConfig
from django.db.backends.signals import connection_created
from django.utils.module_loading import autodiscover_modules

from hapwhite.core.database import limit_waits


class CoreConfig(AppConfig):
    name = "hapwhite.core"
    verbose_name = "Server"

    def ready(self) -> None:
        connection_created.connect(limit_waits)
        # A web process must know every task too: with no broker it runs them itself.
        autodiscover_modules("tasks")
