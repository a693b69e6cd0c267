import os
import re
import subprocess
import sys
from pathlib import Path


def test_the_guides_script_plays_a_whole_match(server):
    guide = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
    command = [sys.executable, "-c", re.search(r"```python\n(.*?)```", guide, re.DOTALL)[1], server.url]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"no_proxy": "*"}, timeout=120)
    assert re.fullmatch(r"Tiles: 16 15 14 13 12 11 10 9\nguest-\w+ wins on points\n", done.stdout), done.stderr
