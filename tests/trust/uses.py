"""Every command and button, gathered from each feature's `uses.py`."""

from importlib import import_module
from pathlib import Path

_FEATURES = [
    import_module(f"tests.features.{path.parent.name}.uses")
    for path in sorted(Path(__file__).parents[1].glob("features/*/uses.py"))
]
COMMANDS = {name: use for feature in _FEATURES for name, use in feature.COMMANDS.items()}
BUTTONS = {name: use for feature in _FEATURES for name, use in feature.BUTTONS.items()}
