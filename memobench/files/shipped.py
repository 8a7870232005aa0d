"""Where cards, rubrics and judges are found: the working folder first, then the shipped ones."""

from pathlib import Path
from typing import Literal

from memobench.errors import InputError, unknown

Folder = Literal["cards", "rubrics", "judges", "labels"]

_PACKAGE = Path(__file__).parent.parent
# A wheel holds the folders inside the package; a checkout holds them beside it.
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent


def available(folder: Folder) -> dict[str, Path]:
    """Pack folders or YAML files by name."""
    found: dict[str, Path] = {}
    for root in (SHIPPED, Path.cwd()):
        for path in sorted((root / folder).glob("[!.]*")):
            if folder == "cards" and path.is_dir():
                found[path.name] = path
            elif folder != "cards" and path.suffix in (".yaml", ".yml"):
                found[path.stem] = path
    return found


def locate(folder: Folder, kind: str, name: str | Path) -> Path:
    """Resolve a name or a path."""
    known = available(folder)
    if str(name) in known:
        return known[str(name)]
    path = Path(name).expanduser()
    if path.is_dir() if folder == "cards" else path.is_file():
        return path
    if folder == "cards" and path.is_file():
        raise InputError(f"{name}: a pack is a folder. Name the folder, or give cases by --cases.")
    raise unknown(kind, str(name), known)
