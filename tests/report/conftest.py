import json
import os
from pathlib import Path

import jsonschema
import pytest

from tests.check.support import ROOT


@pytest.fixture
def valid_sarif():
    """Holds a log against SARIF's schema, and gives its one run."""
    file = Path(os.environ.get("SARIF_SCHEMA", ROOT / ".tools/share/sarif-schema.json"))
    if not file.exists():
        pytest.skip("the SARIF schema is missing; `make tools` fetches it")

    def run_of(text):
        log = json.loads(text)
        jsonschema.validate(log, json.loads(file.read_text("utf-8-sig")))
        (run,) = log["runs"]
        return run

    return run_of
