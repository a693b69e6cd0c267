"""The examples and the guide's scripts, run where nothing is installed but the client."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from tests.support.callers import PASSWORD
from tests.support.duel import Duel
from tests.support.servers import Server, wait_until

ROOT = Path(__file__).parents[2]
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
ENVIRONMENT["HAPWHITE_PASSWORD"] = PASSWORD


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("alone")
    # A copy, for pip builds in the source folder.
    shutil.copytree(ROOT / "client", folder / "client", ignore=shutil.ignore_patterns("__pycache__"))
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    python = folder / "venv/bin/python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", folder / "client"], check=True, capture_output=True)
    return python


@pytest.fixture
def run(python, tmp_path):
    def output_of(*arguments):
        done = subprocess.run(
            [python, *arguments], env=ENVIRONMENT, cwd=tmp_path, capture_output=True, text=True, timeout=120
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return output_of


@pytest.fixture
def start(python, tmp_path):
    @contextmanager
    def started(*arguments):
        """Gives the process, and a function that reads all that it has printed."""
        log, env = tmp_path / "printed", ENVIRONMENT | {"TMPDIR": str(tmp_path)}
        with log.open("w") as out:
            process = subprocess.Popen([python, *arguments], env=env, stdin=subprocess.PIPE, stdout=out, bufsize=0)
        with process:
            try:
                yield process, log.read_text
            finally:
                process.kill()

    return started


def test_the_client_installs_with_its_types_and_without_the_server(run):
    assert not {"django", "hapwhite"} & set(re.findall(r"(?m)^[\w-]+", run("-m", "pip", "freeze").lower()))
    run("-c", "import importlib.resources as r; assert (r.files('hapwhite_client') / 'py.typed').is_file()")


def test_one_example_bot_waits_and_another_challenges_it(server, run, start):
    with start(ROOT / "examples/hap_bot.py", server.url, "waiter") as (waiter, printed):
        wait_until(printed)
        result = run(ROOT / "examples/hap_bot.py", server.url, "challenger", "waiter")
        assert "'reason': 'points'" in result
        wait_until(lambda: result in printed())
        waiter.send_signal(signal.SIGINT)
        assert waiter.wait(10) == 0


def test_the_isinglass_bot(server, run):
    assert re.search(r"Score -?\d+: \w+", run(ROOT / "examples/isinglass_bot.py", server.url, "dyer", "expert"))


def test_the_strong_examples_measure_themselves(server, run, start):
    with start(ROOT / "examples/hap_bot.py", server.url, "plain") as (_, printed):
        wait_until(printed)
        bids = run(ROOT / "examples/strong_hap_bot.py", server.url, "strong", "plain", "--measure", "2")
    assert re.match(r"2 matches against plain.*\nWon: \d+% \(\d+% to \d+%\)\nChance given away", bids)
    plain, strong = (
        run(ROOT / f"examples/{name}.py", server.url, name, "--measure", "2")
        for name in ("isinglass_bot", "strong_isinglass_bot")
    )
    assert int(re.search(r"Score: (\d+)", strong)[1]) > int(re.search(r"Score: (\d+)", plain)[1]) + 30


def test_the_relay_plays_a_match_from_a_terminal(server, start, tmp_path):
    with start(ROOT / "examples/chat_relay.py", server.url, "relay", "ann", "bo") as (relay, printed):

        def type_(line, awaited):
            relay.stdin.write(f"{line}\n".encode())
            wait_until(lambda: awaited in printed())

        type_("bo: ?accept", "[to all] ann and bo may begin")
        type_("ann: I got 126 points\nann: ?board1\nann: 112", "[to ann] 112 is not three different positions")
        for name in ("ann", "bo"):
            for number in range(1, 9):
                type_(f"{name}: ?board{number}\n{name}: 126 gyul", f"[to {name}] Board {number}: Gyul at")
        wait_until(lambda: "[to all] The tiles are awarded" in printed())
        type_("ann: ?proceed\nbo: ?proceed", "Round 1 offers")
        path = f"matches/{server.visitor().get('matches/', player='relay-ann')['results'][0]['id']}/"
        while (view := server.visitor().get(path))["round"]:
            for seat in view["players"]:
                bids = " ".join(map("{}={}".format, view["round"]["cards"], seat["tiles"]))
                relay.stdin.write(f"{seat['display_name']}: ?bid {bids}\n".encode())
            wait_until(lambda: server.visitor().get(path)["round"] != view["round"])
        wait_until(lambda: re.search(r"\[to all\][^\[]* wins on points", printed()))
        assert not re.search(r"\[to all\][^\[]*(Board \d[: ]|sealed)", printed())
    assert len(list(tmp_path.glob("hapwhite-*.png"))) > 16


def test_the_guides_scripts_run(server, run):
    server.organizer("olga")
    scripts = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs/scripting.md").read_text())
    script = "\n".join(scripts).replace("http://127.0.0.1:8000", server.url).replace("a password of your own", PASSWORD)
    assert "'reason': 'points'" in run("-c", script)


@pytest.mark.skipif(sys.platform != "linux", reason="It reads the server's memory map.")
def test_a_server_loads_pillow_only_to_draw_tiles_or_a_round(tmp_path):
    with Server(tmp_path) as server:

        def has_pillow():
            return any("/PIL/" in each.path for each in psutil.Process(server.process.pid).memory_maps())

        ann = server.sign_up("ann")
        duel = Duel(ann.post("matches/", {"opponent": "house"})["id"], ann)
        duel.solve(ann)
        assert ann.send("GET", f"{duel.path}boards/1/picture.png").is_success
        assert not has_pillow()
        wait_until(lambda: ann.send("GET", f"{duel.path}tiles/picture.png").is_success)
        assert has_pillow()
