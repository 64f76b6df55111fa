"""How rules are composed.

A hook is a function holding the basic rule. A module *adds* to a `gather` or a `reaction`,
or *replaces* a `stage`. Calling the hook runs it with the modules that are on; its first
argument, a state or a table, tells which those are. Its arguments are given by position.
Rules run in the order in which `engine/rules.py` lists their files, and within a file from the top.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import update_wrapper
from typing import Any, ParamSpec, Protocol, TypeVar, cast

from attrs import frozen

P = ParamSpec("P")
R = TypeVar("R")

MODULES: dict[str, "Module"] = {}


@frozen
class Module:
    """A house rule or a turn system, which a session can switch on and off."""

    name: str
    needs: tuple[str, ...] = ()
    turn_system: bool = False
    """Exactly one of these is on at a time."""

    def __attrs_post_init__(self) -> None:
        MODULES[self.name] = self


class Stage(Protocol[P, R]):
    basic: Callable[P, R]

    def replace(self, module: Module) -> Callable[[Callable[P, R]], Callable[P, R]]: ...

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R: ...


class Gather(Protocol[P, R]):
    basic: Callable[P, Iterable[R]]

    def add(
        self, module: Module | None = None
    ) -> Callable[[Callable[P, Iterable[R]]], Callable[P, Iterable[R]]]: ...

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[R]: ...


class Reaction(Protocol[P]):
    basic: Callable[P, None]

    def add(self, module: Module | None = None) -> Callable[[Callable[P, None]], Callable[P, None]]: ...

    def watch(self, onlooker: Callable[P, None]) -> Callable[P, None]:
        """For code outside the rules. It runs after them all, and neither objects nor emits."""

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None: ...


_Rule = Callable[..., Any]
_FILES: list[str] = []
_HOOKS: list["_InForce"] = []


class _InForce(dict[frozenset[str], tuple[_Rule, ...]]):
    """One hook's rules, for each set of modules that it has been called with."""

    def __init__(self, basic: _Rule) -> None:
        self.basic = basic
        self._offers: list[tuple[Module | None, _Rule]] = []
        self._onlookers: list[_Rule] = []
        _HOOKS.append(self)

    def __missing__(self, on: frozenset[str]) -> tuple[_Rule, ...]:
        rules = (rule for module, rule in self.offers() if module is None or module.name in on)
        self[on] = (self.basic, *rules, *self._onlookers)
        return self[on]

    def offers(self) -> list[tuple[Module | None, _Rule]]:
        if unlisted := {rule.__module__ for _, rule in self._offers}.difference(_FILES):
            raise TypeError(f"engine/rules.py does not list {unlisted}, or has not been imported")
        return sorted(self._offers, key=lambda offer: _FILES.index(offer[1].__module__))

    def add(self, module: Module | None = None) -> Callable[[_Rule], _Rule]:
        def register(rule: _Rule) -> _Rule:
            self._offers.append((module, rule))
            self.clear()
            return rule

        return register

    def replace(self, module: Module) -> Callable[[_Rule], _Rule]:
        for owner, _ in self._offers:
            if owner and (owner == module or not (owner.turn_system and module.turn_system)):
                raise TypeError(f"{owner.name} and {module.name} both replace {self.basic.__name__}")
        return self.add(module)

    def watch(self, onlooker: _Rule) -> _Rule:
        self._onlookers.append(onlooker)
        self.clear()
        return onlooker


def run_in_order_of(files: Sequence[str]) -> None:
    _FILES[:] = files


def in_order() -> dict[str, list[str]]:
    """Each hook's rules, as they run with every module on."""
    return {
        hook.basic.__name__: [f"{r.__module__}.{r.__name__}" for _, r in hook.offers()] for hook in _HOOKS
    }


def _hook(call: _Rule, basic: _Rule, **methods: object) -> Any:
    """A function with attributes is much quicker to call than an object, and an attack calls thirty."""
    vars(update_wrapper(call, basic)).update(methods, basic=basic)
    return call


def stage(basic: Callable[P, R]) -> Stage[P, R]:
    """One answer: the basic rule's, unless the one module that owns the stage is on."""
    in_force = _InForce(basic)

    def call(*args: Any) -> Any:
        return in_force[args[0].rules][-1](*args)

    return cast("Stage[P, R]", _hook(call, basic, replace=in_force.replace))


def gather(basic: Callable[P, Iterable[R]]) -> Gather[P, R]:
    """Everything that the rules in force contribute, such as modifiers."""
    in_force = _InForce(basic)

    def call(*args: Any) -> list[R]:
        items: list[R] = []
        for rule in in_force[args[0].rules]:
            items += rule(*args)
        return items

    return cast("Gather[P, R]", _hook(call, basic, add=in_force.add))


def reaction(basic: Callable[P, None]) -> Reaction[P]:
    """A moment at which each rule in force may object or emit more events."""
    in_force = _InForce(basic)

    def call(*args: Any) -> None:
        for rule in in_force[args[0].rules]:
            rule(*args)

    return cast("Reaction[P]", _hook(call, basic, add=in_force.add, watch=in_force.watch))


def reaction_if(holds: Callable[P, bool]) -> Callable[[Callable[P, None]], Reaction[P]]:
    """Make a reaction in which no rule runs unless a condition holds, whoever calls it."""

    def make(basic: Callable[P, None]) -> Reaction[P]:
        always = reaction(basic)

        def call(*args: P.args, **kwargs: P.kwargs) -> None:
            if holds(*args, **kwargs):
                always(*args, **kwargs)

        return cast("Reaction[P]", _hook(call, basic, add=always.add, watch=always.watch))

    return make
