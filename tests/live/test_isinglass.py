import os
import pty
import subprocess
import termios
from concurrent.futures import ThreadPoolExecutor

from tests.puzzles.sitting import Sitting, greedy
from tests.support.servers import BIN, Server, environment, wait_until


def at_once(times, request):
    with ThreadPoolExecutor(times) as threads:
        return list(threads.map(lambda _: request(), range(times)))


def test_of_eight_clicks_at_once_one_takes_a_turn(server):
    sitting = Sitting.start(server.sign_up("clicker"))
    answers = at_once(
        8, lambda: sitting.caller.send("POST", f"{sitting.path}moves/", {"action": "randomize", "move": 0})
    )
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
    assert (sitting.read()["move"], sitting.read()["randomizations"]) == (1, 1)


def test_a_session_survives_kill_9_in_the_middle_of_a_board(tmp_path):
    with Server(tmp_path) as server:
        ann = server.sign_up("ann")
        killed, calm = (Sitting.start(ann, level="expert", seed="restart") for _ in range(2))
        for _ in range(12):
            killed.move(greedy(killed.view))
        calm.play_out()
        server.kill()
        server.start()
        assert killed.read() == killed.view
        assert killed.play_out()["boards"] == calm.view["boards"]
        wait_until(lambda: killed.read()["phase"] == calm.read()["phase"] == "finished")
        assert killed.read()["score"] == calm.view["score_so_far"]


def test_solve_needs_no_database_writes_nothing_and_shows_progress_on_a_terminal(tmp_path):
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    variables = environment(tmp_path, DATABASE_URL=f"sqlite:///{tmp_path}/missing/db.sqlite3")
    command = [BIN / "hapwhite", "solve", "-"]
    done = subprocess.run(
        command, input=b"122133133\n", stdout=subprocess.PIPE, stderr=terminal, env=variables, timeout=60
    )
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as shown:
        assert b"0/1" in shown.read(4096)
    assert (done.returncode, done.stdout) == (0, b"2 3\n")
    assert list(tmp_path.iterdir()) == []
