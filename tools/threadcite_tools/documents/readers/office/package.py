"""Opens an Office file: a ZIP archive of parts, mostly XML, that refer to each other.

python-docx and python-pptx are not used, because they refuse Strict files, templates and slide shows, and their
objects leave out tracked insertions, content controls and equations.
"""

import io
import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree
from lxml.etree import _Element as Element

__all__ = ["Element", "Part", "attribute", "name_of", "open_package", "outermost", "parse_xml", "title_of"]

_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"


class Part:
    """One file of the archive."""

    def __init__(self, archive: ZipFile, names: dict[str, str], name: str) -> None:
        self._archive = archive
        self._names = names
        self.name = name

    def read(self) -> bytes:
        return self._archive.read(self._names[self.name.lower()])

    @cached_property
    def xml(self) -> Element:
        """Its root element. A Strict file differs only in its namespaces, so those become the usual ones."""
        return parse_xml(_STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", self.read()))

    def related(self, kind: str) -> list["Part"]:
        """Return the parts of a kind, such as `footnotes`, that it refers to."""
        return [part for its_kind, part in self._relations.values() if its_kind == kind]

    def target(self, element: Element, reference: str = "id") -> "Part | None":
        """Return the part that one of its elements refers to, unless that is outside the file."""
        found = self._relations.get(element.get(_RELATION + reference, ""))
        return found[1] if found else None

    @cached_property
    def _relations(self) -> dict[str, tuple[str, "Part"]]:
        folder, name = posixpath.split(self.name)
        listing = self._part(posixpath.join(folder, "_rels", f"{name}.rels"))
        return {
            relation.get("Id", ""): (relation.get("Type", "").rpartition("/")[2], part)
            for relation in (listing.xml if listing else ())
            if (part := self._part(posixpath.join(folder, unquote(relation.get("Target", "")))))
        }

    def _part(self, path: str) -> "Part | None":
        name = posixpath.normpath(path).lstrip("/")
        return Part(self._archive, self._names, name) if name.lower() in self._names else None


def open_package(data: bytes) -> Part:
    """Return the archive's root, whose `officeDocument` is the main part."""
    archive = ZipFile(io.BytesIO(data))
    return Part(archive, {name.replace("\\", "/").lower(): name for name in archive.namelist()}, "")


def title_of(package: Part) -> str:
    return "".join(part.xml.findtext("{*}title", "") for part in package.related("core-properties")).strip()


def parse_xml(data: bytes) -> Element:
    return etree.fromstring(data, etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True))


def name_of(element: Element) -> str:
    """Return the element's name without its namespace."""
    return str(element.tag).rpartition("}")[2]


def attribute(element: Element | None, path: str = "", name: str = "val") -> str | None:
    """Return an attribute of the element, or of the first at `path` below it, whatever their namespaces."""
    if element is not None and path:
        element = element.find("/".join(f"{{*}}{step}" for step in path.split("/")))
    items = () if element is None else element.items()
    return next((value for key, value in items if key.rpartition("}")[2] == name), None)


def outermost(parent: Element, *names: str) -> Iterator[Element]:
    """Yield the outermost descendants with one of these names: a table's rows, but not a nested table's."""
    for child in parent:
        yield from [child] if name_of(child) in names else outermost(child, *names)
