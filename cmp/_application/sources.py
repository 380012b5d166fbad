"""What the plugin makes of one source of an Application."""

from cmp._application.manifests import PLUGIN_NAME, text
from cmp._errors import InputError
from cmp._model import Json
from cmp._render.blocks import BLOCKS, Helm
from cmp._render.decoding import decode_block
from cmp._render.helm_values import refuse_other_sources


def native_blocks(source: Json) -> Json:
    return {name: source[name] for name in BLOCKS if source.get(name) is not None}


def obstacle(source: Json) -> str:
    """Why the plugin cannot render the source as Argo CD does, or nothing."""
    blocks = native_blocks(source)
    if source.get("plugin") is not None:
        if (plugin := text(source, "plugin", "name")) != PLUGIN_NAME:
            return (
                f"it uses another plugin ({plugin or 'found by discovery'}), and a source can have only one"
            )
        if blocks:
            return f"it has both plugin and {next(iter(blocks))}, which Argo CD refuses; keep one"
    try:
        for name, value in blocks.items():
            if isinstance(block := decode_block(name, value), Helm):
                refuse_other_sources(block)
    except InputError as error:
        return str(error)
    return ""
