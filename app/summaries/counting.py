"""Who did what to whom in a stretch of the session, counted from its events."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from attrs import define, field

from app.summaries.luck import Luck
from engine.combat.blow import Attacked, Struck
from engine.core.dice import Dice
from engine.core.events import Event, Rolled
from engine.core.history import LinePlayed, Step
from engine.core.state import Creature, State, Status
from engine.creatures.health import Healed, Hurt, StatusChanged
from engine.house.bleeding import BleedingChanged


@define
class Record:
    """What one creature did and suffered. Damage counts as the log gives it, even past the last hp."""

    attacks: int = 0
    hits: int = 0
    criticals: int = 0
    dealt: int = 0
    hardest: int = 0
    taken: int = 0
    shadow_dealt: int = 0
    shadow_taken: int = 0
    healed: int = 0
    felled: int = 0
    to_its_side: int = 0
    """Damage to its friends, which is no part of `dealt`."""


class Fall(NamedTuple):
    who: int
    status: Status
    by: int
    cause: str
    round: int
    entry: int


def _are_friends(state: State, one: int, other: int) -> bool:
    return {one, other} <= state.creatures.keys() and state[one].side == state[other].side != "neutral"


@define
class Figures:
    cast: dict[int, Creature] = field(factory=dict)
    """Everybody who was on the scene, as last seen."""
    records: dict[int, Record] = field(factory=lambda: defaultdict(Record))
    falls: list[Fall] = field(factory=list)
    luck: dict[int | str, dict[Dice, Luck]] = field(factory=lambda: defaultdict(dict))
    """By creature, or by side for its initiative; under 0, the GM's own rolls."""
    rounds: int = 0
    _wounder: dict[int, int] = field(factory=dict)
    """Who last made each creature bleed."""
    last_hurt: Hurt | None = None
    _attack: Attacked | None = None
    _lead: int = 0
    """The attacker's sixes less the defender's."""

    def count(self, step: Step) -> None:
        state = step.before
        self.begin_line()
        self._see(state)
        for event in step.events:
            self.note(event, state, step.number)
            state = event.apply(state)
        self._see(state)
        self.rounds += max(0, state.round - step.before.round)

    def _see(self, state: State) -> None:
        for creature in state.creatures.values():
            if creature.present or creature.id in self.cast or creature.id in self.records:
                self.cast[creature.id] = creature

    def begin_line(self) -> None:
        """Forget the last attack and wound, so that what follows is not put down to them."""
        self.last_hurt = self._attack = None

    def note(self, event: Event, state: State, entry: int) -> None:
        """Count one event. `state` is the one before it."""
        match event:
            case Rolled(dice=dice) if dice.count:
                die = Dice(1, dice.sides, open=dice.open)
                luck = self.luck[event.side or event.who].setdefault(die, Luck(die))
                luck.count += dice.count
                luck.total += event.natural
                self._lead += {"attack": 1, "feint": 1, "defence": -1}.get(event.purpose, 0) * (
                    event.natural // 6
                )
            case LinePlayed():
                self.begin_line()
            case Attacked():
                self.records[event.who].attacks += 1
                self._attack, self._lead = event, 0
            case Struck() if self._attack:
                self.records[event.who].hits += 1
            case BleedingChanged() if event.by:
                self._wounder[event.who] = event.by
                self.records[event.by].criticals += event.cause == "critical"
            case Hurt():
                self._hurt(event, state)
            case Healed():
                self.records[event.who].healed += event.amount
            case StatusChanged() if event.status != "up":
                self._fall(event, state, entry)

    def _culprit(self, hurt: Hurt) -> int:
        return self._wounder.get(hurt.who, 0) if hurt.cause == "bleeding" else hurt.by

    def _hurt(self, hurt: Hurt, state: State) -> None:
        self.last_hurt = hurt
        victim, by = self.records[hurt.who], self._culprit(hurt)
        dealer = self.records[by] if by not in (0, hurt.who) else Record()
        if _are_friends(state, by, hurt.who):
            dealer.to_its_side += hurt.amount
            dealer = Record()
        if hurt.shadow:
            victim.shadow_taken += hurt.amount
            dealer.shadow_dealt += hurt.amount
        else:
            victim.taken += hurt.amount
            dealer.dealt += hurt.amount
            dealer.hardest = max(dealer.hardest, hurt.amount)

    def _fall(self, event: StatusChanged, state: State, entry: int) -> None:
        hurt = self.last_hurt if self.last_hurt and self.last_hurt.who == event.who else None
        by = event.by or (self._culprit(hurt) if hurt else 0)
        self.falls.append(Fall(event.who, event.status, by, hurt.cause if hurt else "", state.round, entry))
        if (
            by not in (0, event.who)
            and state[event.who].status == "up"
            and not _are_friends(state, by, event.who)
        ):
            self.records[by].felled += 1
        # The dead do not bleed, so a critical that kills leaves no event of its own.
        attack = self._attack
        if attack and (attack.target, attack.flat, event.status) == (event.who, False, "dead"):
            self.records[attack.who].criticals += "criticals" in state.rules and self._lead >= 2


def figures(steps: Iterable[Step]) -> Figures:
    counted = Figures()
    for step in steps:
        counted.count(step)
    return counted
