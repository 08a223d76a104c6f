"""Turns a web page, PDF, Word document, spreadsheet or text file into text, in a worker process.

`parsing` sends the file to a worker from `pool`. There `formats` recognises it, and a module of `readers` reads it.
"""

from threadcite_tools.documents.extracted import ExtractedText
from threadcite_tools.documents.formats import RawFile
from threadcite_tools.documents.parsing import extract

__all__ = ["ExtractedText", "RawFile", "extract"]
