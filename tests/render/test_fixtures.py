import subprocess
import sys
from pathlib import Path

import yaml

from cmp.argocd.annotations import WAVE

FIXTURES = Path(__file__).parents[2] / "fixtures"


def waves(folder, *flags):
    output = subprocess.check_output([sys.executable, "-m", "cmp", "generate", FIXTURES / folder, *flags])
    return {
        f"{body['kind']}/{body['metadata']['name']}": int(
            body["metadata"].get("annotations", {}).get(WAVE, 0)
        )
        for body in filter(None, yaml.safe_load_all(output))
    }


def test_the_helm_chart_comes_out_ordered(tool):
    tool("helm")
    wave = waves("helm-chart", "--release-name=notes", "--values=values-production.yaml")
    assert wave["Secret/notes-database"] < wave["StatefulSet/notes-database"] < wave["Job/notes-migrate"]
    assert wave["ConfigMap/notes-settings"] < wave["Deployment/notes-web"]


def test_the_kustomize_overlay_comes_out_ordered(tool):
    tool("kustomize")
    wave = waves("kustomize-overlay")
    [settings] = [name for name in wave if name.startswith("ConfigMap/staging-settings-")]
    assert wave["Namespace/staging"] < wave[settings] < wave["Deployment/staging-api"]
