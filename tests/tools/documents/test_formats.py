"""The table of readers."""

from pkgutil import resolve_name

import pytest

from threadcite.log.files import Unreadable
from threadcite_tools.documents import RawFile, formats, readers
from threadcite_tools.documents.parsing import parse

RTF_READER = """
from threadcite_tools.documents import ExtractedText

def read_rtf(file):
    return ExtractedText("", [file.data.decode().split()[-1].rstrip("}")])
"""


@pytest.mark.parametrize("reader", formats.READERS)
def test_every_listed_reader_exists(reader):
    assert callable(resolve_name(f"{readers.__name__}.{reader}"))


def test_a_new_format_is_a_file_and_a_line(tmp_path, monkeypatch):
    letter = RawFile(rb"{\rtf1 Hello}")
    with pytest.raises(Unreadable):
        parse(letter)
    (tmp_path / "example_rtf.py").write_text(RTF_READER)
    monkeypatch.setattr(readers, "__path__", [*readers.__path__, str(tmp_path)])
    line = {"example_rtf:read_rtf": lambda file: file.data.startswith(rb"{\rtf")}
    monkeypatch.setattr(formats, "READERS", line | formats.READERS)
    assert parse(letter).pages == ["Hello"]
