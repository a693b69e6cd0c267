import pytest

from tests.rulings.hosted import Hosted


@pytest.fixture
def hosted(clock, organizer, ann, bo):
    return Hosted.by(organizer, ann, bo)
