"""LibreOffice as an independent writer: it is given flat OpenDocument, and saves it in the other formats."""

import base64
import io
import shutil
import subprocess
from pathlib import PurePath

from PIL import Image

from tests.shared import require

_NAMESPACES = {name: name for name in ("office", "text", "table", "style", "meta")}
_NAMESPACES |= {"fo": "xsl-fo-compatible", "svg": "svg-compatible", "draw": "drawing"}
_SPACED = '<style:list-level-properties text:min-label-width="8mm" text:min-label-distance="2mm"/>'
_STYLES = f"""
<style:style style:name="up" style:family="text"><style:text-properties style:text-position="super 58%"/></style:style>
<style:style style:name="out" style:family="text">
  <style:text-properties style:text-line-through-style="solid"/></style:style>
<style:style style:name="rtl" style:family="paragraph">
  <style:paragraph-properties style:writing-mode="rl-tb" fo:text-align="end"/></style:style>
<style:style style:name="ruled" style:family="table-cell">
  <style:table-cell-properties fo:border="0.5pt solid #000000" fo:padding="1mm"/></style:style>
<style:style style:name="lined" style:family="table-cell">
  <style:table-cell-properties fo:border-bottom="0.5pt solid #000000" fo:padding="1mm"/></style:style>
<style:style style:name="bare" style:family="table-cell"><style:table-cell-properties fo:padding="2mm"/></style:style>
<style:style style:name="two" style:family="section">
  <style:section-properties><style:columns fo:column-count="2" fo:column-gap="7mm"/></style:section-properties>
</style:style>
<text:list-style style:name="clauses">
  <text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix=".">
    {_SPACED}</text:list-level-style-number>
  <text:list-level-style-number text:level="2" style:num-format="1" text:display-levels="2">
    {_SPACED}</text:list-level-style-number>
  <text:list-level-style-number text:level="3" style:num-format="a" style:num-prefix="(" style:num-suffix=")">
    {_SPACED}</text:list-level-style-number>
</text:list-style>"""
_OUTLINE = f"""<style:default-style style:family="paragraph"><style:text-properties fo:font-family="DejaVu Serif"
  style:font-family-complex="DejaVu Sans" fo:font-size="10pt"/></style:default-style>
<style:style style:name="Heading_20_1" style:display-name="Heading 1" style:family="paragraph"
  style:default-outline-level="1"/>
<text:outline-style style:name="Outline">
  <text:outline-level-style text:level="1" style:num-format="I" style:num-prefix="Part ">
    {_SPACED}</text:outline-level-style></text:outline-style>"""


def convert(files, suffix, folder):
    """Return each of `files`, by its stem, as LibreOffice saves it with this suffix."""
    require(shutil.which("soffice"), "needs LibreOffice")
    for name, content in files.items():
        (folder / name).write_bytes(content)
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", suffix, "--outdir", "saved", *files]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return {stem: (folder / "saved" / f"{stem}.{suffix}").read_bytes() for stem in (PurePath(n).stem for n in files)}


def text(body):
    declared = " ".join(f'xmlns:{k}="urn:oasis:names:tc:opendocument:xmlns:{v}:1.0"' for k, v in _NAMESPACES.items())
    return (
        f'<?xml version="1.0" encoding="UTF-8"?><office:document {declared} office:version="1.3" '
        f'office:mimetype="application/vnd.oasis.opendocument.text"><office:styles>{_OUTLINE}</office:styles>'
        f"<office:automatic-styles>{_STYLES}</office:automatic-styles>"
        f"<office:body><office:text>{body}</office:text></office:body></office:document>"
    ).encode()


def paragraph(words, style="Standard"):
    return f'<text:p text:style-name="{style}">{words}</text:p>'


def heading(words):
    return f'<text:h text:style-name="Heading_20_1" text:outline-level="1">{words}</text:h>'


def clauses(items):
    """Each item is its words, or its words and a list of the items under it."""
    parts = (paragraph(item) if isinstance(item, str) else paragraph(item[0]) + clauses(item[1]) for item in items)
    listed = "".join(f"<text:list-item>{part}</text:list-item>" for part in parts)
    return f'<text:list text:style-name="clauses">{listed}</text:list>'


def columns(body):
    return f'<text:section text:style-name="two" text:name="columns">{body}</text:section>'


def table(rows, style="ruled"):
    """A cell `^` is merged with the one above, and `<` with the one to its left."""

    def cell(row, column):
        if rows[row][column] in ("^", "<"):
            return "<table:covered-table-cell/>"
        down = next(n for n, below in enumerate([*(r[column] for r in rows[row + 1 :]), ""], 1) if below != "^")
        across = next(n for n, beside in enumerate([*rows[row][column + 1 :], ""], 1) if beside != "<")
        spans = f'table:number-rows-spanned="{down}" table:number-columns-spanned="{across}"'
        return f'<table:table-cell table:style-name="{style}" {spans}>{paragraph(rows[row][column])}</table:table-cell>'

    width = len(rows[0])
    lines = ("".join(cell(row, column) for column in range(width)) for row in range(len(rows)))
    body = "".join(f"<table:table-row>{line}</table:table-row>" for line in lines)
    return f'<table:table><table:table-column table:number-columns-repeated="{width}"/>{body}</table:table>'


def png():
    Image.radial_gradient("L").save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def picture():
    data = f"<office:binary-data>{base64.b64encode(png()).decode()}</office:binary-data>"
    size = 'svg:width="4cm" svg:height="4cm" text:anchor-type="as-char"'
    return paragraph(f"<draw:frame {size}><draw:image>{data}</draw:image></draw:frame>")
