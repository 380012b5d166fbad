"""A pod may need what a DaemonSet does to its node: a device that it offers, or a kernel setting."""

import re

from cmp.fields import mapping, sequence
from cmp.infer.context import Context
from cmp.infer.pod_text import command_of, host_paths, main_containers
from cmp.model.dependency import Rule
from cmp.model.graph import PossibleWait
from cmp.model.resource import Resource

DEVICE_PLUGIN = Rule("safety/device-plugin", "A pod is not scheduled until a node offers its devices.")
NODE_SETUP = Rule("safety/node-setup", "A pod may need a kernel setting or module that a DaemonSet sets up.")

_SETS_UP_THE_NODE = re.compile(r"\b(?:sysctl|modprobe|iscsid|nsenter)\b")


def find_node_agents(context: Context) -> None:
    daemon_sets = list(context.index.of("DaemonSet.apps"))
    plugins = [one for one in daemon_sets if any(path.endswith("device-plugins") for path in host_paths(one))]
    setups = [one for one in daemon_sets if _sets_up_the_node(one)]
    for resource in context.graph.resources if plugins or setups else ():
        if resource.causes_pods and not resource.traits.idle:
            context.add_possible_wait(resource, PossibleWait(NODE_SETUP, ("spec",), setups))
        if resource.runs_pods and _asks_for_a_device(resource):
            context.add_possible_wait(
                resource, PossibleWait(DEVICE_PLUGIN, ("spec",), plugins, is_specific=True)
            )


def _sets_up_the_node(daemon_set: Resource) -> bool:
    first = [container for pod in daemon_set.pods for container in sequence(pod.spec, "initContainers")]
    return any(_SETS_UP_THE_NODE.search(command_of(one)) for one in (*first, *main_containers(daemon_set)))


def _asks_for_a_device(resource: Resource) -> bool:
    """An extended resource has a domain, as in `nvidia.com/gpu`."""
    limits = (mapping(container, "resources", "limits") for container in main_containers(resource))
    return any("/" in name for names in limits for name in names)
