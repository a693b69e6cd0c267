from django.db import models


class DailySeed(models.Model):
    """The secret from which a day's sprint is dealt. It is drawn at random when the day's first player asks.

    So nothing can give tomorrow's boards away: not earlier seeds, the secret key or a backup.
    """

    day = models.DateField(unique=True)
    seed = models.TextField()

    def __str__(self) -> str:
        return f"seed of {self.day}"
