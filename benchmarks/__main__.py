"""One command for each suite."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.data import DATA, Lines
from benchmarks.evidence import drafts, figures, selection, support

app = typer.Typer(add_completion=False, no_args_is_help=True)


@app.command()
def evidence(tuning: Annotated[bool, typer.Option(help="Use the odd lines, not the even ones.")] = False) -> None:
    """Passage selection, the figure check and the support check, each beside its baseline."""
    if not DATA.is_dir():
        raise typer.BadParameter(f"The public data is not in {DATA}.")
    lines: Lines = "odd" if tuning else "even"
    for suite in (selection, figures, support):
        suite.run(lines)


@app.command()
def local_drafts(
    wiki_url: Annotated[str, typer.Argument(help="The api.php of a MediaWiki holding wiki/hotpotqa.xml.")],
    file: Annotated[Path, typer.Argument(help="Where the drafts are kept. If it exists, they are only judged again.")],
) -> None:
    """How often the checks flag the local model's right answers. Slow."""
    if not file.exists():
        asyncio.run(drafts.write_drafts(wiki_url, file))
    drafts.judge_drafts(file)


app(prog_name="python -m benchmarks")
