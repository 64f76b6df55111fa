"""Reading a plain line, whole or half typed: its verb, its values in their order, and its keywords."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple, cast

from attrs import define, field

from app.commands.amounts import SIGNED, Several, order_of
from app.commands.creatures import FOE, FOES
from app.commands.grammar import (
    DICE,
    FORCE,
    Kind,
    Match,
    Offer,
    Option,
    Said,
    Scene,
    Slot,
    Token,
    Verb,
    quoted,
    tokenize,
)
from app.commands.kinds import OneOf, read_number
from app.commands.verb_table import verb_for, verbs_in
from app.text.language import _
from engine.core import limits
from engine.core.answers import Told
from engine.core.refusal import Refusal
from engine.core.spelling import fold, nearest
from engine.core.state import State
from engine.core.table import Command, Remarked

ARROWS = ("→", ">", "->")
"""One may follow the actor, to say that it is the actor and not the active creature's target."""
_LONGEST_VERB = 4

Offers = Callable[[], Iterable[Offer]]


class Opening(NamedTuple):
    """What could stand at a token of the line."""

    at: int
    offers: Offers


@define
class Reading:
    """How a line is understood. Exactly one of `order` and `refusal` is set."""

    line: str
    verb: Verb | None = None
    values: dict[str, Any] = field(factory=dict)
    said: list[Said] = field(factory=list)
    force: bool = False
    dice: tuple[Told | None, ...] | None = None
    order: object = None
    """An engine `Command`, or a `Request` to the session."""
    refusal: Refusal | None = None
    missing: Kind | None = None
    """What the line ends too soon for."""
    reached: int = 0
    openings: list[Opening] = field(factory=list)
    free_text: str = ""
    """What was taken as the GM's own words, for want of anything known."""
    is_a_sentence: bool = False
    """It was not typed as a plain line. `shown` is the plain line that it means."""
    alternatives: tuple["Reading", ...] = ()
    """If it is refused for having several readings, these."""

    @property
    def english(self) -> str:
        """The line in full, without its dice."""
        return " ".join(part.english for part in self.said)

    @property
    def bare_order(self) -> object:
        """Its order, without the remark that may be wrapped around it."""
        return self.order.command if isinstance(self.order, Remarked) else self.order

    @property
    def dice_said(self) -> list[str]:
        """The real rolls, as `read_told` takes them back."""
        return ["-" if told is None else "=" * told.announced + str(told.number) for told in self.dice or ()]

    def move(self) -> Command:
        """Its order, for a verb that wraps only a move in the game."""
        if not isinstance(self.order, Command):
            raise Refusal("secrecy.not_a_move", verb=self.said[0].shown)
        return self.order

    def closing(self, line: str) -> str:
        """Another line, ending with this one's `force` and dice."""
        words = [line, "force"] if self.force else [line]
        return " ".join(words if self.dice is None else [*words, "dice", *self.dice_said])

    @property
    def shown(self) -> str:
        return " ".join(part.shown for part in self.said)


LineReader = Callable[[str, State], Reading]


def read_told(text: str) -> Told | None:
    """One real roll: its sum, `=` and a total, or a dash that leaves it to the console."""
    if text in ("-", "−", "–"):
        return None
    announced = text.startswith("=")
    number = read_number(text.removeprefix("="), signed=announced and text[1:2] != "+")
    if number is None:
        raise Refusal("dice.not_a_roll", text=text)
    return Told(number, announced)


def keywords_of(verb: Verb) -> frozenset[str]:
    words = [FORCE, DICE] if verb.rolls else []
    for option in verb.options:
        words += [option.word] if option.word else option.kind.words if isinstance(option.kind, OneOf) else []
    signed = [SIGNED for option in verb.options if getattr(option.kind, "needs_sign", False)]
    return frozenset([*signed, *(spelling for word in words for spelling in word.folded)])


class _Attempt:
    """One way to read the line: with its actor named, or left out."""

    def __init__(self, scene: Scene, verb: Verb, at: int, read_inner: LineReader) -> None:
        self.scene, self.verb, self.at, self._read_inner = scene, verb, at, read_inner
        self._passed_over: Kind | None = None
        """An optional value that the next word may have been meant as."""
        self._doubtful = ""
        """A last word that was taken as a keyword, straight after free text."""
        self.reading = Reading(scene.line, verb, scene.values, [verb.word.said])

    def read(self, implied_actor: int = 0) -> Reading:
        reading, verb = self.reading, self.verb
        try:
            for slot in verb.slots:
                if slot.actor and implied_actor:
                    self._imply(slot, implied_actor)
                else:
                    self._slot(slot)
            if verb.wraps:
                self._inner()
            while not verb.wraps and self._option():
                pass
            reading.order = order_of(verb, self.scene.state, reading.values)
            if self._doubtful and isinstance(reading.order, Command):
                reading.order = Remarked(reading.order, "command.keyword_taken", {"text": self._doubtful})
        except Refusal as refusal:
            reading.refusal = refusal
        reading.reached = self.at
        return reading

    @property
    def _ended(self) -> bool:
        return self.at >= len(self.scene.tokens)

    def _open(self, offers: Offers) -> None:
        self.reading.openings.append(Opening(self.at, offers))

    def _offers(self, kind: Kind) -> Offers:
        """Worked out only if somebody looks, and then with the values that were known here."""
        scene = Scene(self.scene.line, self.scene.tokens, self.scene.state, values=dict(self.scene.values))
        return partial(kind.offers, scene)

    def _take(self, name: str, match: Match) -> None:
        self.reading.values[name] = match.value
        self.reading.said.append(match.said)
        if match.free_text:
            self.reading.free_text = self.scene.phrase(self.at, match.end)
        self.at, self._passed_over = match.end, None
        last = self.scene.tokens[-1]
        if (
            match.free_text
            and self.at == len(self.scene.tokens) - 1
            and last.word in FORCE.folded | DICE.folded
        ):
            self._doubtful = last.text

    def _imply(self, slot: Slot, who: int) -> None:
        value = (who,) if getattr(slot.kind, "many", False) else who
        self._take(slot.name, Match(value, self.at, Said(quoted(self.scene.state[who].label))))

    def _value(self, kind: Kind, optional: bool = False) -> Match | None:
        self._open(self._offers(kind))
        match = None if self._ended else kind.read(self.scene, self.at)
        if match or optional:
            return match
        if self._ended or self.scene.word(self.at) in self.scene.keywords:
            self.reading.missing = kind if self._ended else None
            raise Refusal("command.missing", verb=self.verb.word.said.shown, what=_(kind.label))
        kind.complain(self.scene, self.at)
        raise Refusal("command.unfit", text=self.scene.tokens[self.at].text, what=_(kind.label))

    def _slot(self, slot: Slot) -> None:
        match = self._value(slot.kind, slot.optional)
        self._passed_over = None if match else self._passed_over or slot.kind
        if match:
            self._take(slot.name, self._with_the_others(slot, match) if slot.listed else match)
            self.at += slot.actor and self.scene.word(self.at) in ARROWS

    def _with_the_others(self, slot: Slot, first: Match) -> Match:
        """The values that follow after commas."""
        matches = [first]
        while self.scene.word(matches[-1].end) == "," and matches[-1].end + 1 < len(self.scene.tokens):
            self.at = matches[-1].end + 1
            matches.append(cast(Match, self._value(slot.kind)))
        if len(matches) == 1:
            return first
        said = Said(
            ", ".join(m.said.english for m in matches),
            ", ".join(m.said.czech or m.said.english for m in matches),
        )
        return Match(
            Several(m.value for m in matches), matches[-1].end, said, any(m.free_text for m in matches)
        )

    def _depth(self) -> int:
        """How many more verbs that wrap follow each other here."""
        verbs = (verb_for(token.word) for token in self.scene.tokens[self.at :])
        return len(list(takewhile(lambda verb: verb and verb.wraps, verbs)))

    def _inner(self) -> None:
        scene, reading = self.scene, self.reading
        wrapper = verb_for(scene.word(self.at))
        if wrapper and wrapper.wraps and (wrapper.nests == self.verb.nests or self._depth() > 1):
            raise Refusal("command.unexpected", verb=self.verb.word.said.shown, text=wrapper.word.said.shown)
        inner = self._read_inner(
            "" if self._ended else scene.line[scene.tokens[self.at].start :], scene.state
        )
        reading.openings += [Opening(self.at + at, offers) for at, offers in inner.openings]
        reading.said += inner.said
        reading.force, reading.dice, reading.missing = inner.force, inner.dice, inner.missing
        if inner.refusal:
            raise inner.refusal
        reading.values["inner"] = inner

    def _option(self) -> bool:
        """Read one more option, `force` or `dice`, if the line has one."""
        unused = [option for option in self.verb.options if option.name not in self.reading.values]
        keywords = [option.word for option in unused if option.word] + (
            [FORCE, DICE] if self.verb.rolls else []
        )
        self._open(lambda: [Offer(word.said.shown, others=tuple(word.folded)) for word in keywords])
        for option in unused:
            if option.kind and not option.word:
                self._open(self._offers(option.kind))
        if self._ended:
            return False
        token = self.scene.tokens[self.at]
        if self.verb.rolls and token.word in FORCE.folded:
            self.reading.force = True
            self.reading.said.append(FORCE.said)
            self.at += 1
        elif self.verb.rolls and token.word in DICE.folded:
            self._dice()
        elif not any(map(self._try, sorted(self.verb.options, key=lambda option: option.word is None))):
            is_last = token is self.scene.tokens[-1]
            spellings = [word.said.shown for word in keywords if is_last or word is not FORCE]
            slip = nearest(token.text, spellings, closely=True)
            if self._passed_over and not slip:
                self._passed_over.complain(self.scene, self.at)
            verb, usage = self.verb.word.said.shown, self.verb.usage
            raise Refusal("command.unexpected", verb=verb, text=token.text, nearest=slip, usage=usage)
        return True

    def _try(self, option: Option) -> bool:
        token = self.scene.tokens[self.at]
        match: Match | None
        if option.word and token.word in option.word.folded:
            match = Match(option.value, self.at + 1, option.word.said)
            if option.kind:
                self.at += 1
                self.reading.said.append(option.word.said)
                match = self._value(option.kind)
        else:
            match = option.kind.read(self.scene, self.at) if option.kind and not option.word else None
        if match is None:
            return False
        if option.name in self.reading.values:
            raise Refusal("command.twice", text=token.text)
        self._take(option.name, match)
        return True

    def _dice(self) -> None:
        rolls = []
        for token in self.scene.tokens[self.at + 1 :]:
            if token.word in self.scene.keywords - FORCE.folded - DICE.folded:
                break
            self.at += 1
            if token.word in FORCE.folded:
                self.reading.force = True
                self.reading.said.append(FORCE.said)
            elif token.text != ",":
                rolls.append(read_told(token.text))
        self.at += 1
        self.reading.dice = tuple(rolls)


def _verb_offers(state: State) -> Iterable[Offer]:
    for verb in verbs_in(state.book):
        if not verb.needs or verb.needs in state.rules:
            yield Offer(verb.word.said.shown, _(verb.summary), tuple(verb.word.folded))


def leading_verb(tokens: Sequence[Token], state: State) -> tuple[Verb | None, int]:
    """The verb with which a line begins, and the number of its words."""
    for length in range(min(len(tokens), _LONGEST_VERB), 0, -1):
        if verb := verb_for(" ".join(token.word for token in tokens[:length]), state.book):
            return verb, length
    return None, 0


def read_plain(line: str, state: State, read_inner: LineReader, actor: int = 0) -> Reading:
    """`read_inner` reads the line that a verb wraps. `actor` stands for the active creature."""
    if len(line) > limits.LINE_LENGTH:
        return Reading(line, refusal=Refusal("command.too_long", limit=limits.LINE_LENGTH))
    tokens = tokenize(line)
    verbs = Opening(0, partial(_verb_offers, state))
    if not tokens:
        return Reading(line, refusal=Refusal("command.empty"), openings=[verbs])
    verb, length = leading_verb(tokens, state)
    if verb is None:
        spellings = [s for known in verbs_in(state.book) for s in (*known.word.said, *known.word.others)]
        meant = verb_for(fold(slip := nearest(tokens[0].text, spellings, closely=True)), state.book)
        slip = meant.word.said.shown if meant and slip in meant.word.said else slip
        refusal = Refusal("command.unknown", text=tokens[0].text, nearest=slip)
        return Reading(line, refusal=refusal, openings=[verbs])

    def attempt(implied_actor: int = 0) -> Reading:
        return _Attempt(Scene(line, tokens, state, keywords_of(verb)), verb, length, read_inner).read(
            implied_actor
        )

    readings = [attempt()]
    active = actor or state.active or (verb.stand_in(state) if verb.stand_in else 0)
    if (
        active
        and readings[0].refusal
        and any(slot.actor for slot in verb.slots)
        and not _is_refused_for_its_thing(readings[0])
    ):
        implied = attempt(active)
        if not _turns_on_itself(implied, active):
            readings.insert(0, implied)
    reading = max(readings, key=_promise)
    reading.openings = [verbs, *(opening for each in readings for opening in each.openings)]
    return reading


def _promise(reading: Reading) -> tuple[bool, int, bool]:
    """Of two readings that fail at the same word, the better is the one that knows what it wanted there."""
    stray = bool(reading.refusal and reading.refusal.code == "command.unexpected")
    return reading.refusal is None, reading.reached, not stray


def _turns_on_itself(reading: Reading, active: int) -> bool:
    """`attack Vorok` in Vorok's own turn is a line not yet finished."""
    foes = [
        reading.values.get(slot.name) for slot in (FOE, FOES) if reading.verb and slot in reading.verb.slots
    ]
    return any(named == active or (isinstance(named, tuple) and active in named) for named in foes)


def _is_refused_for_its_thing(reading: Reading) -> bool:
    """Whether its actor is clear, and what follows is ambiguous or is something that the actor lacks."""
    code = reading.refusal.code if reading.refusal else ""
    return code in ("command.ambiguous", "belongings.lacks") and reading.reached > 1
