import pytest


@pytest.fixture
def say(duel):
    return lambda caller, text, **options: duel.post(caller, "commands", {"text": text}, **options)
