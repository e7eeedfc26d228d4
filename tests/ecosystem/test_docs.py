"""Runs each page's examples in order. A `<!-- not run: why -->` line before one exempts it."""

import os
import re
import sys
from pathlib import Path

import pytest
import yaml

from codegen.model.roles import ROLES

from ..support import CASES, QUICK, ROOT, run, shared_library, system_header

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]
OVERRIDES = [ROOT / "docs" / f"{name}.md" for name in ("overrides", "overrides-examples")]
RECIPE = ROOT / "docs" / "describing-a-library.md"
BLOCK = re.compile(r"(<!-- not run: [^\n]+ -->\n)?^```(\w+)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def examples(page):
    blocks = BLOCK.findall(page.read_text())
    return [
        (language, text) for exempt, language, text in blocks if not exempt and language != "text"
    ]


def test_the_overrides_pages_show_every_role_on_one_library(tmp_path):
    blocks, overrides = [each for page in OVERRIDES for each in examples(page)], {"format": 1}
    of = {kind: [text for language, text in blocks if language == kind] for kind, _ in blocks}
    for part in map(yaml.safe_load, of["yaml"]):
        overrides |= {key: overrides[key] | e if key in overrides else e for key, e in part.items()}
    entries = (overrides["parameters"] | overrides["fields"]).values()
    uses = (use for entry in entries for use in entry.values())
    shown = {use if isinstance(use, str) else use.get("role", "") for use in uses}
    assert shown == set(ROLES)
    (tmp_path / "demo.overrides.yaml").write_text(yaml.safe_dump(overrides))
    (tmp_path / "demo.h").write_text("".join(of["c"]))
    shared_library(tmp_path / "libdemo.so", (CASES / "demo.c").read_text())
    run_blocks([("sh", *of["sh"])], tmp_path, sys.executable)
    run_blocks([("pycon", text) for text in of["pycon"]], tmp_path, sys.executable)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if examples(page) and page not in (*OVERRIDES, RECIPE)],
    ids=lambda p: p.name,
)
def test_the_examples_run(page, tmp_path):
    if page.name == "migrating.md":
        pytest.importorskip("cuda.bindings")
    if page.name == "libraries.md":
        system_header("zstd.h", "libzstd-dev")
        system_header("sqlite3.h", "libsqlite3-dev")
    run_examples(page, tmp_path, sys.executable)


def test_the_worked_recipe_is_a_part_of_the_real_one():
    real = yaml.safe_load((ROOT / "specs/recipes/curand.overrides.yaml").read_text())
    shown = yaml.safe_load("".join(text for _, text in examples(RECIPE)))
    assert shown.pop("status") == real["status"]["type"]
    assert shown.pop("parameters").items() <= real["parameters"].items()
    assert shown.items() <= real.items()


def run_examples(page, folder, python):
    run_blocks(examples(page), folder, python)


def run_blocks(blocks, folder, python):
    options = {"cwd": folder, "PATH": f"{Path(python).parent}:{os.environ['PATH']}", **QUICK}
    sessions = [text for language, text in blocks if language == "pycon"]
    if sessions:
        (folder / "session.txt").write_text("\n".join(sessions))
        out = run(python, "-m", "doctest", "-v", "session.txt", **options)
        assert "Test passed" in out
    for language, text in blocks:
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
