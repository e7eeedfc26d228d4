"""With --listed-skips, a test that skips for any reason but these fails."""

import re

import pytest

# By a pattern of the reason that the test gives: why CI cannot run it.
LISTED = {
    "no GPU": "CI has no GPU.",
    "it needs gigabytes": "`make test-large` runs it.",
    "this build has a GIL": "The free-threaded run has the test.",
    "no match in cuda.bindings": "NOT_COMPARABLE gives the reason for each function.",
}


def pytest_addoption(parser):
    parser.addoption("--listed-skips", action="store_true", help=__doc__)


def _judged(report, config):
    if report.skipped and config.getoption("--listed-skips"):
        reason = report.longrepr[2]
        if not any(re.search(pattern, reason) for pattern in LISTED):
            report.outcome, report.longrepr = "failed", f"not listed in tests/skips.py: {reason}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _judged((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _judged((yield), collector.config)
