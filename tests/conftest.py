import os
import shutil

import pytest


@pytest.fixture(scope="session")
def tool():
    """Finds a program on PATH, or skips the test that needs it."""

    def find(name):
        return shutil.which(name) or pytest.skip(f"{name} is not on PATH; `make tools` installs it")

    return find


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("FORBID_SKIPS"):
        report.outcome = "failed"
    return report
