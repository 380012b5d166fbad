"""Hooks that Argo CD deletes, though they have to last."""

import pytest

from tests.check.support import findings
from tests.ordering.objects import obj, workload

POLICY = "argocd.argoproj.io/hook-delete-policy"
CLAIM = "PersistentVolumeClaim/data"


def hook(ref, policy=None):
    return obj(ref, hook="PreSync", notes={POLICY: policy} if policy else {})


def user(used, ref="Deployment/web", **more):
    return workload(ref, uses=[used], **more)


def deleted(*objects):
    return [found for found in findings(list(objects)) if found["code"] == "deleted-hook"]


@pytest.mark.parametrize(
    ("objects", "severity", "words"),
    [
        (
            [hook("Secret/s", "HookSucceeded"), user("Secret/s")],
            "error",
            "pods of Deployment/web cannot start",
        ),
        ([hook(CLAIM), user(CLAIM)], "error", "hangs while Deployment/web mounts it"),
        (
            [hook(CLAIM), user(CLAIM, "Job/once")],
            "warning",
            "at the start of every sync, and all that it holds",
        ),
        ([hook("Namespace/a", "HookSucceeded")], "warning", "once the sync has succeeded"),
        ([workload("StatefulSet/db", image="postgres", hook="PreSync")], "warning", "all that it holds"),
    ],
)
def test_a_hook_that_has_to_last(objects, severity, words):
    [found] = deleted(*objects)
    assert found["severity"] == severity
    assert words in found["message"]


@pytest.mark.parametrize(
    "objects",
    [
        [hook("Secret/s"), user("Secret/s")],
        [hook(CLAIM, "HookFailed"), user(CLAIM)],
        [hook("Secret/s", "HookSucceeded"), user("Secret/s?")],
        [hook("Secret/s", "HookSucceeded"), user("Secret/s", "Job/once")],
        [hook("Secret/s", "HookSucceeded"), user("Secret/s", hook="Sync")],
        [hook("ExternalSecret/s", "HookSucceeded"), user("Secret/s")],
        [hook("Secret/s", "HookSucceeded"), workload("Deployment/web", after=["Secret/s"])],
        [obj(CLAIM), user(CLAIM)],
    ],
)
def test_a_hook_that_may_go(objects):
    assert deleted(*objects) == []
