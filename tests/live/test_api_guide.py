import os
import re
import subprocess
import sys
from pathlib import Path

GUIDE = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")


def example_under(heading):
    return re.search(r"```\w+\n(.*?)```", GUIDE.partition(f"## {heading}\n")[2], re.DOTALL)[1]


def output_of(*command, folder=None, **variables):
    variables = os.environ | {"no_proxy": "*"} | variables
    done = subprocess.run(command, capture_output=True, text=True, env=variables, cwd=folder, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_guides_script_plays_a_whole_match(server):
    printed = output_of(sys.executable, "-c", example_under("A whole match"), server.url)
    assert re.fullmatch(r"Tiles: 16 15 14 13 12 11 10 9\nguest-\w+ wins on points\n", printed)


def test_the_guides_script_plays_a_session_to_its_grade(server):
    printed = output_of(sys.executable, "-c", example_under("A whole Isinglass session"), server.url)
    assert re.fullmatch(r"(Board [1-5]: (cleared|botched)\n){5}Score -?\d+: (basic|skilled|expert)\n", printed)


def test_the_guides_script_starts_a_tournament(server, tmp_path):
    organizer = server.sign_up("host")
    assert server.run("organizer", "host").returncode == 0
    script = example_under("A tournament, from a roster to round 1").replace("http://127.0.0.1:8000", server.url)
    output_of("bash", "-ec", script, folder=tmp_path, TOKEN=organizer.token)
    assert (tmp_path / "links.csv").read_text().count("/sign-in") == 3
    assert organizer.get("tournaments/winter/")["rounds"][0]["state"] == "released"
