import pytest
from django.core.management import CommandError, call_command

BOARDS = "1223\n7\n122133133\n"
SOLVED = "2 3\n\n2 3\n"


@pytest.fixture
def solve(tmp_path, capsys):
    def run(content, *options):
        path = tmp_path / "boards.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        call_command("solve", str(path), *options)
        return capsys.readouterr()

    return run


def test_each_board_gets_one_line_and_a_pipe_gets_no_progress(solve):
    assert solve(BOARDS) == solve(BOARDS, "--width", "1") == (SOLVED, "")


@pytest.mark.parametrize(
    "content",
    [
        BOARDS.replace("\n", "\r\n"),
        BOARDS.replace("\n", "\r"),
        BOARDS.replace("\n", " \n\n\t"),
        BOARDS.strip(),
        BOARDS.encode("utf-8-sig"),
        BOARDS.encode("utf-16"),
    ],
)
def test_files_are_read_as_editors_save_them(solve, content):
    assert solve(content).out == SOLVED


def test_every_bad_line_is_named_and_nothing_is_solved(solve, capsys):
    with pytest.raises(CommandError) as raised:
        solve(b"1223\n\n12345\n12x3\n1 2 2 3\n12\xff3\n")
    faults = str(raised.value).splitlines()
    assert [fault.partition(":")[0] for fault in faults] == ["line 3", "line 4", "line 5", "line 6"]
    assert "5 cells do not make a square" in faults[0]
    assert "character 3 is 'x'" in faults[1]
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("\n", [], "holds no boards"),
        ("1" * 101**2, [], "line 1: a board has at most 100 by 100"),
        ("1" * 10**6, [], "Stopped reading at line 1"),
        ("x\n" * 1000, [], "Stopped reading at line 20"),
        (BOARDS, ["--width", "0"], "--width must be"),
    ],
    ids=["empty", "large", "endless", "all bad", "width"],
)
def test_bad_input_is_refused_with_its_cause(solve, content, options, message):
    with pytest.raises(CommandError, match=message):
        solve(content, *options)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Cannot read .*nowhere: No such file"):
        call_command("solve", str(tmp_path / "nowhere"))
