"""Writing an effect line, in the form that `read_effect` takes back."""

from collections.abc import Iterator

from attrs import evolve

from content.effect_lines.words import FIGURES, SAVES, UNITS, WORDS
from engine.characters.thief import SKILLS
from engine.core.charts import Rulebook
from engine.core.effects import CONDITIONS
from engine.core.outcomes import BOOSTED, HAMPERED, EffectLine, Outcome
from engine.creatures.vulnerability import HARMS
from engine.magic.durations import read_duration

_SAID = {
    "damage": ("amount", "lucky", "harm", "frost", "per_mana"),
    "heal": ("amount", "lucky", "per_mana"),
    "condition": ("condition", "lasts", "lucky_lasts", "mods", "sets"),
    "cure": ("conditions",),
    **dict.fromkeys(("push", "fall"), ("amount",)),
    **dict.fromkeys(("kill", "disarm", "talk"), ()),
}
"""The keys of each kind of outcome that a line can say."""


def can_say(line: EffectLine) -> bool:
    """Whether the line's words would leave nothing out."""

    def is_plain(outcome: Outcome) -> bool:
        said = {key: getattr(outcome, key) for key in (*_SAID.get(outcome.do, ()), "halved", "if_lucky")}
        has_own_name = (outcome.mods or outcome.sets) and outcome.condition not in (BOOSTED, HAMPERED)
        return outcome.do in _SAID and outcome == Outcome(do=outcome.do, **said) and not has_own_name

    halved = [outcome.halved for outcome in line.outcomes]
    return all(map(is_plain, line.outcomes)) and (all(halved) or not any(halved))


def time_in_words(text: str, czech: bool) -> str:
    """A time that a row stores, such as `1-3 shifts`, with its unit in the right language and form."""
    amount, unit = read_duration(text)
    written, most, (english, *forms) = text.rpartition(" ")[0], amount.span[1], UNITS[unit]
    if czech:
        return f"{written} {forms[2 if 'k' in written else (most > 1) + (most > 4)]}"
    return f"{written} {english}{'s' if most > 1 else ''}"


class _Writer:
    def __init__(self, line: EffectLine, book: Rulebook, czech: bool) -> None:
        self.line, self.book, self.czech = line, book, czech

    def word(self, key: str) -> str:
        return WORDS[key][self.czech]

    def harm(self, letter: str) -> str:
        names = row.aliases if (row := self.book[HARMS].get(letter)) else ()
        return names[self.czech] if len(names) > 1 else letter

    def condition(self, name: str) -> str:
        row = self.book.find(CONDITIONS, name)
        return ((self.czech and row.cs) or row.name) if row else f'"{name}"'

    def figure(self, key: str) -> str:
        skill = self.book[SKILLS].get(key)
        return FIGURES[key][self.czech] if key in FIGURES else (self.czech and skill and skill.cs) or key

    def mana(self, amount: int) -> str:
        czech = "mag" if amount == 1 else "magy" if 1 < amount < 5 else "magů"
        return f"{amount} {czech if self.czech else 'mana'}"

    def joined(self, parts: Iterator[str] | list[str]) -> str:
        return f" {self.word('and')} ".join(parts)

    def _words(self, outcome: Outcome) -> Iterator[str]:
        if outcome.do == "cure":
            yield self.joined([f"{self.word('cure')} {self.condition(name)}" for name in outcome.conditions])
        elif outcome.mods or outcome.sets:
            changes = [f"{self.figure(key)} {by:+}" for key, by in outcome.mods.items()]
            yield self.joined([*changes, *(f"{self.figure(key)} = {to}" for key, to in outcome.sets.items())])
        elif outcome.do == "condition":
            yield self.condition(outcome.condition)
        elif outcome.do != "damage":
            yield self.word(outcome.do)
        if outcome.amount:
            yield str(outcome.amount)
        if outcome.do == "damage" and (harm := outcome.harm or self.line.harm):
            yield self.word("frost") if outcome.frost else self.harm(harm)
        if outcome.per_mana:
            yield f"{self.word('per')} {self.mana(outcome.per_mana)}"
        if outcome.lasts:
            yield time_in_words(outcome.lasts, self.czech)

    def side(self, outcomes: list[Outcome]) -> str:
        return self.joined([" ".join(self._words(outcome)) for outcome in outcomes])

    def lucky(self) -> list[Outcome]:
        """What falls on one who makes the roll."""
        return [
            evolve(o, amount=o.lucky or o.amount, lasts=o.lucky_lasts or o.lasts)
            for o in self.line.outcomes
            if o.reaches_the_lucky
        ]

    def unlucky(self) -> list[Outcome]:
        return [outcome for outcome in self.line.outcomes if not outcome.if_lucky]

    @property
    def halves(self) -> bool:
        return self.line.halves or any(outcome.halved for outcome in self.line.outcomes)

    def body(self) -> str:
        line, nothing = self.line, self.word("nothing")
        if not line.trap:
            return self.side(self.unlucky())
        roll = f"{'+'.join(SAVES[save][self.czech] for save in line.trap)} ~ {line.danger}"
        lucky = self.word("half") if self.halves else self.side(self.lucky())
        lucky = " ".join(filter(None, ("!" if line.rebounds else "", lucky)))
        if not line.outcomes:
            return f"{roll} ~ {lucky}" if lucky else roll
        return f"{roll} ~ {lucky or nothing}/{self.side(self.unlucky()) or nothing}"

    def tail(self) -> Iterator[str]:
        line = self.line
        if line.harm and not any(o.do == "damage" and not o.harm for o in line.outcomes):
            yield f"{self.word('by')} {self.harm(line.harm)}"
        if line.cone:
            yield self.word("cone")
        if line.radius:
            yield f"{self.word('radius')} {line.radius}"
        if line.range is not None:
            yield f"{self.word('range')} {line.range}"
        if line.mana is not None:
            yield self.mana(line.mana)
        if line.charges is not None:
            yield f"{line.charges} {self.word('charges')}"
        if line.level:
            yield f"{self.word('level')} {line.level}"


def write_effect(line: EffectLine, book: Rulebook, czech: bool = False) -> str:
    """Empty if it does nothing, or if a line cannot say it."""
    if not can_say(line) or not (line.outcomes or line.trap):
        return ""
    writer = _Writer(line, book, czech)
    return ", ".join([writer.body(), *writer.tail()])


def write_sides(line: EffectLine, book: Rulebook, czech: bool = False) -> tuple[str, str]:
    """What falls on the lucky, and what on the others. Either may be empty."""
    writer = _Writer(line, book, czech)
    return writer.word("half") if writer.halves else writer.side(writer.lucky()), writer.side(
        writer.unlucky()
    )
