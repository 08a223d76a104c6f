"""Turns a web page, document, presentation, spreadsheet or e-mail into text, in a worker process.

`parsing` sends the file to a worker from `pool`. There `formats` recognises it, and a module of `readers` reads it.
"""

from threadcite.log.omissions import Omission, describe_omissions
from threadcite_tools.documents.extracted import ExtractedText
from threadcite_tools.documents.extraction import extract
from threadcite_tools.documents.formats import SUFFIXES, RawFile
from threadcite_tools.documents.stamps import is_current, reader_stamp

__all__ = [
    "SUFFIXES",
    "ExtractedText",
    "Omission",
    "RawFile",
    "describe_omissions",
    "extract",
    "is_current",
    "reader_stamp",
]
