"""Reading a sentence: every plain line that it could mean is tried, and the least far-fetched is taken."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import dropwhile, islice
from typing import NamedTuple, Protocol

from attrs import evolve

from app.commands.creatures import Creatures
from app.commands.grammar import DICE, FORCE, Offer, Scene, Token, Verb, tokenize
from app.commands.kinds import Text, said_in_quotes
from app.commands.plain_lines import Opening, Reading, leading_verb
from app.commands.reasons import BECAUSE
from app.commands.sentences.mentions import mention_at
from app.commands.sentences.phrases import Phrase, arrangements, as_typed, phrases_of
from app.commands.sentences.words import words
from app.commands.verb_table import verb_for
from engine.core.refusal import Refusal
from engine.core.spelling import fold
from engine.core.state import Creature, State
from engine.core.table import Command, Remarked
from engine.core.things import kit_of
from engine.creatures import gear
from engine.tactics.checks import refusal_of

MOST_TRIED = 200
_SIGNED = re.compile(r"([+-])(\d.*|[kd]\d.*)?")
_CLOSING = FORCE.folded | DICE.folded | (BECAUSE.word.folded if BECAUSE.word else frozenset())
_NOISE = {"door": ("dvere", "door"), "stand": ("up",), "give": ("up",), "cast": ("kouzlo", "spell")}
"""By verb, the words that a sentence has and its plain line does not."""


class PlainReader(Protocol):
    def __call__(self, line: str, state: State, *, actor: int = 0) -> Reading: ...


class Candidate(NamedTuple):
    cost: int
    line: str
    objects: tuple[str, ...] = ()
    """The creatures that follow a preposition, and so are not the ones who act."""


class Clause(NamedTuple):
    """A sentence, parted at its verb."""

    subjects: tuple[str, ...]
    """How a plain line names whom the words before the verb may mean. One empty text if there are none."""
    templates: list[str]
    rest: Sequence[Token]


def _templates(state: State, tokens: Sequence[Token]) -> tuple[list[str], int]:
    """The plain lines that the first words may stand for, and how many words those are."""
    word = tokens[0].word
    verb, length = leading_verb(tokens, state)
    said = [template for each in words().verbs.all(word) for template in each]
    if not verb and not said and word.endswith("s"):
        verb, length = verb_for(word[:-1], state.book) or verb_for(word.removesuffix("es"), state.book), 1
    return [*said, *([f"{verb.name} @ *"] if verb and not verb.wraps else [])], max(1, length)


def _is_a_verb(state: State, tokens: Sequence[Token], at: int) -> bool:
    """A preposition is none, though `z` and `u` are short for verbs."""
    return not words().prepositions.all(tokens[at].word) and bool(_templates(state, tokens[at:])[0])


def _subjects(state: State, line: str, tokens: Sequence[Token]) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Where the creatures with which it begins may end, and whom they may mean."""
    start = int(tokens[0].word in words().idle and len(tokens) > 2)
    if mention := mention_at(state, tokens, start):
        yield mention
    for end in range(1, min(len(tokens), 4)) if not mention else ():
        try:
            match = Creatures().read(Scene(line, tokens[:end], state), 0)
        except Refusal:
            continue
        if match and match.end == end and len(tokens[0].text) > 1:
            yield end, (match.said.english,)


def _clauses(state: State, line: str, tokens: Sequence[Token]) -> Iterator[Clause]:
    templates, length = _templates(state, tokens)
    yield Clause(("",), templates, tokens[length:])
    for end, subjects in _subjects(state, line, tokens):
        rest = tokens[end:]
        if rest and (signed := _SIGNED.fullmatch(rest[0].word)):
            amount = [rest[0]._replace(text=rest[0].text[1:], start=rest[0].start + 1)] if signed[2] else []
            verbs = ["hurt @ *"] if signed[1] == "-" else ["xp: xp @ *", "heal @ *"]
            yield Clause(subjects, verbs, [*amount, *rest[1:]])
        elif rest:
            is_small = words().idle | words().joining
            verbs_at = (
                n
                for n, token in enumerate(rest[:4])
                if token.word not in is_small and _is_a_verb(state, rest, n)
            )
            if (at := next(verbs_at, None)) is not None:
                templates, length = _templates(state, rest[at:])
                yield Clause(subjects, templates, [*rest[:at], *rest[at + length :]])
            yield Clause(subjects, ["set @ *"], rest)


def _fitting(templates: list[str], phrases: list[Phrase]) -> list[str]:
    """A unit picks the lines that are for it."""
    parted = [template.rpartition(": ") for template in templates]
    by_unit = [line for unit, _colon, line in parted if any(phrase.unit == unit != "" for phrase in phrases)]
    return by_unit or [line for unit, _colon, line in parted if not unit]


def _launcher(state: State, subject: str) -> str:
    """What `^` stands for: the actor's weapon that shoots."""
    named = (c for c in state.creatures.values() if subject.strip('"') == c.label)
    actor = next(named, None) if subject else state.creatures.get(state.active)
    shooting = (weapon for weapon in (gear.weapons(state, actor) if actor else ()) if not weapon.length)
    return said_in_quotes(next((weapon.name for weapon in shooting), "-")).english


def _filled(state: State, template: str, subject: str, rest: str) -> str:
    template = template if subject else template.replace(" from @", "")
    parts: dict[str, Callable[[], str]] = {
        "@": lambda: subject,
        "*": lambda: rest,
        "^": partial(_launcher, state, subject),
    }
    return " ".join(filter(None, (parts[word]() if word in parts else word for word in template.split())))


def _candidates(state: State, clause: Clause) -> Iterator[Candidate]:
    def verb_of(template: str) -> Verb | None:
        return leading_verb(tokenize(template.rpartition(": ")[2]), state)[0]

    templates = [template for template in clause.templates if verb_of(template)]
    if not templates or not (first := verb_of(templates[-1])):
        return
    for rank, template in enumerate(
        dict.fromkeys(_fitting(templates, phrases_of(state, clause.rest, first)))
    ):
        verb = verb_of(template)
        assert verb
        tokens = [token for token in clause.rest if token.word not in _NOISE.get(verb.name, ())]
        tokens = list(dropwhile(lambda token: token.word in ("se", "si"), tokens))
        phrases = phrases_of(state, tokens, verb)
        if ("*" not in template and phrases) or not _units_fit(verb, phrases):
            continue
        rests = [] if _takes_text(verb) else list(islice(arrangements(state, verb, phrases), MOST_TRIED))
        objects = tuple(name for phrase in phrases if phrase.preposition for name in phrase.names)
        for subject in clause.subjects:
            for rest, cost in (*rests, (" ".join(map(as_typed, tokens)).replace(" ,", ","), 1)):
                yield Candidate(cost + 3 * rank, _filled(state, template, subject, rest), objects)


def _takes_text(verb: Verb) -> bool:
    return any(isinstance(slot.kind, Text) for slot in verb.slots)


def _units_fit(verb: Verb, phrases: list[Phrase]) -> bool:
    """`give Vorok 3 hp` is no gift of three gold."""
    counted = {"hp": "hurt heal attack mend", "damage": "hurt attack", "xp": "xp parley"}
    return all(verb.name in counted.get(phrase.unit, verb.name).split() for phrase in phrases)


def _order(reading: Reading) -> object:
    return reading.order.command if isinstance(reading.order, Remarked) else reading.order


def _is_allowed(state: State, reading: Reading) -> bool:
    return not isinstance(reading.order, Command) or not refusal_of(state, reading.order)


def _acts_though_an_object(reading: Reading, candidate: Candidate) -> bool:
    verb = reading.verb
    return bool(verb and verb.slots and verb.slots[0].actor and reading.said[1:]) and any(
        reading.said[1].english.replace('"', "") == name.replace('"', "") for name in candidate.objects
    )


def _owns_it(creature: Creature, reading: Reading) -> bool:
    return any(kit_of(creature).count(getattr(value, "name", "")) for value in reading.values.values())


def _by_whoever_can(state: State, line: str, read: PlainReader) -> list[Reading]:
    """With nobody named and nobody's turn, the line as done by each of the party who could do it."""
    party = (c for c in state.creatures.values() if c.side == "party" and c.fighting and not c.hidden)
    tried = ((creature, read(line, state, actor=creature.id)) for creature in party)
    able = [
        (c, each) for c, each in tried if not (each.refusal or each.free_text) and _is_allowed(state, each)
    ]
    return [each for c, each in able if _owns_it(c, each)] or [each for _c, each in able]


def _letters(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d]+", fold(text)))


def _is_as_said(reading: Reading, said: str) -> bool:
    """The GM's own words are never put together from pieces. And `Vorok sings` is no label to be set."""
    is_a_label = reading.verb and reading.verb.name == "set"
    return not reading.free_text or (
        not is_a_label and _letters(reading.free_text.rpartition(",")[2]) in _letters(said)
    )


def _readings(
    state: State, said: str, candidates: list[Candidate], read: PlainReader
) -> tuple[list[Reading], Reading | None]:
    """The best of those that can be read, and the refused one that got furthest."""
    ranked: list[tuple[tuple[bool, int], Reading]] = []
    failed: list[Reading] = []
    for candidate in candidates:
        if any(rank < (False, candidate.cost) for rank, _reading in ranked):
            break
        reading = read(candidate.line, state)
        found, verb = [] if reading.refusal else [reading], reading.verb
        if (
            reading.refusal
            and verb
            and verb.slots[:1]
            and verb.slots[0].actor
            and reading.reached == 1
            and not state.active
        ):
            found = _by_whoever_can(state, candidate.line, read)
        found = [
            each for each in found if _is_as_said(each, said) and not _acts_though_an_object(each, candidate)
        ]
        ranked += [((bool(each.free_text), candidate.cost), each) for each in found]
        failed += [reading] if reading.refusal and verb and verb.name != "set" else []
    best = [reading for rank, reading in ranked if rank == min(rank for rank, _reading in ranked)]
    best.sort(key=lambda reading: len(reading.english))
    distinct = [
        each for n, each in enumerate(best) if all(_order(each) != _order(other) for other in best[:n])
    ]
    allowed = [reading for reading in distinct if _is_allowed(state, reading)] if distinct[1:] else []
    return allowed or distinct, max(failed, key=lambda reading: len(reading.said), default=None)


def _unknown_verb(plain: Reading, state: State, tokens: Sequence[Token], read: PlainReader) -> Reading | None:
    """In `Vorok sings`, the word at fault is the second."""
    mention = None if plain.verb else mention_at(state, tokens, 0)
    if not mention or mention.end == len(tokens):
        return None
    verb = read(tokens[mention.end].text, state)
    return None if verb.verb else evolve(plain, refusal=verb.refusal)


def _name_offers(state: State) -> list[Offer]:
    return [Offer(creature.label) for creature in state.creatures.values() if creature.present]


def read_sentence(plain: Reading, state: State, read: PlainReader) -> Reading | None:
    """None if the plain reading stands. One that was accepted gives way only to one with no free text."""
    line, tokens = plain.line, tokenize(plain.line.rstrip(".!"))
    if not tokens or (plain.verb and not plain.refusal and (plain.verb.wraps or _takes_text(plain.verb))):
        return None
    end = next((n for n, token in enumerate(tokens) if n and token.word in _CLOSING), len(tokens))
    closing = " " + line[tokens[end].start :] if end < len(tokens) else ""
    every = (each for clause in _clauses(state, line, tokens[:end]) for each in _candidates(state, clause))
    cheapest = {each.line: each for each in sorted(every, reverse=True)}
    candidates = [each._replace(line=each.line + closing) for each in sorted(cheapest.values())[:MOST_TRIED]]
    found, failed = _readings(state, line, candidates, read)
    if not plain.refusal and (len(found) != 1 or found[0].free_text):
        return None
    openings = [
        *plain.openings,
        *(
            Opening(at, partial(_name_offers, state))
            for at in (len(tokens) - 1, len(tokens))
            if at and not plain.verb
        ),
    ]
    if len(found) == 1:
        return evolve(found[0], line=line, openings=openings, is_a_sentence=True)
    if found:
        refusal = Refusal("command.two_readings", matches=" | ".join(reading.shown for reading in found))
        return evolve(plain, order=None, missing=None, refusal=refusal, alternatives=tuple(found))
    if failed and not plain.verb:
        return evolve(failed, line=line, openings=openings, is_a_sentence=True)
    return _unknown_verb(plain, state, tokens, read)
