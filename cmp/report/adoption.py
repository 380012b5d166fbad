"""What `cmp adopt` did with each Application, and why."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cmp.adopt.results import Adoption, Result, State, Switch
from cmp.adopt.template_text import SHIFT
from cmp.argocd.application import PLUGIN_NAME
from cmp.report.terminal import counted
from cmp.terminal import printable
from cmp.yamlio.write.source_blocks import Written, plugin_field

_OTHER_WAYS = (
    "These ways need no sidecar (docs/without-a-sidecar.md): `cmp check`, "
    "`cmp generate --output=kustomize`, a Helm post-renderer, a KRM function."
)


def refusal_lines(results: Sequence[Result], switch: Switch) -> Iterator[str]:
    refused = [result for result in results if result.state is State.REFUSED]
    verb = "go back" if switch.undo else "be adopted"
    for result in refused:
        yield f"{printable(str(result.subject))} cannot {verb}: {result.reason}"
    if any(result.needs_hand_edit for result in refused):
        yield from _hand_edit(switch)
    elif refused and not switch.undo:
        yield _OTHER_WAYS


def warning_lines(results: Sequence[Result]) -> Iterator[str]:
    for result in results:
        yield from (printable(f"warning: {result.subject}: {warning}") for warning in result.warnings)


def report_lines(adoption: Adoption, switch: Switch, is_written: bool) -> Iterator[str]:
    results, files = adoption.results, adoption.changes.files
    words = {
        State.SWITCHED: "back to native rendering" if switch.undo else "adopted",
        State.DONE: "native already" if switch.undo else "adopted already",
        State.NOT_HELPED: "left as the plugin would not help",
        State.REFUSED: "cannot go back" if switch.undo else "cannot be adopted",
    }
    for state, verb in ((State.NOT_HELPED, "is left"), (State.SWITCHED, f"is {words[State.SWITCHED]}")):
        for result in results:
            if result.state is state and result.reason:
                yield printable(f"{result.subject} {verb}: {result.reason}")
    yield from refusal_lines(results, switch)
    yield from warning_lines(results)
    counts = Counter(result.state for result in results)
    yield ", ".join(f"{counts[state]:,} {words[state]}" for state in State if counts[state])
    if not files:
        yield "No file was changed."
    elif is_written:
        yield from (printable(f"changed {file.name}") for file in files)
    else:
        yield f"{counted(len(files), 'file')} would change; --write does that."


def _hand_edit(switch: Switch) -> Iterator[str]:
    if switch.undo:
        yield "By hand: replace `plugin` with the helm, kustomize or directory block among its parameters."
        return
    yield "By hand: put these lines in the place of the source's `helm:` line (or kustomize, or directory)."
    lines = plugin_field(PLUGIN_NAME, switch.parameters, "helm", Written("")).splitlines()
    yield from (f"    {line}" for line in lines)
    yield f"Move the block's lines {SHIFT} columns right, and add {SHIFT} to each indent and nindent in them."
    yield "A source without such a block takes the lines above `- name: helm`."
