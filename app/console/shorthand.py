"""What the console adds to a typed line, and what it warns of, before Enter. Scripts get neither."""

import re
from collections.abc import Iterator

from attrs import evolve

from app.commands.grammar import quoted, tokenize
from app.commands.plain_lines import Reading
from app.subjects.combat.verbs import WITH, only_one_called
from app.subjects.tactics.repeating import deeds_of
from app.text.glossary import label, name_of, row_name
from app.text.language import _, current
from engine.alchemy.using import UseItem, is_too_soon
from engine.combat.attacking import MakeAttack
from engine.core.history import History
from engine.core.sheets import MONSTERS, Monster
from engine.core.spelling import fold
from engine.core.state import Creature, State
from engine.core.table import Command
from engine.core.things import kit_of
from engine.creatures import gear
from engine.house.ramming import Ram
from engine.house.shields import Bash
from engine.magic.abilities import UseAbility, caught_by
from engine.magic.casting import Cast
from engine.magic.long_work import LongWork
from engine.tactics.catching import friends_caught
from engine.tactics.checks import refusal_of
from engine.tactics.into_reach import into_reach
from engine.tactics.situation import stands


def _carries(state: State, creature: Creature, weapon: str) -> bool:
    kit = kit_of(creature)
    has_one = any(thing.kind == weapon or thing.answers_to(weapon) for thing in kit)
    return has_one or bool(gear.own_weapon(state, creature, weapon)) or weapon in (gear.UNARMED, *kit.counted)


def _with_its_own(state: State, reading: Reading, attack: MakeAttack) -> MakeAttack:
    """A word that fits one of the attacker's weapons means that one, and not another of the table's."""
    actor, weapon = state[attack.actors[0]], attack.manner.weapon
    if not weapon or _carries(state, actor, weapon):
        return attack
    tokens = tokenize(reading.line)
    words = next((tokens[at + 1 :] for at, token in enumerate(tokens) if token.word in WITH.folded), [])
    named = state.book[gear.WEAPONS].get(weapon)
    name_goes_on = (
        named
        and words[1:]
        and any(
            part.startswith(words[1].word or "\0")
            for each in named.spellings
            for part in fold(each).split()[1:]
        )
    )
    own = only_one_called(words[0].text, gear.weapons(state, actor)) if words and not name_goes_on else None
    return evolve(attack, manner=evolve(attack.manner, weapon=own.name)) if own else attack


def _as_before(history: History, cast: Cast) -> Cast:
    """A spell with nothing said of its target goes where it went last, or else at the caster's last foe."""
    state, spell = history.state, cast.spell
    if not spell or cast.aim.targets or cast.aim.at or state[cast.actor].part(LongWork).condition:
        return cast
    refusal = refusal_of(state, cast)
    needs_one = bool(refusal and refusal.code == "magic.needs_target")
    mana, targets = cast.mana, tuple[int, ...]()
    for deed in deeds_of(history, cast.actor):
        before = deed.command
        standing = tuple(who for who in deed.targets if who in state.creatures and stands(state[who]))
        if needs_one and not targets:
            targets = tuple(who for who in standing if state[who].opposes(state[cast.actor]))[:1]
        if isinstance(before, Cast) and before.spell and before.spell.name == spell.name:
            mana, targets = before.mana if mana is None else mana, standing or targets
            break
    return (
        evolve(cast, aim=evolve(cast.aim, targets=targets), mana=mana) if targets or not needs_one else cast
    )


def completed(history: History, reading: Reading) -> list[Command]:
    """The commands to play in the line's place. Empty if it stands as it is."""
    state, order = history.state, reading.order
    if isinstance(order, Cast):
        whole: Command = _as_before(history, order)
    elif isinstance(order, MakeAttack):
        whole = _with_its_own(state, reading, order)
    elif isinstance(order, Command):
        whole = order
    else:
        return []
    moves = [] if reading.force else into_reach(state, whole)
    return moves or ([] if whole == order else [whole])


def with_czech_monsters(state: State, reading: Reading) -> str:
    """An `add` line that names its built-in monsters in Czech. Empty if it needs no change."""
    newcomers = reading.values.get("inner", reading).values.get("newcomers", ())
    built_in, line = state.book.built_in(MONSTERS), reading.english
    for newcomer, _count in newcomers if current() == "cs" and not reading.refusal else ():
        known = built_in.get(fold(newcomer.name)) if isinstance(newcomer, Monster) else None
        if known and known.cs in newcomer.aliases:
            typed = rf"(?<!\S){re.escape(quoted(newcomer.name))}(?![^\s,])"
            line = re.sub(typed, quoted(known.cs.capitalize()), line, count=1)
    return "" if line == reading.english else line


def _struck(state: State, command: Command) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Who strikes, and whom."""
    match command:
        case MakeAttack(actors, targets):
            return actors, targets
        case Ram(actor, target) | Bash(actor, target):
            return (actor,), (target,)
        case Cast(actor, spell, aim) if spell and spell.harms and not spell.has_area:
            return (actor,), aim.targets
        case UseAbility(actor, ability, aim) if ability.hostile and not (ability.radius or ability.cone):
            return (actor,), caught_by(state, actor, ability, aim)
    return (), ()


def warnings(state: State, command: Command) -> Iterator[str]:
    """What the rules allow, and a GM seldom means."""
    actors, targets = _struck(state, command)
    for who in actors[:1]:
        if friends := [label(state, t) for t in targets if t != who and state[t].side == state[who].side]:
            yield _("{who} strikes ITS OWN SIDE: {names}.").format(
                who=label(state, who), names=", ".join(friends)
            )
    caught = friends_caught(state, getattr(command, "actor", 0), command)
    if friends := [label(state, each) for each in caught]:
        yield _("It catches FRIENDS: {names}.").format(names=", ".join(friends))
    if isinstance(command, UseItem) and is_too_soon(
        state[taker := (*command.aim.targets, command.actor)[0]], command.item
    ):
        yield _("{who} has had a dose TOO RECENTLY: {item}.").format(
            who=label(state, taker), item=row_name(command.item)
        )
    if isinstance(command, MakeAttack) and (weapon := command.manner.weapon):
        for who in [who for who in actors if not _carries(state, state[who], weapon)][:1]:
            yield _("{who} does NOT CARRY this: {item}.").format(
                who=label(state, who), item=name_of(state.book, weapon)
            )
