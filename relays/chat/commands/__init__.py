"""Each command is declared once, beside what it does. The help lists them in this order."""

from importlib import import_module

for _module in ("playing", "matches", "training", "teaching", "entering", "crowd", "organizing", "ruling", "channel"):
    import_module(f"{__name__}.{_module}")
