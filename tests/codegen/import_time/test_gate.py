"""The gate. The modules sleep, so that no verdict depends on how fast the machine is."""

import json

import pytest

from codegen.import_time import assert_import_time
from codegen.import_time.probe import Run

from ...support import CASES, cli

MODULES = {
    "quick": "print('noise')",
    "sleeper": "import time; time.sleep(0.3)",
    "slow": "import sleeper",
    "pulls": "import xml.dom, os",
    "raises": "raise ValueError('broken')",
    "needs_more": "import not_installed",
    "quits": "raise SystemExit(0)",
    "vanishes": "import os; os._exit(0)",
    "crashes": "import os, signal; os.kill(os.getpid(), signal.SIGKILL)",
    "hangs": "import time; time.sleep(600)",
    "lingers": "import threading, time; threading.Thread(target=time.sleep, args=[600]).start()",
}


@pytest.fixture(autouse=True)
def _modules(tmp_path, monkeypatch):
    for name, source in MODULES.items():
        (tmp_path / f"{name}.py").write_text(source)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)


def gate(arguments):
    return cli("import-time", "--runs", "1", *arguments.split())


@pytest.mark.parametrize(
    ("arguments", "status", "text"),
    [
        ("quick", 0, "PASS"),
        ("lingers", 0, "PASS"),
        ("quick --max-ms 60000", 0, "PASS"),
        ("slow --max-ms 100", 1, "over the budget of 100 ms"),
        ("quick --against slow --min-speedup 1.01", 0, "speed-up"),
        ("slow --against quick --min-speedup 1", 1, "as fast as quick, not 1x"),
        ("pulls --forbid xm --forbid json", 0, "PASS"),
        ("pulls --forbid json --forbid xml", 1, "it imports xml, and xml is forbidden"),
        ("pulls --forbid xml.*", 1, "forbidden"),
        ("pulls --forbid os", 1, "it imports os"),
        ("quick --forbid os", 0, "PASS"),
        ("slow --preload slow", 0, "loaded before the clock started"),
    ],
)
def test_each_way_to_pass_and_fail(arguments, status, text):
    outcome = gate(arguments)
    assert outcome.status == status
    assert text in outcome.out


def test_a_failure_shows_which_import_took_the_time():
    assert "ms:\n  slow imports sleeper at slow.py:1\n" in gate("slow --max-ms 1").out
    report = json.loads(gate("slow --max-ms 1 --json").out)
    assert (report["verdict"], report["slowest"][0]["module"]) == ("fail", "sleeper")
    assert report["median_ms"] >= 300


def test_baselines(tmp_path):
    assert gate("slow --save base.json").status == 0
    assert gate("slow --baseline base.json --tolerance 10000").status == 0
    assert "this baseline is for slow" in gate("quick --baseline base.json").err
    first_release = CASES / "baseline-format-1.json"
    (tmp_path / "base.json").write_bytes(first_release.read_bytes())
    outcome = gate("slow --baseline base.json --tolerance 50 --save base.json")
    assert (outcome.status, "more than 50% over the baseline of 12.50 ms" in outcome.out) == (
        1,
        True,
    )
    assert (tmp_path / "base.json").read_bytes() == first_release.read_bytes()


@pytest.mark.parametrize(
    "text",
    ["", "[]", '{"format": 2}', '{"format": 1, "module": "quick", "median_ms": NaN}', "\udcff"],
)
def test_a_bad_baseline_is_refused(tmp_path, text):
    (tmp_path / "base.json").write_bytes(text.encode(errors="surrogateescape"))
    outcome = gate("quick --baseline base.json")
    assert (outcome.status, outcome.err.startswith("base.json:1: ")) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "verdict"),
    [
        ("absent", "missing"),
        ("absent.child", "missing"),
        ("quick --against absent", "missing"),
        ("raises", "raised"),
        ("needs_more", "raised"),
        ("quits", "raised"),
        ("vanishes", "exited"),
        ("crashes", "crashed"),
        ("hangs --timeout 1", "hung"),
    ],
)
def test_a_module_that_does_not_import_gets_a_verdict_and_no_time(arguments, verdict):
    outcome = gate(f"{arguments} --json")
    assert (outcome.status, f": {verdict}: " in outcome.err) == (2, True)
    assert json.loads(outcome.out).keys() == {"module", "verdict", "detail"}


@pytest.mark.parametrize(
    "arguments",
    ["a;b", "quick --min-speedup 2", "quick --tolerance 5", "quick --max-ms nan", "quick --runs 0"],
)
def test_options_that_could_check_nothing_are_refused(arguments):
    assert gate(arguments).status == 2


def test_the_function_for_tests():
    assert assert_import_time("slow", max_ms=60000, runs=1).median_ms >= 300
    with pytest.raises(AssertionError, match="xml is forbidden"):
        assert_import_time("pulls", forbid=["xml"], runs=1)
    with pytest.raises(AssertionError, match="ValueError: broken"):
        assert_import_time("raises")
    with pytest.raises(ValueError, match="list of module names"):
        assert_import_time("pulls", forbid="xml")


def test_a_shared_core_is_allowed_for_and_a_sleep_is_not_scaled():
    # The medians of importing rich.console on a core of its own, and on a shared one.
    alone, shared = Run(60, 60, 0, 0.495, True), Run(300, 106, 0, 1.1, True)
    assert alone.steady(shared.pace) == pytest.approx(shared.busy, rel=0.15)
    assert shared.steady(alone.pace) == pytest.approx(alone.busy, rel=0.15)
    assert Run(50, 0, 50, 1.1, True).steady(0.495) == 50


@pytest.mark.parametrize("key", ["format", "module", "median_ms", "preload", "pace_ms", "modules"])
def test_a_refused_baseline_names_its_key(tmp_path, key):
    data = {"format": 1, "module": "quick", "median_ms": 1} | {key: -1.5}
    (tmp_path / "base.json").write_text(json.dumps(data))
    assert gate("quick --baseline base.json").err.startswith(f"base.json:1: {key} must be ")
