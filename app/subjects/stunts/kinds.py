"""An effect line in a command, and naming the spell or thing that it is for."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from attrs import evolve, frozen

from app.commands.amounts import SIGNED
from app.commands.grammar import Kind, Match, Offer, Said, Scene, quoted
from app.commands.kinds import ATTRIBUTE, said_in_quotes
from app.commands.names import Named, as_digits, match_name, match_words
from app.text.glossary import row_name
from app.text.language import N_, _, either
from content.effect_lines.defining import as_meant_for
from content.effect_lines.reading import read_effect
from content.effect_lines.writing import write_effect
from engine.belongings.lots import find_gear
from engine.core.charts import Chart
from engine.core.limits import NAME_LENGTH
from engine.core.refusal import Refusal
from engine.core.spelling import nearest, printable
from engine.core.state import State
from engine.core.things import held_by, holders
from engine.creatures.supplies import Equipment
from engine.magic.powers import ALCHEMY, SPELLS, Item, Power, Spell
from engine.stunts.rows import STUNTS

_EXAMPLES = (
    ("dex 7 -/2k6", "obr 7 nic/2k6"),
    ("con 6 1-6/2-12", "odl 6 1-6/2-12"),
    ("dex 7 half/3k6 fire", "obr 7 polovina/3k6 oheň"),
    ("con 6 -/asleep 2 shifts", "odl 6 nic/spí 2 směny"),
)
_OUTCOMES = (("k6", ""), ("prone", "leží"), ("attack -2 3 rounds", "útok -2 3 kola"), ("heal k6", "léčí k6"))


@frozen
class Effect(Kind):
    """As much of the line as is an effect. A keyword of the verb may follow it."""

    label: str = N_("effect")
    with_roll: bool = True
    """Whether the examples that are offered have a saving roll."""

    def _ends(self, scene: Scene, at: int) -> list[int]:
        """Where it might end, the likeliest first. A last `+2` is the verb's modifier if it can be."""
        last = len(scene.tokens)
        ends = [last, *(end for end in range(last - 1, at, -1) if scene.word(end) in scene.keywords)]
        signed = [end - 1 for end in ends if SIGNED in scene.keywords and _is_signed(scene.word(end - 1))]
        return sorted({*ends, *signed} - {at}, key=lambda end: -(end + 1.5 if end in signed else end))

    def _text(self, scene: Scene, at: int, end: int) -> str:
        tokens = scene.tokens
        text = scene.line[tokens[at].start : tokens[end].start if end < len(tokens) else None]
        is_a_roll = at + 1 < end and any(scene.word(at) in word.folded for word in ATTRIBUTE.words)
        if is_a_roll and (digits := as_digits(tokens[at + 1].text)).isdigit() and tokens[at + 1].text != "+":
            return text.replace(f" {tokens[at + 1].text}", f" {digits}", 1)
        return text

    def read(self, scene: Scene, at: int) -> Match | None:
        book, refusals = scene.state.book, list[Refusal]()
        for end in self._ends(scene, at):
            try:
                line = read_effect(self._text(scene, at, end), book)
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                line = as_meant_for(subject.row, line) if (subject := scene.values.get("subject")) else line
                return Match(line, end, Said(write_effect(line, book), write_effect(line, book, czech=True)))
        if scene.word(at) in scene.keywords:
            return None
        raise next((each for each in reversed(refusals) if each.code != "effect.ends_early"), refusals[-1])

    def offers(self, scene: Scene) -> Iterable[Offer]:
        return [Offer(either(*example)) for example in (_EXAMPLES if self.with_roll else _OUTCOMES)]


def _is_signed(word: str) -> bool:
    return word[:1] in "+-" and word[1:].isdigit()


class Subject(NamedTuple):
    """What an effect can be given to. Its row may be new."""

    chart: Chart[Any]
    row: Power


Found = tuple[Named[Subject], int]


def new_spell(name: str) -> Subject:
    return Subject(SPELLS, Spell(name=name, cost_unknown=True))


def new_item(state: State, kind: str) -> Subject:
    """A plain thing keeps its names, weight and price."""
    plain = find_gear(state.book, kind)
    if not plain:
        return Subject(ALCHEMY, Item(name=kind, charges=0))
    item = Item(name=plain.name, cs=plain.cs, aliases=plain.aliases, weight=plain.weight, price=plain.price)
    return Subject(ALCHEMY, item)


def _subjects(state: State) -> Iterator[tuple[str, Subject]]:
    """Each spelling with what it names: first what is at the table, and then the rest of the book."""
    book = state.book
    for thing in (thing for holder in holders(state) for thing in held_by(state, holder)):
        plain = find_gear(book, thing.kind)
        if item := book[ALCHEMY].get(thing.kind):
            yield from ((name, Subject(ALCHEMY, item)) for name in (thing.name, thing.guise) if name)
        elif plain is None or isinstance(plain, Equipment):
            subject = new_item(state, thing.kind)
            yield from ((name, subject) for name in (*subject.row.spellings, thing.name, thing.guise) if name)
    for name in (name for creature in state.creatures.values() for name in creature.sheet.spells):
        if not book.find(SPELLS, name):
            yield name, new_spell(name)
    charts: tuple[Chart[Any], ...] = (SPELLS, STUNTS, ALCHEMY)
    for chart in charts:
        yield from ((name, Subject(chart, row)) for row in book[chart].values() for name in row.spellings)


@frozen
class SpellOrThing(Kind):
    """In quotes, a name that nothing has yet is that of a new thing."""

    label: str = N_("spell or thing")

    def _names(self, state: State) -> list[Named[Subject]]:
        first = dict(reversed(list(_subjects(state))))
        return [Named(name, subject, row_name(subject.row)) for name, subject in first.items()]

    def _at_the_table(self, scene: Scene, at: int, names: list[Named[Subject]]) -> Found | None:
        """A thing that somebody has, by words of its name in any case."""
        kinds = {thing.kind for holder in holders(scene.state) for thing in held_by(scene.state, holder)}
        held = [name for name in names if name.value.row.name in kinds]
        for end in range(at + 1, scene.run_end(at)):
            with suppress(Refusal):  # In `opasku síla 21` the second word is the effect's.
                if Effect().read(scene, end):
                    return match_words(evolve(scene, tokens=scene.tokens[:end]), at, held)
        return match_words(scene, at, held)

    def _before_an_effect(self, scene: Scene, at: int, names: list[Named[Subject]], longest: Found) -> Found:
        """In `opasek síla +4` the belt's name is one word, though it is an `opasek síly`."""
        for end in range(min(longest[1], len(scene.tokens) - 1), at, -1):
            with suppress(Refusal):
                Effect().read(scene, end)
                if shorter := match_name(evolve(scene, tokens=scene.tokens[:end]), at, names):
                    return (
                        shorter
                        if shorter[0].value == longest[0].value and longest[1] < len(scene.tokens)
                        else longest
                    )
        return longest

    def read(self, scene: Scene, at: int) -> Match | None:
        token, names = scene.tokens[at], self._names(scene.state)
        if match := match_name(scene, at, names, 0) or (
            None if token.quoted else match_name(scene, at, names) or self._at_the_table(scene, at, names)
        ):
            match = self._before_an_effect(scene, at, names, match)
            row = match[0].value.row
            return Match(
                match[0].value,
                match[1],
                Said(*(said_in_quotes(n).english for n in (row.name, row.cs or row.name))),
            )
        if token.quoted and (name := printable(token.text)[:NAME_LENGTH]):
            return Match(new_item(scene.state, name), at + 1, said_in_quotes(name))
        return None

    def offers(self, scene: Scene) -> Iterable[Offer]:
        return [
            Offer(quoted(shown))
            for shown in dict.fromkeys(name.shown for name in reversed(self._names(scene.state)))
        ]

    def complain(self, scene: Scene, at: int) -> None:
        text = scene.tokens[at].text
        near = nearest(text, (name.spelling for name in self._names(scene.state)), closely=True)
        raise Refusal("command.unfit", text=text, what=_(self.label), nearest=near)
