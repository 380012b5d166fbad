"""A wave in the file that defines its resource."""

from cmp.argocd.annotations import WAVE, written_wave
from cmp.fields import mapping
from cmp.fleet.write import marks
from cmp.fleet.write.files import BY_HAND, Checkout, Definition, Draft
from cmp.fleet.write.model import Target, UnwritableError, WaveChange

_WAVE_FIELD = ("metadata", "annotations", WAVE)


def has_our_wave(checkout: Checkout, definition: Definition) -> bool:
    return marks.is_marked(checkout.text_at(definition), (*definition.path, *_WAVE_FIELD))


def check_wave_gets_through(checkout: Checkout, definition: Definition, target: Target) -> None:
    if written_wave(mapping(checkout.body_at(definition), "metadata", "annotations")) != target.pin:
        reason = (
            f"a Kustomize patch or commonAnnotations overrules the wave in {checkout.shown(definition.file)}"
        )
        raise UnwritableError(reason, f"take the wave out of the kustomization, or {BY_HAND}")


def write_wave(draft: Draft, definition: Definition, change: WaveChange) -> None:
    path = (*definition.path, *_WAVE_FIELD)
    if change.wave is not None:
        wave = str(change.wave)
        draft.edit(definition, lambda text: marks.set_text(text, path, wave), {_WAVE_FIELD: wave})
    elif has_our_wave(draft.checkout, definition):
        draft.edit(definition, lambda text: marks.remove(text, path), {_WAVE_FIELD: None})
