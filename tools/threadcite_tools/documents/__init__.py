"""Turn a web page, PDF, Word document, spreadsheet or text file into text, without holding up the event loop."""

from threadcite_tools.documents.extracted import ExtractedText
from threadcite_tools.documents.formats import RawFile
from threadcite_tools.documents.parsing import extract

__all__ = ["ExtractedText", "RawFile", "extract"]
