from typing import Any

from django.core.management import BaseCommand
from tqdm import tqdm

from hapwhite.core.migrating import migrate
from matches.models import Rating, RatingStep
from matches.services.rating import rerate


class Command(BaseCommand):
    help = "Rebuild every Hap & White rating from the results. The server may keep running."

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
        with tqdm(desc="Checking and rating", unit=" matches", leave=False, disable=None) as bar:
            for count in rerate():
                bar.update(count)
        matches = RatingStep.objects.filter(won=True).count()
        self.stdout.write(f"Ratings rebuilt. Players: {Rating.objects.count():,}. Rated matches: {matches:,}.")
