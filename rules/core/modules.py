"""Finding what the rules declare, each thing beside its rule."""

from functools import cache
from importlib import import_module
from pkgutil import walk_packages


@cache
def import_package(name: str) -> None:
    for module in walk_packages(import_module(name).__path__, f"{name}."):
        import_module(module.name)
