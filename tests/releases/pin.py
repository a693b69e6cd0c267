"""Pins the version in pyproject.toml. Run `make pin` on the commit to be released, and commit the folder it makes."""

import argparse
import os
import shutil
import sys
import tempfile
import tomllib
from pathlib import Path

import django
from django.conf import settings

from tests.releases.pinned import FOLDER, ROOT, Release
from tests.support.callers import Caller
from tests.support.servers import environment


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=FOLDER, help="The folder that holds the releases.")
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    target = parser.parse_args().into / version
    if target.exists():
        parser.exit(1, f"Release {version} is pinned already, in {target}. Raise the version in pyproject.toml.\n")
    with tempfile.TemporaryDirectory() as scratch:
        start_django(scratch)
        draft = Release(Path(scratch) / version)
        draft.folder.mkdir()
        write(draft)
        shutil.move(draft.folder, target)
    print(f"Pinned release {version} in {target}.")


def start_django(scratch):
    """On a new database, whatever the developer's own settings are."""
    variables = environment(scratch, DJANGO_SETTINGS_MODULE="hapwhite.settings", HAPWHITE_LOG_LEVEL="error")
    variables["HAPWHITE_THROTTLE"] = "off"  # The staged games are faster than any person's.
    os.environ.clear()
    os.environ.update(variables)
    sys.path.append(str(ROOT / "client/src"))
    django.setup()
    settings.WHITENOISE_AUTOREFRESH = True  # Or else each request would index every static file.


def write(release):
    # These need Django to be set up.
    from tests.releases.offers import offered, shown_in, user_docs
    from tests.releases.staging import back_up_games_in_play

    back_up_games_in_play(release)
    release.write("openapi", Caller().get("schema/"), indent=None)
    release.write("offers", shown_in(user_docs(), offered()))
    release.write("checksums", release.checksums())


if __name__ == "__main__":
    main()
