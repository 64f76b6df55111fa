"""When two runs of a command may go on as one.

These keys say what the rules remember of their dice and of the state.
tests/odds/test_merging.py holds them against running every roll.
"""

from collections.abc import Hashable

from engine.combat.blow import Attacked, Blow, Missed, Struck
from engine.core.events import Rolled
from engine.core.sheets import Monster
from engine.core.state import Creature, Status
from engine.creatures.health import Hurt
from engine.house.bleeding import Bleeding
from engine.odds.trial import Trial


def gist(trial: Trial, start: int) -> Hashable:
    """All that the rules go on to use of the rolls from this event on.

    Of a blow's opposed roll, that is who leads by how much, in points and in sixes.
    """
    rolls = [event for event in trial.events[start:] if isinstance(event, Rolled)]
    blow, typed = trial.blow, min(len(trial.asked), len(trial.attempt.told))
    if not (blow and blow.attack_rolls):
        return trial.question, typed, *(roll.natural for roll in rolls)
    attack, defence = blow.attack_rolls, blow.defence_roll
    lead = blow.margin if defence else attack[-1].total
    sixes = sum(roll.natural // 6 for roll in attack) - (defence.natural // 6 if defence else 0)
    others = (roll.natural for roll in rolls if roll is not defence and roll not in attack)
    return trial.question, typed, lead, sixes, *others


def matchup(blow: Blow) -> Hashable:
    """Equal for blows that are alike but for the wounds of the two, as those of twins are."""
    sheet = blow.attacker.sheet
    kind = (sheet.attacks, sheet.abilities) if isinstance(sheet, Monster) else blow.attacker.id
    figures = kind, repr((blow.attacker.effects, blow.target.effects))
    return blow.target.id, blow.weapon.name, figures, blow.guard, blow.arc, blow.gait, blow.flat


def condition(creature: Creature) -> tuple[tuple[int, int, Status], str]:
    """Its health, and all else. Bleeding is left out, because it does nothing before the next round."""
    parts = [part for part in creature.parts.values() if not isinstance(part, Bleeding)]
    health = creature.hp, creature.shadow, creature.status
    return health, repr((creature.effects, sorted(creature.tally.items()), parts))


def wounded(trial: Trial) -> tuple[int, ...]:
    return tuple(event.who for event in trial.events if isinstance(event, Hurt))


def unspent(trial: Trial) -> Hashable:
    """The rolls of a spell that have yet to bear fruit, such as the saves of those not yet hurt."""
    done, blow_began = set(wounded(trial)) - set(trial.attempt.actors), 0
    rolls: list[tuple[str, int, int]] = []
    for event in trial.events:
        if isinstance(event, Attacked):
            blow_began = len(rolls)
        elif isinstance(event, Missed | Struck):
            del rolls[blow_began:]
        elif isinstance(event, Rolled) and (
            trial.attempt.one_roll if event.purpose == "damage" else event.who not in done
        ):
            rolls.append((event.purpose, event.who, event.natural))
    return tuple(rolls)
