"""`make run` on computers that have other Pythons than this one. Each is a script that claims a version."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PYTHON = """#!/bin/sh
[ "$1" = -c ] && exec '{real}' -c "import sys; sys.version_info = (3, {minor}); $2"
echo "3.{minor} was asked for: $*"
exit 1
"""


def put_python(path, minor):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(PYTHON.format(real=sys.executable, minor=minor))
    path.chmod(0o755)


def make_run(folder, *arguments):
    command = [shutil.which("make"), "run", f"VENV={folder}/venv", *arguments]
    done = subprocess.run(command, cwd=ROOT, env={"PATH": str(folder)}, capture_output=True, text=True)
    return done.stdout + done.stderr


@pytest.mark.parametrize(("default", "chosen"), [(9, 13), (11, 11), (15, 13)])
def test_the_default_python_is_used_if_it_can_be_and_else_the_newest_that_can(tmp_path, default, chosen):
    for name, minor in {"python3": default, "python3.12": 12, "python3.13": 13, "python3.15": 15}.items():
        put_python(tmp_path / name, minor)
    assert f"3.{chosen} was asked for: -m venv" in make_run(tmp_path)


@pytest.mark.parametrize("arguments", [[], ["PYTHON=python3"]])
def test_with_no_supported_python_it_says_what_to_do_and_installs_nothing(tmp_path, arguments):
    put_python(tmp_path / "python3", 15)
    said = make_run(tmp_path, *arguments)
    assert "Hapwhite needs Python 3.11 to 3.14. Install one" in said
    assert "was asked for" not in said


def test_nothing_is_installed_in_an_environment_of_an_unsupported_python(tmp_path):
    put_python(tmp_path / "python3", 12)
    for name in ("python", "pip"):
        put_python(tmp_path / "venv/bin" / name, 15)
    said = make_run(tmp_path)
    assert "was made with another: delete it" in said
    assert "was asked for" not in said
