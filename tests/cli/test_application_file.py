"""What the file of `--application` says in vain is named."""

from pathlib import Path

import pytest

from tests.check.support import config_map, run, save

APPLICATION = """\
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: shop}
spec:
  destination: {namespace: shop}
  sources:
    - repoURL: https://git.example/shop.git
      path: app
      plugin:
        name: autowave
        env: [{name: WAVE_OFFSET, value: "100"}]
        parameters: [{name: policy, string: tiered}]
"""


def told(command, text):
    save(Path("app/all.yaml"), [config_map("a")])
    result = run(command, "app", "--application", save(Path("shop.yaml"), text))
    assert result.status == 0
    return result.err


@pytest.mark.parametrize("command", ["generate", "check"])
@pytest.mark.parametrize(
    ("clean", "written", "line", "words"),
    [
        ("{namespace:", "{namespce:", 5, "did you mean namespace?"),
        ("parameters:", "params:", 12, "spec.sources[0].plugin.params is not a field"),
        ('value: "100"', "value: 100", 11, "put it in quotes"),
        ('value: "100"', 'string: "100"', 11, "env[0].string is not a field"),
        ("name: autowave", "name: autowave\n        parameters: []", 13, "parameters is repeated"),
    ],
)
def test_warning(command, clean, written, line, words):
    err = told(command, APPLICATION.replace(clean, written))
    assert err.startswith(f"shop.yaml:{line}: warning") and err.count("warning") == 1 and words in err


def test_a_clean_file_and_emptied_sections_give_none():
    assert told("generate", APPLICATION) == ""
    assert told("generate", APPLICATION.replace("env: [", "env: # [") + "  syncPolicy:\n") == ""
