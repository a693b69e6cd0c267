from django.apps import AppConfig


class RulingsConfig(AppConfig):
    name = "tournaments.rulings"
    verbose_name = "Disputes"
