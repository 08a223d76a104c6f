"""The table of readers."""

from pkgutil import resolve_name

import pytest

from threadcite.log.files import Unreadable
from threadcite_tools.documents import RawFile, formats, readers
from threadcite_tools.documents.parsing import parse

CARD_READER = """
from threadcite_tools.documents import ExtractedText

def read_card(file):
    return ExtractedText("", [file.data.rpartition(b"\\0")[2].decode()])
"""


@pytest.mark.parametrize("reader", formats.READERS)
def test_every_listed_reader_exists(reader):
    assert callable(resolve_name(f"{readers.__name__}.{reader}"))


def test_a_new_format_is_a_file_and_a_line(tmp_path, monkeypatch):
    letter = RawFile(b"CARD\0\0\0Hello")
    with pytest.raises(Unreadable):
        parse(letter)
    (tmp_path / "example_card.py").write_text(CARD_READER)
    monkeypatch.setattr(readers, "__path__", [*readers.__path__, str(tmp_path)])
    line = {"example_card:read_card": formats.Format(1, ".card", lambda file: file.data.startswith(b"CARD"))}
    monkeypatch.setattr(formats, "READERS", line | formats.READERS)
    assert parse(letter).pages == ["Hello"]
