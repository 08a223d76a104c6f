"""E-mail with its attachments, scanned pages, and how both reach the model and the user."""

import io
from dataclasses import replace
from email.message import EmailMessage
from functools import partial

import pypdfium2
import pytest

from tests.shared import require
from tests.tools import samples
from tests.tools.documents.reading import found_in, lines_of
from threadcite import Agent, Attachment, ModelError
from threadcite.log.files import MOST_ATTACHMENTS, Unreadable
from threadcite.testing import ScriptedModel, call
from threadcite_tools import files
from threadcite_tools.documents import RawFile, describe_omissions, extract, formats, is_current, reader_stamp, scans

INVOICE = "Invoice 4471 from São Paulo\nItem\tUnits\tPrice\nChair\t\t120.50\nShelf\t12\t80.00"


def mail(text="See the files.", subject="Orçamento de março", **attachments):
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = "João <joao@example.org>", "ana@example.org", subject
    message.set_content(text, charset="iso-8859-1", cte="quoted-printable")
    for name, data in attachments.items():
        named = {"filename": name.replace("_", ".")}
        kind = {"maintype": "application", "subtype": "octet-stream"} if isinstance(data, bytes) else {}
        message.add_attachment(data, **named, **kind)
    return message


def scanned(*pages, slant=0):
    """A PDF whose first page is typed, and whose others are pictures of `pages`."""
    pdf = pypdfium2.PdfDocument(samples.pdf(["The cover letter."]))
    for page in pypdfium2.PdfDocument(samples.pdf(pages)):
        picture = page.render(2, crop=(0, 700, 150, 0)).to_pil().rotate(slant, fillcolor="white")
        picture.save(out := io.BytesIO(), "PDF", resolution=144)
        pdf.import_pages(pypdfium2.PdfDocument(out.getvalue()))
    pdf.save(out := io.BytesIO())
    return out.getvalue()


class Seeing(ScriptedModel):
    def accepts(self, media_type):
        return True


async def ask(data, name, *calls, scan_model=None):
    model = ScriptedModel([*calls, "Done."])
    agent = Agent(model, files.TOOLS, reader=partial(files.read, scan_model=scan_model), checks=False)
    return await agent.ask("What does it say?", files=[Attachment(name, "", data)]), model


@pytest.fixture
def no_ocr(monkeypatch):
    monkeypatch.setattr(scans, "find_spec", lambda name: None)


@pytest.mark.parametrize(
    "saved", [lambda d: d, lambda d: d.replace(b"\n", b"\r\n"), lambda d: b"From a@b Mon Jan 1\n" + d]
)
def test_headers_and_body_are_decoded(saved):
    assert lines_of(saved(mail("Olá, são 12 reais").as_bytes())) == [
        *("From: João <joao@example.org>", "To: ana@example.org", "Subject: Orçamento de março", "Olá, são 12 reais")
    ]


@pytest.mark.parametrize(("old", "new"), [(b"\n", b"\r"), (b"quoted-printable", b"quoted-printable ")])
def test_old_line_ends_and_a_stray_space_change_nothing(old, new):
    data = mail("Olá, são 12 reais").as_bytes()
    assert lines_of(data.replace(old, new)) == lines_of(data)


def test_of_two_versions_the_richer_is_read_once_and_its_picture_is_marked():
    message = mail("Rent 900")
    message.add_alternative('<table><tr><td>Rent<td>900</table><img src="cid:logo" alt="Logo">', subtype="html")
    message.get_body().add_related(b"png", "image", "png", cid="<logo>")
    assert lines_of(message.as_bytes())[3:] == ["Table:", "| Rent | 900 |", "[picture not read: Logo]"]
    assert not found_in(message.as_bytes()).attachments


def test_a_memo_that_begins_like_an_e_mail_is_text():
    assert lines_of("From: Ann\nTo: Bo\nRoom: 4\n\nHello", "memo.txt")[2] == "Room: 4"


async def test_each_attachment_becomes_a_file_of_the_thread_or_is_refused_by_name():
    inner = mail("The first offer.", plan_docx=samples.word("We pay monthly."))
    outer = mail(sales_xlsx=samples.xlsx({"S": [["k", "n"], ["a", 2], ["b", 3]]}), old_eml=inner, tool_exe=bytes(99))
    calls = [call("query_table", sql="SELECT SUM(n) FROM sales"), call("read_file", question="pay", name="plan")]
    result, model = await ask(outer.as_bytes(), "offer.eml", calls)
    assert "| 5 |" in model.observations[0]
    assert "offer.eml/old.eml/plan.docx\nWe pay monthly." in model.observations[1]
    assert any("cannot read files like offer.eml/tool.exe" in notice for notice in result.notices)


def nested(depth):
    return mail(f"Level {depth}.", **({"inner_eml": nested(depth - 1)} if depth else {}))


async def test_the_limit_on_attachments_holds_at_any_depth_and_what_is_past_it_is_named():
    data = nested(MOST_ATTACHMENTS + 1).as_bytes()
    found = await extract(RawFile(data))
    assert "Level 1." in found.pages[0] and "Level 0." not in found.pages[0]
    assert [one.kind for one in found.left_out] == ["attachment"]
    result, model = await ask(data, "chain.eml")
    assert model.prompts[0].messages[0].text.count("[Attached:") == MOST_ATTACHMENTS + 1
    assert "attachments (inner.eml)" in result.notices[0]


async def test_an_attachment_past_a_limit_is_left_out_and_the_rest_is_read(no_ocr):
    message = mail(book_pdf=samples.pdf([""] * 2_001), scan_pdf=scanned("x"), notes_txt="Call Bo.")
    found = await extract(RawFile(message.as_bytes()))
    assert found.pages[0].endswith("## Attachment: notes.txt\n\nCall Bo.")
    assert describe_omissions(found.left_out) == "attachments (book.pdf); scanned pages (scan.pdf p. 2)"


async def test_with_no_way_to_read_scans_both_are_told_which_pages_were_not_read(no_ocr):
    result, model = await ask(scanned("a", "b"), "lease.pdf", scan_model=ScriptedModel([]))
    assert result.notices == ("Not read in lease.pdf: scanned pages (p. 2–3).",)
    assert result.notices[0] in model.prompts[0].messages[0].text
    pdf = pypdfium2.PdfDocument(scanned("a", "b"))
    pdf.del_page(0)
    pdf.save(out := io.BytesIO())
    with pytest.raises(Unreadable, match=r"no_text.*p\. 1–2"):
        await extract(RawFile(out.getvalue()))


async def test_a_model_reads_scans_at_a_counted_cost_and_a_page_that_it_fails_is_named(no_ocr):
    seeing = Seeing(["Rent is 900.", ModelError("unavailable", "scripted")])
    result, model = await ask(scanned("a", "b"), "lease.pdf", call("read_file", question="rent"), scan_model=seeing)
    assert seeing.prompts[0].messages[0].media[0].data.startswith(b"\xff\xd8")
    assert "lease.pdf, p. 2 (read by a model)\nRent is 900." in model.observations[0]
    assert "Not read in lease.pdf: scanned pages (p. 3)." in result.notices
    assert result.usage.model_calls == 3


@pytest.mark.slow
async def test_ocr_reads_a_crooked_scan_with_its_table_and_says_so():
    require(scans.has_ocr(), "needs the `ocr` extra")
    _, model = await ask(scanned(INVOICE, slant=182), "bill.pdf", call("read_file", question="price"))
    table = "| Item | Units | Price |\n| Chair |  | 120.50 |\n| Shelf | 12 | 80.00 |"
    assert f"bill.pdf, p. 2 (read by OCR)\nInvoice 4471 from São Paulo\n{table}" in model.observations[0]


async def test_a_stamp_is_current_until_its_own_reader_improves(monkeypatch):
    text, page = [(await extract(RawFile(data))).reader for data in (b"Hello", b"<html>Hello")]
    refused = reader_stamp()
    assert all(map(is_current, (text, page, refused)))
    known = formats.READERS["html:read_html"]
    monkeypatch.setitem(formats.READERS, "html:read_html", replace(known, version=known.version + 1))
    assert list(map(is_current, (text, page, refused))) == [True, False, False]


async def test_a_file_with_unread_scans_is_read_again_once_ocr_is_installed(no_ocr, monkeypatch):
    stamp = (await extract(RawFile(scanned("a")))).reader
    assert is_current(stamp)
    monkeypatch.setattr(scans, "find_spec", lambda name: name)
    assert not is_current(stamp)
