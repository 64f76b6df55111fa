"""Subjects register their words, log lines, verbs and screens by being imported."""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType


def import_subjects(package: str, prefix: str = "") -> list[ModuleType]:
    """Import the package's modules whose names begin so, in alphabetical order."""
    names = sorted(module.name for module in iter_modules(import_module(package).__path__))
    return [import_module(f"{package}.{name}") for name in names if name.startswith(prefix)]
