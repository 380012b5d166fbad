"""A stand-in for the few files that one render reads, so that some can differ from the originals."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(slots=True)
class Workspace:
    """Keys are absolute paths as they would be outside it, so relative paths lead where they did."""

    written: dict[Path, bytes] = field(default_factory=dict)
    copied: dict[Path, Path] = field(default_factory=dict)
    # Links to another place in the workspace.
    aliases: dict[Path, Path] = field(default_factory=dict)
    # Files and folders that show through from outside, wherever nothing else is.
    linked: dict[Path, Path] = field(default_factory=dict)

    def build(self, scratch: Path, folder: Path) -> Path:
        """Builds it afresh, and returns what stands for the folder."""
        # The runner takes this prefix out of a renderer's messages.
        base = scratch / "mirror"
        shutil.rmtree(base, ignore_errors=True)

        def place(path: Path) -> Path:
            inside = base / path.relative_to(path.anchor)
            inside.parent.mkdir(parents=True, exist_ok=True)
            return inside

        for path, original in self.copied.items():
            shutil.copyfile(original, place(path))
        for path, data in self.written.items():
            place(path).write_bytes(data)
        # Every folder is made before any link, so that nothing is ever written through one.
        links = {place(path): place(target) for path, target in self.aliases.items()}
        links |= {place(path): original for path, original in self.linked.items()}
        for path, target in links.items():
            _link(path, target)
        return base / folder.relative_to(folder.anchor)


def _link(path: Path, target: Path) -> None:
    if path.is_symlink():
        return
    if not path.exists():
        path.symlink_to(target)
    elif path.is_dir() and target.is_dir():
        for entry in target.iterdir():
            _link(path / entry.name, entry)
