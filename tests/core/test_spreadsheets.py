import csv
from datetime import datetime

import pytest

from hapwhite.core.spreadsheets import csv_bytes


@pytest.mark.parametrize("name", ["=1+1", "+1", "-x", "@SUM(A1)", " =1", "\t1", "＝1"])
def test_no_text_becomes_a_formula(name):
    text = csv_bytes(["name", "score"], [{"name": name, "score": -8}]).decode("utf-8-sig")
    assert list(csv.reader(text.splitlines())) == [["name", "score"], [f"'{name}", "-8"]]


def test_excel_is_told_the_encoding():
    assert csv_bytes(["name"], [{"name": "결;=1"}]) == '\ufeffname\r\n"결;=1"\r\n'.encode()


def test_a_time_is_written_in_utc_as_excel_reads_one():
    moment = datetime.fromisoformat("2030-01-02T05:30:00.5+05:30")
    assert csv_bytes(["at"], [{"at": moment}]).endswith(b'"2030-01-02 00:00:00"\r\n')
