"""Playing turns, standing orders, and the verbs that spare keys."""

from attrs import frozen

from app.commands.creatures import ACTOR, ANY_TARGETS, TARGETS, Creatures
from app.commands.grammar import Match, Scene, Slot, Topic, Verb, Word
from app.commands.kinds import ON_OFF, Either, Number, OneOf
from app.commands.requests import Answered, OpenSession, Outcome, Plays, Request, Script
from app.log.entries import tell_step
from app.subjects.command_lines import line_of
from app.subjects.tactics.closing import Finish
from app.subjects.tactics.repeating import deeds_of
from app.subjects.tactics.wording import plan_in_words
from app.text.language import N_, _
from app.text.lines import text_line
from engine.core.history import History, LinePlayed
from engine.core.refusal import Refusal
from engine.core.spelling import fold
from engine.core.state import State
from engine.tactics.morale import RollMorale
from engine.tactics.orders import GiveOrder, Order, SetAutomatic
from engine.tactics.turns import Scope, is_decided, plan_for
from engine.turns.order import fight_of

_EVERYBODY = "everybody"


def _active(state: State) -> int:
    if not fight_of(state).active:
        raise Refusal("tactics.nobody_to_act")
    return state.active


@frozen
class Auto(Plays):
    creatures: tuple[int, ...] = ()
    """With none, the rest of the active creature's turn."""
    to_the_end: bool = False

    def script(self, history: History) -> Script:
        return Script(scope=self.scope_in(history.state))

    def scope_in(self, state: State) -> Scope:
        """Refuse if it has nobody to play."""
        fight_of(state)
        if self.to_the_end:
            if is_decided(state):
                raise Refusal("tactics.decided")
            return Scope(to_the_end=True)
        active = _active(state)
        scope = Scope(frozenset(self.creatures or [active]), one_turn=not self.creatures)
        if not scope.takes_in(state[active]):
            raise Refusal("tactics.not_their_turn", who=active)
        return scope


def _auto(state: State, who: tuple[int, ...] | str = (), on: bool | None = None) -> object:
    creatures = tuple(state.creatures) if isinstance(who, str) else who
    if on is None:
        return Auto(to_the_end=True) if who == _EVERYBODY else Auto(creatures)
    if not creatures:
        raise (
            Refusal("command.missing", verb=_AUTO.said.shown, what=_("who"))
            if state.creatures
            else Refusal("roster.empty")
        )
    return SetAutomatic(creatures, on)


@frozen
class TellPlans(Request):
    targets: tuple[int, ...] = ()

    def serve(self, session: OpenSession, line: str) -> Outcome:
        return session.work_out(line, lambda _reached: self._plans(session.state), lambda answer: answer)

    def _plans(self, state: State) -> Answered:
        whos = [who for who in self.targets if state[who].fighting] or self.targets or [_active(state)]
        plans = {who: plan_for(state, who) for who in whos}
        lines = {state[who].label: [line_of(state, i.command) for i in plan] for who, plan in plans.items()}
        return Answered([text_line(plan_in_words(state, *each)) for each in plans.items()], {"plan": lines})


@frozen
class Again(Plays):
    actor: int

    def script(self, history: History) -> Script:
        deed = next(deeds_of(history, self.actor), None)
        if not deed:
            raise Refusal("tactics.nothing_to_repeat", who=self.actor)
        if not set(deed.targets) <= history.state.creatures.keys():
            raise Refusal("tactics.target_gone", who=self.actor)
        return Script((deed.line(history.state),))


@frozen
class TellWorking(Request):
    number: int | None = None

    def serve(self, session: OpenSession, line: str) -> Outcome:
        for step in session.history.moments[-1].latest_steps():
            played = any(isinstance(event, LinePlayed) and event.who for event in step.events)
            if step.number == self.number or (self.number is None and played):
                return Answered(tell_step(step))
        if self.number is None:
            raise Refusal("tactics.nothing_played")
        raise Refusal("history.not_in_effect", number=self.number)


def _order(targets: tuple[int, ...], order: Order, target: int = 0) -> GiveOrder:
    if order in ("guard", "target") and not target:
        raise Refusal("command.missing", verb=_ORDER.said.shown, what=_("target"))
    if target and order not in ("guard", "target"):
        raise Refusal("tactics.names_nobody")
    return GiveOrder(targets, order, target)


_AUTO, _ORDER = Word("auto", "hraj"), Word("order", "rozkaz")
_ALL = OneOf(N_("who"), {Word("all", "všichni", "všechny", "everybody"): _EVERYBODY})
ORDERS: dict[Word, Order] = {
    Word("fight", "bojuj", "boj"): "fight",
    Word("shoot", "střílej", "střelba"): "shoot",
    Word("hold", "stůj", "drž", "vyčkej"): "hold",
    Word("flee", "prchej", "uteč", "útěk"): "flee",
    Word("guard", "chraň", "braň", "kryj"): "guard",
    Word("target", "cíl"): "target",
    Word("none", "žádný", "volno"): "",
}


@frozen
class _Whom(Either):
    """`all`, or any creatures. A lone `on` or `off` is not the start of a name."""

    def read(self, scene: Scene, at: int) -> Match | None:
        return (
            None
            if at + 1 == len(scene.tokens) and ON_OFF.read(scene, at) and not _is_a_label(scene, at)
            else Either.read(self, scene, at)
        )

    def complain(self, scene: Scene, at: int) -> None:
        self.kinds[-1].complain(scene, at)

    @property
    def usage(self) -> str:
        return self.kinds[-1].usage


def _is_a_label(scene: Scene, at: int) -> bool:
    return any(fold(creature.label) == scene.word(at) for creature in scene.state.creatures.values())


TOPIC = Topic(
    N_("Playing turns"),
    25,
    (
        Verb(
            _AUTO,
            N_("Play the active creature's turn, or the turns of those named; “all” plays the fight out"),
            _auto,
            (
                Slot("who", _Whom(N_("who"), (_ALL, Creatures())), optional=True),
                Slot("on", ON_OFF, optional=True),
            ),
            example=N_("auto enemies"),
            sees_state=True,
            rolls=False,
            users="table",
        ),
        Verb(
            Word("plan", "plán"),
            N_("Say what “auto” would do, and why"),
            TellPlans,
            (ANY_TARGETS,),
            example=N_("plan enemies"),
            rolls=False,
        ),
        Verb(
            _ORDER,
            N_("Give a standing order for “auto” to follow"),
            _order,
            (
                TARGETS,
                Slot("order", OneOf(N_("standing order"), ORDERS)),
                Slot("target", Creatures(N_("target"), many=False), optional=True),
            ),
            example=N_("order enemies target Mira"),
            rolls=False,
        ),
        Verb(
            Word("morale", "bojovnost"),
            N_("Roll on morale: who fails it flees or surrenders when “auto” plays it"),
            RollMorale,
            (TARGETS,),
            example=N_("morale enemies"),
        ),
        Verb(
            Word("again", "opakuj"),
            N_("Repeat a creature's last attack or spell, with new dice"),
            Again,
            (ACTOR,),
            example=N_("again Vorok"),
        ),
        Verb(
            Word("working", "rozpis"),
            N_("Show the lines and rolls of the latest played turns, or of an entry"),
            TellWorking,
            (Slot("number", Number(N_("entry"), 1), optional=True),),
            rolls=False,
        ),
        Verb(
            Word("finish", "uzavři"),
            N_("End the fight, take the loot, share the experience and clear away the dead"),
            Finish,
            (Slot("carrier", Creatures(many=False), optional=True),),
            example=N_("finish Vorok"),
            rolls=False,
        ),
    ),
)
