"""Finds where each part of an order goes, and what of it can be written."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from cmp.file_changes import FileChange
from cmp.fleet.model import Fleet, Member
from cmp.fleet.write import added_steps, steps
from cmp.fleet.write.files import BY_HAND, Checkout, Definition, Draft, NotInAFileError
from cmp.fleet.write.model import (
    AddedSteps,
    Changes,
    Step,
    StepsChange,
    Target,
    Unwritable,
    UnwritableError,
    WaveChange,
)
from cmp.fleet.write.stored import OrderFiles, can_store, contents_of
from cmp.fleet.write.waves import check_wave_gets_through, has_our_wave, write_wave
from cmp.limits import Limits
from cmp.render.repository import real_path


class Writer:
    """Sees each file as it was when first read. After a write, see the fleet anew and make another."""

    def __init__(self, fleet: Fleet, limits: Limits = Limits()) -> None:  # noqa: B008 (frozen)
        self._fleet = fleet
        self._checkout = Checkout(real_path(fleet.checkout), limits)
        self._order_files = OrderFiles(fleet, self._checkout)

    def is_ours(self, target: Target) -> bool:
        """Whether its wave is one that we wrote, and no pin."""
        with suppress(UnwritableError):
            if can_store(target) and self._order_files.has_wave(target):
                return True
            return target.pin is not None and has_our_wave(self._checkout, self._definition_for_wave(target))
        return False

    def read_steps(self, application_set: Member) -> list[Step] | None:
        """None without RollingSync. An Application that several steps select is synced in the first."""
        waiting = list(self._fleet.children(application_set.id))
        found = []
        for number, step in enumerate(steps.steps_in(application_set.manifest)):
            chosen = tuple(child.id for child in waiting if steps.selects(step, child))
            waiting = [child for child in waiting if not steps.selects(step, child)]
            found.append(Step(chosen, self._is_our_step(application_set, number)))
        if found:
            with suppress(UnwritableError):
                return self._with_additions(application_set, found)
        return found or None

    def _with_additions(self, application_set: Member, found: list[Step]) -> list[Step]:
        definition = self._checkout.definition_of(Target.of(application_set))
        steps.check_strategy_is_written(self._checkout, definition, application_set)
        own, moved, marked = iter(added_steps.own_steps(self._checkout, definition)), [], []
        for number, step in enumerate(found):
            if added_steps.is_added(self._checkout, definition, number):
                moved += [self._fleet.members[child] for child in step.children]
                marked.append(step._replace(is_added=True))
            else:
                written = next(own)
                marked.append(
                    step._replace(taken=tuple(one.id for one in moved if steps.selects(written, one)))
                )
        return marked

    def prepare(
        self, waves: Iterable[WaveChange], steps_changes: Iterable[StepsChange | AddedSteps] = ()
    ) -> Changes:
        """Half an order can hang a sync. So one unwritable wave holds back all those of its parent."""
        wanted, unwritable = list(waves), list[Unwritable]()
        pending = list(steps_changes)
        while True:
            draft = Draft(self._checkout)
            refused_waves = self._draft_waves(draft, wanted)
            refused_steps = self._draft_steps(draft, pending)
            if not refused_waves and not refused_steps:
                return Changes(self._file_changes(draft), unwritable)
            unwritable += refused_waves + refused_steps
            parents = {refused.target.parent for refused in refused_waves}
            sets = {refused.target for refused in refused_steps}
            wanted = [change for change in wanted if change.target.parent not in parents]
            pending = [change for change in pending if Target.of(change.application_set) not in sets]

    def _draft_waves(self, draft: Draft, changes: Sequence[WaveChange]) -> list[Unwritable]:
        refused: list[Unwritable] = []
        in_files: dict[Definition, list[WaveChange]] = defaultdict(list)
        stored: dict[tuple[Path, str | None], list[WaveChange]] = defaultdict(list)
        for change in changes:
            target = change.target
            if change.wave is None and not self.is_ours(target):
                continue
            with _noting(refused, target):
                if definition := self._place_of(target):
                    in_files[definition].append(change)
                else:
                    stored[self._order_files.file_of(target), target.parent].append(change)
        for definition, sharing in in_files.items():
            with _noting(refused, *(change.target for change in sharing)):
                self._check_agreement(definition, {target: wave or 0 for target, wave in sharing})
                write_wave(draft, definition, sharing[0])
        self._draft_order_files(draft, stored)
        return refused

    def _draft_order_files(
        self, draft: Draft, stored: dict[tuple[Path, str | None], list[WaveChange]]
    ) -> None:
        entries = {file: self._order_files.entries_in(file) for file, _ in stored}
        for (file, _), changes in stored.items():
            entries[file] = self._order_files.updated(entries[file], changes)
        for file, updated in entries.items():
            if updated != self._order_files.entries_in(file):
                draft.replaced[file] = contents_of(updated, self._checkout.contents[file])

    def _draft_added_steps(self, draft: Draft, change: AddedSteps) -> None:
        definition = self._definition_for_steps(change.application_set)
        if change.ahead_of:
            steps.check_names_fit_a_label(self._fleet.children(change.application_set.id))
        if len(self._members_at[definition]) > 1:
            raise self._shared(definition, "steps")
        added_steps.write_added_steps(draft, definition, change)

    def _draft_steps(self, draft: Draft, changes: Sequence[StepsChange | AddedSteps]) -> list[Unwritable]:
        refused: list[Unwritable] = []
        by_definition: dict[Definition, list[StepsChange]] = defaultdict(list)
        for change in changes:
            if isinstance(change, AddedSteps):
                with _noting(refused, Target.of(change.application_set)):
                    self._draft_added_steps(draft, change)
            elif len(change.steps) > 1 or self._is_our_step(change.application_set, 0):
                with _noting(refused, Target.of(change.application_set)):
                    by_definition[self._definition_for_steps(change.application_set)].append(change)
        for definition, sharing in by_definition.items():
            targets = [Target.of(change.application_set) for change in sharing]
            with _noting(refused, *targets):
                wanted = [steps.wanted_steps(change.steps) for change in sharing]
                others = [
                    member for member in self._members_at[definition] if Target.of(member) not in targets
                ]
                if any(
                    each != wanted[0] for each in (*wanted, *(steps.steps_in(one.manifest) for one in others))
                ):
                    raise self._shared(definition, "steps")
                steps.write_steps(draft, definition, sharing[0].application_set, wanted[0])
        return refused

    def _place_of(self, target: Target) -> Definition | None:
        """None for the order file, which also takes what cannot go into the resource's own file."""
        if can_store(target) and self._order_files.has_wave(target):
            return None
        try:
            return self._definition_for_wave(target)
        except UnwritableError:
            if can_store(target):
                return None
            raise

    def _definition_for_wave(self, target: Target) -> Definition:
        definition = self._checkout.definition_of(target)
        check_wave_gets_through(self._checkout, definition, target)
        return definition

    def _definition_for_steps(self, application_set: Member) -> Definition:
        try:
            return self._checkout.definition_of(Target.of(application_set))
        except NotInAFileError:
            raise UnwritableError(
                "no file defines the set, and the plugin writes no steps", BY_HAND
            ) from None

    def _is_our_step(self, application_set: Member, number: int) -> bool:
        with suppress(UnwritableError):
            return steps.is_our_step(
                self._checkout, self._checkout.definition_of(Target.of(application_set)), number
            )
        return False

    def _check_agreement(self, definition: Definition, waves: dict[Target, int]) -> None:
        """Several overlays may use one base, and several parents one folder."""
        changed = {(target.parent, target.name) for target in waves}
        staying = [
            member for member in self._members_at[definition] if (member.parent, member.name) not in changed
        ]
        if len({*waves.values(), *(member.pin or 0 for member in staying)}) > 1:
            raise self._shared(definition, "waves")

    def _shared(self, definition: Definition, what: str) -> UnwritableError:
        name = self._checkout.shown(definition.file)
        reason = f"{name} has several uses, which need different {what}"
        return UnwritableError(
            reason, f"set the {what} with a patch in each overlay, or give each its own file"
        )

    @cached_property
    def _members_at(self) -> dict[Definition, list[Member]]:
        members = defaultdict(list)
        for member in self._fleet.members.values():
            with suppress(UnwritableError):
                members[self._checkout.definition_of(Target.of(member))].append(member)
        return members

    def _file_changes(self, draft: Draft) -> list[FileChange]:
        before = self._checkout.contents
        return [
            FileChange(file, self._checkout.shown(file), before[file], after)
            for file, after in sorted(draft.contents().items())
            if after != before[file]
        ]


@contextmanager
def _noting(refused: list[Unwritable], *targets: Target) -> Iterator[None]:
    try:
        yield
    except UnwritableError as error:
        refused += [Unwritable(target, error.reason, error.remedy) for target in targets]
