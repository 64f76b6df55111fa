"""A creature that has concealed itself: its foes do not know of it, until it does more than move."""

from engine.adventuring.checks import spoken_to
from engine.characters.thief import Skill, skill_succeeded
from engine.combat.blow import Blow, check_blow
from engine.core import effects
from engine.core.state import Does, Effect
from engine.core.table import Table
from engine.creatures.health import Hurt, after_wound
from engine.creatures.roster import Hidden
from engine.secrecy.secrets import EffectVeiled
from engine.turns.budget import MOVES, Act, acted
from engine.turns.tasks import task_done


@acted.add()
def _give_itself_away(table: Table, who: int, act: Act) -> None:
    if act not in (*MOVES, Act.HOLD):
        effects.end_all(table, who, Does.CONCEALED)


@spoken_to.add()
def _speak_up(table: Table, who: int, listener: int) -> None:
    if table[listener].side != table[who].side:
        effects.end_all(table, who, Does.CONCEALED)


@task_done.add()
def _talk_aloud(table: Table, who: int, task: str) -> None:
    if task == "talk":
        effects.end_all(table, who, Does.CONCEALED)


@after_wound.add()
def _cry_out(table: Table, hurt: Hurt) -> None:
    effects.end_all(table, hurt.who, Does.CONCEALED)


@check_blow.add()
def _nobody_to_strike_at(table: Table, blow: Blow) -> None:
    if blow.target.under(Does.CONCEALED) and blow.target.opposes(blow.attacker):
        table.object("stunts.concealed", who=blow.attacker.id, target=blow.target.id)


@effects.effect_began.add()
def _out_of_the_players_sight(table: Table, who: int, effect: Effect) -> None:
    if Does.CONCEALED in effect.does and who and table[who].side == "enemy" and not table[who].hidden:
        table.emit(Hidden(who))


@skill_succeeded.add()
def _hide_in_the_shadows(table: Table, who: int, skill: Skill) -> None:
    """A thief cannot tell how it went, so the players are not shown the condition."""
    if skill.conceals:
        concealed = effects.usual(table.state, Does.CONCEALED)
        effects.begin(table, who, concealed)
        if skill.secret:
            table.emit(EffectVeiled(who, concealed.name))
