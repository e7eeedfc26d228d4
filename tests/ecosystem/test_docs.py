"""Runs each page's examples in order. A `<!-- not run: why -->` line before one exempts it."""

import os
import re
import sys
from pathlib import Path

import pytest

from ..support import QUICK, ROOT, run, system_header

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(<!-- not run: [^\n]+ -->\n)?^```(\w+)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def examples(page):
    blocks = BLOCK.findall(page.read_text())
    return [
        (language, text) for exempt, language, text in blocks if not exempt and language != "text"
    ]


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda p: p.name)
def test_the_examples_run(page, tmp_path):
    if page.name == "migrating.md":
        pytest.importorskip("cuda.bindings")
    if page.name == "libraries.md":
        system_header("zstd.h", "libzstd-dev")
        system_header("sqlite3.h", "libsqlite3-dev")
    run_examples(page, tmp_path, sys.executable)


def run_examples(page, folder, python):
    options = {"cwd": folder, "PATH": f"{Path(python).parent}:{os.environ['PATH']}", **QUICK}
    sessions = [text for language, text in examples(page) if language == "pycon"]
    if sessions:
        (folder / "session.txt").write_text("\n".join(sessions))
        out = run(python, "-m", "doctest", "-v", "session.txt", **options)
        assert "Test passed" in out
    for language, text in examples(page):
        if language == "sh":
            run("bash", "-ec", text, **options)
        elif language == "python":
            run(python, "-c", text, **options)
        elif language != "pycon":
            # Any other block is a file, which its first line names.
            (folder / re.match(r"\W+ (\S+\.\w+)", text)[1]).write_text(text)


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_the_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#:]*)(?:#([\w-]+))?\)", BLOCK.sub("", page.read_text()))
    for name, anchor in links:
        target = page.parent / (name or page.name)
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
