"""A wave in the order file beside its source."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cmp.argocd.application import Application, Plugin
from cmp.config.order_file import Entry, Parent, entry_for, key_of, order_file_text, read_order_file
from cmp.config.resolve import ORDER_FILE_NAME
from cmp.fleet.model import Fleet, Kind, Member, Sight
from cmp.fleet.write.files import Checkout
from cmp.fleet.write.model import Target, WaveChange
from cmp.render.repository import real_path


def can_store(target: Target) -> bool:
    origin = target.origin
    return bool(origin.uses_plugin and origin.is_in_checkout and origin.source and target.parent)


@dataclass(slots=True)
class OrderFiles:
    fleet: Fleet
    checkout: Checkout
    _entries: dict[Path, list[Entry]] = field(default_factory=dict)
    _parents: dict[tuple[str, Path], Parent] = field(default_factory=dict)

    def file_of(self, target: Target) -> Path:
        return self.checkout.own_file(_folder(target) / ORDER_FILE_NAME)

    def entries_in(self, file: Path) -> list[Entry]:
        if file not in self._entries:
            self._entries[file] = read_order_file(file, self.checkout.limits) if file.exists() else []
        return self._entries[file]

    def has_wave(self, target: Target) -> bool:
        entry = entry_for(self._parent(target), self.entries_in(self.file_of(target)))
        return bool(entry and entry.key_for(target.kind, target.namespace, target.name, target.pin))

    def updated(self, entries: list[Entry], changes: Sequence[WaveChange]) -> list[Entry]:
        """The entries of one file after the changes, which are all for one parent."""
        target = changes[0].target
        parent, member = self._parent(target), self.fleet.members[str(target.parent)]
        in_force = entry_for(parent, self.entries_in(self.file_of(target))) or Entry(parent.name)
        entry = _changed(in_force, changes, self.fleet.children(member.id))
        if entry == in_force and entry_for(parent, entries) in (in_force, None):
            return entries
        entry = replace(entry, name=parent.name, namespace=parent.namespace, inputs=parent.inputs)
        entry = self._without_gone_children(replace(entry, root=self._root_of(member)), member)
        others = [other for other in entries if not self._gives_way(other, entry, _folder(target))]
        # Without an entry, it would get the order of a namesake in another environment.
        if entry.waves or any(other.may_be_for(parent) for other in others):
            return [*others, entry]
        return others

    def _gives_way(self, old: Entry, new: Entry, folder: Path) -> bool:
        """Whether the old entry was for this parent, before a change of its options or of its root's name."""
        if old.name != new.name or old.namespace not in ("", new.namespace):
            return False
        if old.inputs == new.inputs:
            return True
        namesakes = [member for member in self.fleet.applications if member.name == new.name]
        if any(self._parent_at(member, folder).inputs == old.inputs for member in namesakes):
            return False
        return old.root in ("", new.root) or not (self.checkout.root / old.root).exists()

    def _without_gone_children(self, entry: Entry, parent: Member) -> Entry:
        if parent.sight is not Sight.SEEN:
            return entry
        present = {(child.kind.value, child.name) for child in self.fleet.children(parent.id)}
        for key in list(entry.waves):
            kind, *_, name = key.split("/")
            if kind in set(Kind) and (kind, name) not in present:
                del entry.waves[key]
                entry.replaces.pop(key, None)
        return entry

    def _root_of(self, member: Member) -> str:
        origin = [member, *self.fleet.ancestors(member)][-1].origin
        root = real_path(origin.source or origin.location.file)
        return self.checkout.shown(root) if root.is_relative_to(self.checkout.root) else ""

    def _parent(self, target: Target) -> Parent:
        return self._parent_at(self.fleet.members[str(target.parent)], _folder(target))

    def _parent_at(self, member: Member, folder: Path) -> Parent:
        if (member.id, folder) not in self._parents:
            plugins = (
                source.plugin
                for source in Application.from_manifest(member.manifest).sources
                if source.plugin
                and real_path(self.checkout.root / source.path.lstrip("/")) == real_path(folder)
            )
            plugin = next(plugins, Plugin())
            self._parents[member.id, folder] = Parent.of_plugin(member.name, member.namespace, plugin)
        return self._parents[member.id, folder]


def contents_of(entries: list[Entry], before: bytes | None) -> bytes | None:
    """None where nothing is left to store. Git on Windows may have given the file CRLF line ends."""
    if not any(entry.waves for entry in entries):
        return None
    written = order_file_text(entries).encode()
    return written.replace(b"\n", b"\r\n") if b"\r\n" in (before or b"") else written


def _changed(entry: Entry, changes: Sequence[WaveChange], children: Sequence[Member]) -> Entry:
    waves, replaces = dict(entry.waves), dict(entry.replaces)
    namesakes = Counter((child.kind.value, child.name) for child in children)
    for target, wave in changes:
        long, short = (key_of(target.kind, namespace, target.name) for namespace in (target.namespace, ""))
        key = short if namesakes[target.kind, target.name] == 1 else long
        for old in (long, short):
            waves.pop(old, None)
            replaces.pop(old, None)
        if wave is not None:
            waves[key] = wave
            if target.pin is not None:
                replaces[key] = target.pin
    return replace(entry, waves=waves, replaces=replaces)


def _folder(target: Target) -> Path:
    assert target.origin.source
    return target.origin.source
