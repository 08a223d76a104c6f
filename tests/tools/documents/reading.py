"""Reading a file in the test's own process."""

from threadcite_tools.documents import RawFile
from threadcite_tools.documents.parsing import parse
from threadcite_tools.files.tables.building import build_tables


def found_in(data, name="file", url=""):
    return parse(RawFile(data.encode() if isinstance(data, str) else data, "", name, url))


def lines_of(data, name="file", url=""):
    text = "\n".join(found_in(data, name, url).pages)
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def kinds_left_out(found):
    return {omission.kind: omission.count for omission in found.left_out}


def tables_of(data, name="t.xlsx"):
    return build_tables(found_in(data, name), name)


def columns_of(data, name="t.xlsx"):
    return [{column.name: column.values for column in table.columns} for table in tables_of(data, name)]
