"""Switches those Applications of a fleet that the plugin would help, and says why of each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cmp.adopt.checkout import Checkout
from cmp.adopt.files import Selected, switch_files
from cmp.adopt.paths import ChartOptions, FolderUse
from cmp.adopt.rehearsal import Use
from cmp.adopt.results import Adoption, Result, State, Subject, Switch
from cmp.argocd.application import Application
from cmp.fleet.benefit import Advice, advice_for
from cmp.fleet.model import Fleet, Member, Producer
from cmp.fleet.roots import Root, helm_block
from cmp.fleet.seeing import Seen
from cmp.render.repository import real_path
from cmp.sources import Outcome, Sources


def switch_fleet(seen: Seen, switch: Switch) -> Adoption:
    fleet, checkout = seen.fleet, Checkout(seen.sources)
    advice = advice_for(fleet, switch)
    files: dict[Path, _File] = defaultdict(lambda: _File(fleet, advice, []))
    for member in fleet.applications:
        files[real_path(_definer(fleet, member).origin.location.file)].members.append(member)
    selection = [
        Selected(path, uses=_uses(file.members, seen, checkout), is_wanted=file.is_wanted)
        for path, file in files.items()
        if file.may_be_edited(path, checkout.root)
    ]
    adoption = switch_files(selection, checkout, switch)
    edits = defaultdict(list)
    for result in adoption.results:
        edits[real_path(result.subject.location.file)].append(result)
    results = [result for path, file in files.items() for result in file.results(edits[path])]
    return replace(adoption, results=sorted(results, key=lambda result: result.subject.name))


def _definer(fleet: Fleet, member: Member) -> Member:
    """The member whose manifest holds the Application's source: itself, or its set."""
    if member.origin.producer is Producer.SET and member.parent:
        return fleet.members[member.parent]
    return member


@dataclass(frozen=True, slots=True)
class _File:
    """The Applications that one file or template defines."""

    fleet: Fleet
    advice: dict[str, Advice]
    members: list[Member]

    def may_be_edited(self, path: Path, root: Path) -> bool:
        origin = _definer(self.fleet, self.members[0]).origin
        is_text = origin.producer is not Producer.JSONNET and path.is_file()
        is_helped = any(self._state(member) is State.SWITCHED for member in self.members)
        return is_helped and is_text and origin.is_in_checkout and path.is_relative_to(root)

    def is_wanted(self, subjects: Sequence[Subject]) -> bool:
        """A set, a loop or a Kustomize base gives several Applications, which change together."""
        states = {self._state(member) for subject in subjects for member in self._given_by(subject)}
        return State.SWITCHED in states and State.REFUSED not in states

    def results(self, edits: list[Result]) -> Iterator[Result]:
        by_member = {member.id: edit for edit in edits for member in self._given_by(edit.subject)}
        for member in self.members:
            subject = Subject(member.origin.location, member.kind.value, member.id)
            advice, edit = self.advice[member.id], by_member.get(member.id)
            if edit and edit.state is State.SWITCHED and advice.state is not State.DONE:
                reason = advice.reason
                if advice.state is not State.SWITCHED:
                    reason = "it shares its definition with an Application that the plugin helps"
                yield replace(edit, subject=subject, reason=reason)
            elif advice.state is not State.SWITCHED:
                yield Result(subject, advice.state, advice.reason)
            else:
                refusal = self._refusal(member, edit, subject)
                yield replace(refusal, subject=subject, reason=f"{advice.reason}; but {refusal.reason}")

    def _refusal(self, member: Member, edit: Result | None, subject: Subject) -> Result:
        definer = _definer(self.fleet, member)
        for other in self.members:
            is_shared = _definer(self.fleet, other).origin.location == definer.origin.location
            if is_shared and self._state(other) is State.REFUSED:
                reason = f"it shares its definition with {other.id}, which cannot be switched"
                return Result(subject, State.REFUSED, reason)
        if edit and edit.state is State.REFUSED:
            return edit
        reason = "no file of plain YAML or template in this checkout holds its source"
        return Result(subject, State.REFUSED, reason, needs_hand_edit=True)

    def _state(self, member: Member) -> State:
        return self.advice[member.id].state

    def _given_by(self, subject: Subject) -> Iterator[Member]:
        """A subject without a kind stands for the whole file."""
        for member in self.members:
            definer = _definer(self.fleet, member)
            # Kustomize may change a name, and one line of a template may give many.
            is_same = definer.origin.location.line == subject.location.line
            if definer.origin.producer is Producer.HELM:
                is_same = definer.name == subject.name
            if not subject.kind or (is_same and definer.kind.value == subject.kind):
                yield member


@dataclass(frozen=True, slots=True)
class _ParentUse:
    name: str
    parent: Member = field(compare=False)

    def __call__(self, sources: Sources) -> list[Outcome]:
        application = Application.from_manifest(self.parent.manifest)
        return sources.render(application, self.parent.required_api_versions)

    def __str__(self) -> str:
        return f"Application/{self.name}"


def _uses(members: list[Member], seen: Seen, checkout: Checkout) -> list[Use]:
    """The renders that give these members. A plain file is given as it is, which needs no proof."""
    definers = [_definer(seen.fleet, member) for member in members]
    rendered = [definer for definer in definers if definer.origin.producer is not Producer.FILE]
    parents = dict.fromkeys(definer.parent for definer in rendered if definer.parent)
    folders = {real_path(each.origin.source or "") for each in rendered if each.parent is None}
    uses: list[Use] = [_ParentUse(parent, seen.fleet.members[parent]) for parent in parents]
    return uses + [_root_use(root, checkout) for root in seen.roots if real_path(root.path) in folders]


def _root_use(root: Root, checkout: Checkout) -> FolderUse:
    options = ChartOptions(helm_block(root), root.release_name, root.namespace)
    return FolderUse(checkout.shown(real_path(root.path)), options)
