"""Naming creatures in a line: one, a comma list, a side, a kind, or a run of twins such as `o1-4`."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from math import inf

from attrs import frozen

from app.commands.grammar import Kind, Match, Offer, Said, Scene, Slot, Word, quoted
from app.commands.names import Named, best, match_name
from app.text.glossary import term
from app.text.language import N_, _
from engine.combat.positions import distance_between
from engine.core.refusal import Refusal
from engine.core.sheets import Monster
from engine.core.spelling import fold, nearest
from engine.core.state import Creature, State
from engine.creatures.roster import takes_a_share

Ids = tuple[int, ...]

GROUPS: dict[Word, Callable[[Creature], bool]] = {
    Word("party", "družina", "družinu"): lambda c: c.side == "party",
    Word("enemies", "nepřátelé", "nepřátele", "enemy", "monsters", "nestvůry"): lambda c: c.side == "enemy",
    Word("all", "všichni", "všechny", "everybody"): lambda c: True,
    Word("dead", "mrtví", "mrtvé"): lambda c: c.status == "dead",
    Word("hidden", "skrytí", "skryté"): lambda c: c.hidden,
}


def _labels(state: State) -> list[Named[Ids]]:
    return [Named(c.label, (c.id,), c.label) for c in state.creatures.values()]


def _kinds(state: State) -> dict[str, Ids]:
    kinds: dict[str, Ids] = {}
    for creature in state.creatures.values():
        for spelling in creature.sheet.spellings if isinstance(creature.sheet, Monster) else ():
            kinds[spelling] = (*kinds.get(spelling, ()), creature.id)
    return kinds


def _run_of_twins(scene: Scene, at: int) -> tuple[Ids, int] | None:
    for end in range(scene.run_end(at), at, -1):
        if run := re.fullmatch(r"(.*\D)(\d{1,3})-(\d{1,3})", fold(scene.phrase(at, end))):
            numbered = [(c, re.search(r" (\d+)$", c.label)) for c in scene.state.creatures.values()]
            twins = [c for c, number in numbered if number and int(run[2]) <= int(number[1]) <= int(run[3])]
            kinds = [Named(c.sheet.name, c.sheet.name, c.sheet.name) for c in twins]
            found = best(run[1].strip(), kinds)
            if len(found) > 1:
                raise Refusal("command.ambiguous", text=run[1], matches=", ".join(k.shown for k in found))
            if found:
                return tuple(c.id for c in twins if c.sheet.name == found[0].value), end
    return None


@frozen
class Creatures(Kind):
    """The value is a tuple of ids, or one id where only one creature makes sense."""

    label: str = N_("who")
    many: bool = True
    with_away: bool = False
    """Whether `party` takes in those who are away."""
    prefer: Callable[[Scene, Creature], bool] | None = None
    """Who is offered first."""
    for_shares: bool = False
    """Whether `party` leaves out dogs, familiars, followers and the dead."""

    def _names(self, state: State) -> list[Named[Ids]]:
        here = [c for c in state.creatures.values() if self.with_away or not c.away]
        here = [c for c in here if not self.for_shares or c.side != "party" or takes_a_share(c)]
        groups = [
            Named(spelling, tuple(c.id for c in here if belongs(c)), word.said.shown, whole_only=True)
            for word, belongs in GROUPS.items()
            for spelling in word.folded
        ]
        kinds = [Named(spelling, ids, spelling, whole_only=True) for spelling, ids in _kinds(state).items()]
        taken = {fold(kind.spelling) for kind in kinds}
        return [*_labels(state), *kinds, *(group for group in groups if group.spelling not in taken)]

    def _one_item(self, scene: Scene, at: int) -> tuple[Ids, int, Said] | None:
        if at >= len(scene.tokens):
            return None
        if run := _run_of_twins(scene, at):
            return *run, Said(_listed(scene.state, run[0]))
        if not (match := match_name(scene, at, self._names(scene.state))):
            return None
        name, end = match
        if not name.value:
            raise Refusal("command.not_in_group", text=scene.phrase(at, end))
        group = next((word for word in GROUPS if name.whole_only and name.spelling in word.folded), None)
        return name.value, end, group.said if group else Said(quoted(name.spelling))

    def read(self, scene: Scene, at: int) -> Match | None:
        ids: list[int] = []
        saids, start = [], at
        while item := self._one_item(scene, start):
            ids += item[0]
            saids.append(item[2])
            if scene.word(item[1]) != ",":
                said = Said(
                    ", ".join(s.english for s in saids), ", ".join(s.czech or s.english for s in saids)
                )
                if not self.many and len(ids) > 1:
                    raise Refusal("command.one_only", text=scene.phrase(at, item[1]))
                return Match(tuple(dict.fromkeys(ids)) if self.many else ids[0], item[1], said)
            start = item[1] + 1
        if start > at and start < len(scene.tokens):
            self.complain(scene, start)
        return None

    def offers(self, scene: Scene) -> Iterable[Offer]:
        prefer = self.prefer or (lambda scene, creature: creature.status != "dead")
        creatures = sorted(
            scene.state.creatures.values(),
            key=lambda c: (not prefer(scene, c), _remoteness(scene, c) if prefer is _is_foe else ()),
        )
        yield from (Offer(quoted(c.label), _health(scene.state, c)) for c in creatures)
        if self.many:
            kinds = Counter(c.sheet.name for c in creatures)
            yield from (Offer(quoted(name), _("all {n}").format(n=n)) for name, n in kinds.items() if n > 1)
            for word, belongs in GROUPS.items():
                if any(map(belongs, creatures)):
                    yield Offer(word.said.shown, others=tuple(word.folded))

    def complain(self, scene: Scene, at: int) -> None:
        if not scene.state.creatures:
            raise Refusal("roster.empty")
        text, labels = scene.tokens[at].text, [c.label for c in scene.state.creatures.values()]
        by_a_later_word = (label for label in labels if f" {fold(text)}" in fold(label))
        meant = next(by_a_later_word, "") or nearest(text, labels, closely=True)
        raise Refusal("command.unknown_creature", text=text, nearest=meant)


def _health(state: State, creature: Creature) -> str:
    status = "" if creature.status == "up" else " " + term(state.book, creature.status)
    return f"{creature.hp}/{creature.max_hp}{status}"


def _listed(state: State, ids: Ids) -> str:
    return ", ".join(quoted(state[who].label) for who in ids)


def actor_of(scene: Scene) -> Creature | None:
    """The creature, or the first of those, that the line has named as acting or being changed."""
    for name in ("actor", "actors", "targets"):
        if named := scene.values.get(name):
            return scene.state[named if isinstance(named, int) else named[0]]
    return None


def _is_foe(scene: Scene, creature: Creature) -> bool:
    actor = actor_of(scene)
    return creature.status == "up" and creature.present and (actor is None or creature.side != actor.side)


def _remoteness(scene: Scene, creature: Creature) -> tuple[bool, float]:
    """Foes come before bystanders, and each the nearest first."""
    actor = actor_of(scene)
    distance = distance_between(scene.state, actor.id, creature.id) if actor else None
    return bool(actor and not actor.opposes(creature)), inf if distance is None else distance


ACTOR = Slot("actor", Creatures(many=False), actor=True)
ACTORS = Slot("actors", Creatures(), actor=True)
TARGETS = Slot("targets", Creatures())
SHARERS = Creatures(for_shares=True)
ANY_TARGETS = Slot("targets", Creatures(), optional=True)
FOE = Slot("target", Creatures(N_("target"), many=False, prefer=_is_foe))
FOES = Slot("targets", Creatures(N_("target"), prefer=_is_foe))
