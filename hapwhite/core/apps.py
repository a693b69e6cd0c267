from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class CoreConfig(AppConfig):
    name = "hapwhite.core"
    verbose_name = "Server"

    def ready(self) -> None:
        # A web process must know every task too: with no broker it runs them itself.
        autodiscover_modules("tasks")
