"""How rules are composed.

A hook is a function holding the basic rule. A module *adds* to a `gather` or a `reaction`,
or *replaces* a `stage`. Calling the hook runs it with the modules that are on; its first
argument, a state or a table, tells which those are.
"""

from collections.abc import Callable, Iterable
from typing import Any, Generic, ParamSpec, TypeVar

from attrs import frozen

P = ParamSpec("P")
R = TypeVar("R")

MODULES: dict[str, "Module"] = {}


@frozen
class Module:
    """A house rule or a turn system, which a session can switch on and off."""

    name: str
    needs: tuple[str, ...] = ()

    def __attrs_post_init__(self) -> None:
        MODULES[self.name] = self


class _Hook(Generic[P, R]):
    def __init__(self, basic: Callable[P, R]) -> None:
        self.basic = basic
        self.__doc__ = basic.__doc__
        self._offers: list[tuple[Module | None, Callable[P, R]]] = [(None, basic)]
        self._composed: dict[frozenset[str], tuple[Callable[P, R], ...]] = {}

    def _offer(self, module: Module | None) -> Callable[[Callable[P, R]], Callable[P, R]]:
        def register(rule: Callable[P, R]) -> Callable[P, R]:
            self._offers.append((module, rule))
            self._composed.clear()
            return rule

        return register

    def _in_force(self, arguments: tuple[Any, ...]) -> tuple[Callable[P, R], ...]:
        on = arguments[0].rules
        if on not in self._composed:
            self._composed[on] = tuple(rule for m, rule in self._offers if m is None or m.name in on)
        return self._composed[on]


class stage(_Hook[P, R]):
    """One answer: the basic rule's, unless the one module that owns the stage is on."""

    def replace(self, module: Module) -> Callable[[Callable[P, R]], Callable[P, R]]:
        return self._offer(module)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        return self._in_force(args)[-1](*args, **kwargs)


class gather(_Hook[P, Iterable[R]]):
    """Everything that the rules in force contribute, such as modifiers."""

    def add(
        self, module: Module | None = None
    ) -> Callable[[Callable[P, Iterable[R]]], Callable[P, Iterable[R]]]:
        return self._offer(module)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        return [item for rule in self._in_force(args) for item in rule(*args, **kwargs)]


class reaction(_Hook[P, None]):
    """A moment at which each rule in force may object or emit more events."""

    def add(self, module: Module | None = None) -> Callable[[Callable[P, None]], Callable[P, None]]:
        return self._offer(module)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for rule in self._in_force(args):
            rule(*args, **kwargs)
