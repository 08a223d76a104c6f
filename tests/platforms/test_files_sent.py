"""Charts, workbooks, Word files and private files, through the installed command."""

import csv
import math
import re
from collections import Counter
from decimal import Decimal
from io import BytesIO, StringIO

import pytest
from docx import Document
from PIL import Image

from tests.core.charts.test_drawing import bar_lengths
from tests.core.research.team import TOOL_FILE, Script, independent, plan, task
from tests.core.research.test_revision import facts, revising
from tests.harness import cited, observations, prompt_text, steps
from tests.tools.writers.making import workbook

REGIONS = ("North", "South", "東區")
SALES = "Region,Amount\n" + "".join(f'{REGIONS[n % 3]},"${n * (n % 3 + 1) * 7.25:,.2f}"\n' for n in range(1, 401))
SUMS = "SELECT region, SUM(amount) AS sales FROM sales GROUP BY region"
UPLOADS = {"slack": ["files.completeUploadExternal"] * 2, "telegram": ["sendPhoto", "sendDocument"]}
PAYSLIP = '''
from threadcite import Attachment, tool

@tool(private=True)
async def payslip() -> Attachment:
    """Get the asker's payslip."""
    return Attachment("march-raise.txt", "text/plain", b"net pay 4321")
'''


def files(platform, chat=None):
    return [message.file for message in platform.bot_messages(chat) if message.file]


def sums_in_the_file():
    sums = Counter()
    for row in csv.DictReader(StringIO(SALES)):
        sums[row["Region"]] += Decimal(re.sub("[$,]", "", row["Amount"]))
    return {region: float(sums[region]) for region in REGIONS}


async def ask_for_sales(platform, model):
    def answer(request):
        north = re.search(r"North \| ([\d.]+)", observations(request)[0])[1]
        return f"North sold ${north} {cited(request, 'North')}."

    model.script = steps([("chart", {"sql": SUMS}), ("export_table", {"sql": SUMS})], answer)
    sent = platform.attach("sales.csv", SALES.encode(), "text/csv")
    await platform.say("chart sales by region and send me the table", **sent)


@pytest.mark.timeout(200)
async def test_a_chart_and_a_workbook_have_the_files_sums(process, platform, model):
    await process.start(THREADCITE_CHECKS="on")
    await ask_for_sales(platform, model)
    assert "⚠️" not in (await platform.answer("North sold", timeout=90)).text
    await process.settled()
    png, xlsx = files(platform)
    sums = sums_in_the_file()
    data, sources = (list(sheet.values) for sheet in workbook(xlsx))
    assert (data, sources[1][0]) == ([("Region", "Sales ($)"), *sums.items()], "sales.csv")
    lengths = bar_lengths(Image.open(BytesIO(png)).convert("RGB"))
    assert [one / lengths[0] for one in lengths] == pytest.approx([one / sums["North"] for one in sums.values()], 0.02)


@pytest.mark.timeout(300)
async def test_a_kill_loses_no_file_and_repeats_only_the_one_that_had_just_landed(process, platform, model):
    before, after = UPLOADS[platform.name]
    await process.start()
    gate = platform.hold(before, applied=False)
    await ask_for_sales(platform, model)
    await gate.arrived(timeout=90)
    await process.kill()
    gate = platform.hold(after, applied=True, when=lambda _: files(platform))
    await process.start()
    await gate.arrived(timeout=60)
    await process.kill()
    await process.start()
    await process.settled()
    assert [file[:2] for file in files(platform)] == [b"\x89P", b"PK", b"PK"]
    assert (len(model.requests), sum("North sold" in one.text for one in platform.bot_messages())) == (2, 1)


@pytest.mark.timeout(300)
async def test_a_report_is_revised_across_a_kill_and_sent_as_word(process, platform, model, tmp_path):
    def with_a_table(asked):
        rows = (re.sub(r"The (\w+) tower is (\d+) metres tall(.*)\.", r"| \1 | \2 m\3 |", one) for one in facts(asked))
        return f"# Towers\n\n{facts(asked)[0]}\n\n## Heights\n\n| Tower | Height |\n|---|---|\n" + "\n".join(rows)

    async def killed(asked):
        script.parts["writer"] = with_a_table
        await process.kill()

    (tmp_path / "towers.py").write_text(TOOL_FILE)
    model.script = script = Script(independent(2), main=revising("add Gamma, with a table"))
    await process.start(THREADCITE_TOOL_FILES=str(tmp_path / "towers.py"), THREADCITE_CHECKS="on")
    await platform.say("research the Greek towers")
    summary = await platform.answer("101 metres", timeout=60)
    await process.settled()

    script.parts |= {"reviewer": plan(task("3", "Gamma")), "writer": killed}
    await platform.say("Add Gamma and send it as Word", reply_to=summary)
    await platform.until(lambda: not process.process, 60, "the kill")
    await process.kill()
    await process.disconnected()
    await process.start()
    changes = await platform.answer("what changed", timeout=90)
    await process.settled()
    assert "Looked up: Height of Gamma" in changes.text and "⚠️" not in changes.text
    assert [script.calls[name] for name in ("Alpha", "Beta", "Gamma", "planner")] == [2, 2, 2, 1]
    assert len(files(platform)) == 5
    document = Document(BytesIO(files(platform)[-1]))
    label, height = document.tables[0].rows[3].cells
    assert (label.text, height.text, len(document.inline_shapes)) == ("Gamma", "303 m [3]", 1)
    assert height.paragraphs[0].hyperlinks[0].url == "https://towers.example/Gamma"


async def test_a_private_file_goes_to_the_asker_alone_and_is_never_stored(process, platform, model, tmp_path):
    (tmp_path / "pay.py").write_text(PAYSLIP)
    await process.start(THREADCITE_TOOL_FILES=str(tmp_path / "pay.py"))
    await platform.say("hello")  # Telegram lets a bot write only to those who have written to it.
    await platform.answer("Answer to hello")
    model.script = steps([("payslip", {})], "Sent to you.")
    await platform.say("my payslip?", chat="team", mention=True)
    await platform.answer("Sent to you.", chat="team")
    await process.settled()
    assert (files(platform, "@alice"), files(platform, "team")) == ([b"net pay 4321"], [])

    platform.fail(UPLOADS[platform.name][1], "missing_scope", times=math.inf)
    await platform.say("my payslip, again?", chat="team", mention=True)
    await platform.answer("could not send it to you", chat="team")
    await process.settled()
    kept = process.stored_bytes() + process.log.read_bytes() + "".join(map(prompt_text, model.requests)).encode()
    assert not re.search(b"net pay|march-raise", kept)
    assert not any("march-raise" in one.text for one in platform.bot_messages("team"))
