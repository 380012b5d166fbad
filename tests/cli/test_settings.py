"""Where settings come from."""

import json
from pathlib import Path

import pytest

from cmp.config import resolve_settings
from cmp.errors import InputError


def parameters(**given):
    return {
        "ARGOCD_APP_PARAMETERS": json.dumps([{"name": name, "string": text} for name, text in given.items()])
    }


def test_each_source_beats_those_below_it():
    def policy(flags, environ):
        return resolve_settings(Path(), flags, environ).options.policy

    assert policy({}, {"ARGOCD_APP_PARAMETERS": "null"}) == "layered"
    environ = {"AUTOWAVE_POLICY": "minimal"}
    assert policy({}, environ) == "minimal"
    Path(".autowave.yaml").write_text("{version: 1, settings: {policy: tiered}}")
    assert policy({}, environ) == "tiered"
    environ |= {"ARGOCD_ENV_POLICY": "minimal"}
    assert policy({}, environ) == "minimal"
    environ |= parameters(policy="tiered")
    assert policy({}, environ) == "tiered"
    assert policy({"policy": "layered"}, environ) == "layered"


def test_the_namespace_defaults_to_the_destination():
    environ = {"ARGOCD_APP_NAMESPACE": "shop"}
    assert resolve_settings(None, {}, environ).namespace == "shop"
    assert resolve_settings(None, {}, environ | parameters(namespace="other")).namespace == "other"


def test_a_blank_parameter_is_unset():
    assert resolve_settings(None, {}, parameters(policy="")).options.policy == "layered"


@pytest.mark.parametrize(
    ("environ", "words"),
    [
        (parameters(polcy="minimal"), "parameter polcy is unknown; did you mean policy?"),
        (parameters(policy="hunter2"), "policy must be one of minimal, layered, tiered"),
        (parameters(**{"wave-offset": "1_0"}), "wave-offset must be a whole number"),
        ({"ARGOCD_ENV_ALLOW_EMPTY": "hunter2"}, "ARGOCD_ENV_ALLOW_EMPTY must be true or false"),
        ({"ARGOCD_APP_PARAMETERS": "{hunter2"}, "must be a JSON list"),
        ({"AUTOWAVE_MAX_DEPTH": "0"}, "AUTOWAVE_MAX_DEPTH must be a whole number above 0"),
        ({"AUTOWAVE_RULES": "missing"}, "AUTOWAVE_RULES names no folder"),
    ],
)
def test_a_bad_setting_is_named_but_not_quoted(environ, words):
    with pytest.raises(InputError) as raised:
        resolve_settings(None, {}, environ)
    assert words in str(raised.value) and "hunter2" not in str(raised.value)


def test_an_application_cannot_raise_a_limit():
    assert resolve_settings(None, {}, {"ARGOCD_ENV_AUTOWAVE_MAX_DEPTH": "999"}).limits.max_depth == 200


def test_an_application_cannot_name_a_config_file_outside_its_repository(tmp_path):
    (tmp_path / "repository" / ".git").mkdir(parents=True)
    (tmp_path / "other.yaml").write_text("version: 1")
    with pytest.raises(InputError, match="outside"):
        resolve_settings(tmp_path / "repository", {}, parameters(config="../other.yaml"))


def listed(*items):
    return {"ARGOCD_APP_PARAMETERS": json.dumps(items)}


@pytest.mark.parametrize(
    ("environ", "words"),
    [
        ({"ARGOCD_ENV_policy": "hunter2"}, "entry policy is ignored; did you mean POLICY?"),
        ({"ARGOCD_ENV_POLCY": "hunter2"}, "did you mean POLICY?"),
        ({"ARGOCD_ENV_on-conflict": "hunter2"}, "did you mean ON_CONFLICT?"),
        ({"ARGOCD_ENV_AUTOWAVE_POLICY": "hunter2"}, "did you mean POLICY?"),
        ({"ARGOCD_ENV_ARGOCD_ENV_POLICY": "hunter2"}, "did you mean POLICY?"),
        ({"ARGOCD_ENV_AUTOWAVE_MAX_DEPTH": "hunter2"}, "have the admin set it"),
        ({"AUTOWAVE_POLCY": "hunter2"}, "did you mean AUTOWAVE_POLICY?"),
        ({"AUTOWAVE_TIMEOUT_SECOND": "hunter2"}, "did you mean AUTOWAVE_TIMEOUT_SECONDS?"),
        ({"AUTOWAVE_WAVE_OFFSET": "hunter2"}, "set it for each app"),
        (listed({"name": "policy", "value": "hunter2"}), "policy has no value"),
        (listed({"name": "set", "string": "a=hunter2"}, {"name": "set", "string": "b=2"}), "is repeated"),
        (listed({"name": "set", "string": "a=1", "array": ["b=hunter2"]}), "has several of"),
    ],
)
def test_a_setting_that_is_not_read_is_a_warning(environ, words):
    (finding,) = resolve_settings(None, {}, environ).findings
    told = f"{finding.message}; {finding.remedy}"
    assert words in told and "hunter2" not in told


def test_variables_of_other_tools_are_no_warning():
    names = [
        "ARGOCD_ENV_CLUSTER",
        "ARGOCD_ENV_AVP_TYPE",
        "AUTOWAVE_SERVICE_HOST",
        "AUTOWAVE_HELM_CREDENTIALS",
    ]
    assert resolve_settings(None, {}, dict.fromkeys(names, "a") | parameters(policy="")).findings == ()
