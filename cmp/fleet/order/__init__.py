"""The order between the Applications of a fleet.

summary/     reduces each app to what it provides and requires
tree         the parents and children, and where each stands today
survey       ties requirements to providers, with providers, intercepts and starting_point
risks        which children are not safe to wait for
planner      gives waves and steps, with constraints, placement, cycles and deadlocks
findings/    what is wrong with a layout
judgement    for `check`, `explain` and `graph`
proposal     for `order`
"""

from cmp.fleet.order.judgement import judge
from cmp.fleet.order.proposal import Proposal, propose
from cmp.fleet.order.summary import summarise

__all__ = ["Proposal", "judge", "propose", "summarise"]
