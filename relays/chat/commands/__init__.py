"""Each command is declared once, beside what it does. The help lists them in this order."""

from importlib import import_module

_FOR_ALL = ("teaching", "matches", "playing", "cancelling", "training", "entering", "crowd")
_FOR_HOSTS = ("organizing", "ruling", "channel")

for _module in (*_FOR_ALL, *_FOR_HOSTS):
    import_module(f"{__name__}.{_module}")
