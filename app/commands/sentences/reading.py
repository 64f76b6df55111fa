"""Reading a sentence: every plain line that it could mean is tried, and the least far-fetched is taken."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import dropwhile, islice, pairwise, product
from typing import NamedTuple, Protocol

from attrs import evolve

from app.commands.creatures import Creatures
from app.commands.grammar import DICE, FORCE, Offer, Scene, Token, Verb, in_quotes, tokenize
from app.commands.kinds import Text, said_in_quotes
from app.commands.plain_lines import Opening, Reading, leading_verb
from app.commands.reasons import BECAUSE
from app.commands.sentences.mentions import Mention, mention_at
from app.commands.sentences.named_things import as_a_new_thing, name_in_a_thing
from app.commands.sentences.phrases import (
    Phrase,
    arrangements,
    as_typed,
    phrases_of,
    with_hexes,
    with_own_things,
    with_things_on_the_ground,
    without_outsiders,
)
from app.commands.sentences.refusing import in_typed_words, misses_somebody, unknown_verb
from app.commands.sentences.words import words
from app.commands.verb_table import is_built_in, verb_for
from engine.core.refusal import Refusal
from engine.core.spelling import fold
from engine.core.state import Creature, State
from engine.core.table import Command
from engine.core.things import kit_of
from engine.creatures import gear
from engine.tactics.checks import refusal_of
from engine.turns.moves import WAYS

MOST_TRIED = 200
_SIGNED = re.compile(r"([+-])(\d.*|[kd]\d.*)?")
_PERCENTAGE = re.compile(
    r"(?:(?P<before>\w+) (?:of )?)?(?P<number>\d+) ?(?:%|procent|percent)(?: (?P<after>\w+))?"
)
_CLOSING = FORCE.folded | DICE.folded | (BECAUSE.word.folded if BECAUSE.word else frozenset())


class PlainReader(Protocol):
    def __call__(self, line: str, state: State, *, actor: int = 0) -> Reading: ...


class Candidate(NamedTuple):
    cost: int
    line: str
    objects: tuple[str, ...] = ()
    """The creatures that follow a preposition, and so are not the ones who act."""
    named: tuple[tuple[str, ...], ...] = ()
    """For each mention of creatures after its verb, whom that may mean."""
    is_a_guess: bool = False


class Clause(NamedTuple):
    """A sentence, parted at its verb."""

    subjects: tuple[str, ...]
    """How a plain line names whom the words before the verb may mean. One empty text if there are none."""
    templates: list[str]
    rest: Sequence[Token]
    is_a_guess: bool = False
    """It has no verb, and may only name a condition that is known."""
    cost: int = 0


def _templates(state: State, tokens: Sequence[Token]) -> tuple[list[str], int]:
    """The plain lines that the first words may stand for, and how many words those are."""
    word = tokens[0].word
    verb, length = leading_verb(tokens, state)
    said = [template for each in words().verbs.all(word) for template in each]
    if not verb and not said and word.endswith("s"):
        verb, length = verb_for(word[:-1], state.book) or verb_for(word.removesuffix("es"), state.book), 1
    own = [f"{verb.name} @ *"] if verb and not verb.wraps else []
    is_a_row = verb and not is_built_in(verb.name)  # The GM's own stunt comes before our words.
    return [*own, *said] if is_a_row else [*said, *own], max(1, length)


def _is_a_verb(state: State, tokens: Sequence[Token], at: int) -> bool:
    """A preposition is none, though `z` and `u` are short for verbs."""
    return not words().prepositions.all(tokens[at].word) and bool(_templates(state, tokens[at:])[0])


def _subjects(state: State, line: str, tokens: Sequence[Token]) -> Iterator[Mention]:
    """The creatures with which it may begin."""
    has_a_preposition = bool(words().prepositions.all(tokens[0].word))
    start = int((has_a_preposition or tokens[0].word in words().idle) and len(tokens) > 2)
    if mention := mention_at(state, tokens, start):
        yield mention._replace(is_inflected=mention.is_inflected or has_a_preposition)
    for end in range(1, min(len(tokens), 4)) if not mention else ():
        try:
            match = Creatures().read(Scene(line, tokens[:end], state), 0)
        except Refusal:
            continue
        if match and match.end == end and len(tokens[0].text) > 1:
            yield Mention(end, (match.said.english,))


def _is_an_infinitive(word: str) -> bool:
    return word.endswith("t") and bool(words().verbs.all(word))


def _at_its_verb(state: State, tokens: Sequence[Token]) -> tuple[list[str], list[Token]] | None:
    """The plain lines of the first verb among the first few words, and the other words."""
    small = words().idle | words().joining
    said = [token for token in tokens if token.word not in small]
    if said[1:] and said[0].word in words().trying and _is_an_infinitive(said[1].word):
        tokens = [token for token in tokens if token is not said[0]]
    for at, token in enumerate(tokens[:4]):
        if token.word not in small and _is_a_verb(state, tokens, at):
            templates, length = _templates(state, tokens[at:])
            return templates, [*tokens[:at], *tokens[at + length :]]
    return None


def _clauses(state: State, line: str, tokens: Sequence[Token]) -> Iterator[Clause]:
    templates, length = _templates(state, tokens)
    yield Clause(("",), templates, tokens[length:])
    parted_by_a_word = [each for each in templates if re.search(r"@(?: [^*]|$)", each)]
    if parted_by_a_word and (actor := mention_at(state, tokens, length)) and not actor.is_inflected:
        yield Clause(actor.spellings, parted_by_a_word, tokens[actor.end :], cost=2)  # `okraď Pipin Lejba`
    mentions = list(_subjects(state, line, tokens))
    if not templates and not mentions and tokens[1:] and tokens[0].word in words().idle:
        yield from _clauses(state, line, tokens[1:])  # `dnes chybí Radovan`
    if not templates and not mentions and (last := _templates(state, tokens[-1:])[0]):
        yield Clause(("",), [each for each in last if "@" not in each], tokens[:-1])  # `an hour passes`
    for end, subjects, is_inflected in mentions:
        said = tokens[:end]
        rest = [each for t in tokens[end:] for each in (said if t.word in words().reflexive else [t])]
        parted = _at_its_verb(state, rest)
        if rest and (signed := _SIGNED.fullmatch(rest[0].word)):
            amount = [rest[0]._replace(text=rest[0].text[1:], start=rest[0].start + 1)] if signed[2] else []
            verbs = ["hurt @ *"] if signed[1] == "-" else ["xp: xp @ *", "heal @ *"]
            yield Clause(subjects, verbs, [*amount, *rest[1:]])
        elif parted and is_inflected:  # `Voroka napadne vlk`
            yield Clause(("",), parted[0], [*parted[1], *said])
        elif rest:
            yield from [Clause(subjects, *parted)] if parted else []
            yield Clause(subjects, ["set @ *"], rest, is_a_guess=True)


def _marks(state: State, clause: Clause, phrases: list[Phrase]) -> set[str]:
    """What picks among a word's lines: the units, and the marks that `words.toml` explains."""
    actor = _actor(state, clause.subjects[0]) if clause.subjects[0] else None
    marks = {phrase.unit for phrase in phrases if phrase.unit}
    marks |= {"actor"} if actor else set()
    marks |= {"ground"} if with_things_on_the_ground(state, phrases) else set()
    marks |= {"outsider"} if actor and actor.side != "party" else set()
    return marks | ({"creatures"} if phrases[1:] and all(phrase.names for phrase in phrases) else set())


def _fitting(templates: list[str], marks: set[str]) -> dict[str, bool]:
    """The lines that are for these marks, or else the usual ones; and whether each is only a guess."""
    parted = [template.rpartition(": ") for template in templates]
    marked = {line: False for mark, _colon, line in parted if mark in marks}
    return marked or {line: bool(mark) for mark, _colon, line in parted if mark in ("", "known")}


def _actor(state: State, subject: str) -> Creature | None:
    named = (c for c in state.creatures.values() if subject.strip('"') == c.label)
    return next(named, None) if subject else state.creatures.get(state.active)


def _launcher(state: State, subject: str, rest: str) -> str:
    """What `^` stands for: the actor's weapon that shoots, unless the rest says with what."""
    says_with_what = any("with" in each for word in rest.split() for each in words().prepositions.all(word))
    actor = None if says_with_what else _actor(state, subject)
    shooting = (weapon for weapon in (gear.weapons(state, actor) if actor else ()) if not weapon.length)
    return said_in_quotes(next((weapon.name for weapon in shooting), "-")).english


def _filled(state: State, template: str, subject: str, rest: str) -> str:
    template = template if subject else template.replace(" from @", "")
    parts: dict[str, Callable[[], str]] = {
        "@": lambda: subject,
        "*": lambda: rest,
        '"*"': lambda: in_quotes(rest),
        "^": partial(_launcher, state, subject, rest),
    }
    return " ".join(filter(None, (parts[word]() if word in parts else word for word in template.split())))


def _candidates(state: State, clause: Clause) -> Iterator[Candidate]:
    def verb_of(template: str) -> Verb | None:
        return leading_verb(tokenize(template.rpartition(": ")[2]), state)[0]

    templates = [template for template in clause.templates if verb_of(template)]
    if not templates or not (first := verb_of(templates[-1])):
        return
    marks = _marks(state, clause, phrases_of(state, clause.rest, first, templates[-1]))
    for rank, (template, is_a_guess) in enumerate(_fitting(templates, marks).items()):
        verb = verb_of(template)
        assert verb
        tokens = list(dropwhile(lambda token: token.word in ("se", "si"), clause.rest))
        phrases = phrases_of(state, tokens, verb, template)
        if verb.name in words().with_outsiders:
            phrases = without_outsiders(state, phrases, bool(clause.subjects[0]))
        if ("*" not in template and phrases) or not _units_fit(verb, phrases):
            continue
        picked_up = with_things_on_the_ground(state, phrases) if f"ground: {template}" in templates else []
        for subject, said in product(clause.subjects, picked_up or [phrases]):
            actor = _actor(state, subject or next((each.names[0] for each in phrases if each.names), ""))
            meant = said
            if actor and verb.name in words().own:
                meant = with_own_things(state, actor, verb, phrases)
            elif actor and verb.name in state.book[WAYS]:
                meant = with_hexes(state, actor, phrases)
            objects = tuple(
                name for each in meant if each.preposition for name in each.names if name != subject
            )
            named = () if _takes_text(verb) else tuple(each.names for each in meant if each.names)
            rests = [] if _takes_text(verb) else list(islice(arrangements(state, verb, meant), MOST_TRIED))
            rests += [(" ".join(map(as_typed, tokens)).replace(" ,", ","), 1)] if meant == phrases else []
            for rest, cost in rests:
                line = _filled(state, template, subject, rest)
                cost += 3 * rank + (verb.name in words().for_the_party and "all" in line.split())
                yield Candidate(cost + clause.cost, line, objects, named, clause.is_a_guess or is_a_guess)


def _takes_text(verb: Verb) -> bool:
    return any(isinstance(slot.kind, Text) for slot in verb.slots)


def _units_fit(verb: Verb, phrases: list[Phrase]) -> bool:
    """`give Vorok 3 hp` is no gift of three gold, and neither is `Vorok gets 3`."""
    if verb.name in ("give", "take", "discover") and any(
        "".join(phrase.words).isdigit() and not phrase.unit for phrase in phrases
    ):
        return False
    counted = {
        "hp": "hurt heal attack mend",
        "damage": "hurt attack",
        "xp": "xp parley",
        "mana": "cast use make assay add",
    }
    return all(verb.name in counted.get(phrase.unit, verb.name).split() for phrase in phrases)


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
    return " ".join(re.findall(r"[^\W\d]+|%", fold(text)))


def _is_as_said(reading: Reading, said: str, candidate: Candidate) -> bool:
    """The GM's own words are never put together from pieces. And `Vorok sings` is no label to be set."""
    return not reading.free_text or (
        not candidate.is_a_guess and _letters(reading.free_text.rpartition(",")[2]) in _letters(said)
    )


def _loses_a_creature(state: State, reading: Reading, candidate: Candidate) -> bool:
    """As `take Lira "Vorok" 10 gp` would, for a thing may have a name of its own."""
    labels = {creature.label for creature in state.creatures.values()}
    lists = [set(part.english.replace('"', "").split(", ")) for part in reading.said]
    read = set().union(*(names for names in lists if names <= labels))
    return not all(
        any(set(name.replace('"', "").split(", ")) & labels <= read for name in mention)
        for mention in candidate.named
    )


def _progress(refused: Reading) -> tuple[int, bool]:
    """How far a line got. `leze na římsu` lacks a distance, sooner than it has a wrong one."""
    return len(refused.said), bool(
        refused.missing and refused.verb and words().scenery.all(refused.verb.name)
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
            each
            for each in found
            if _is_as_said(each, said, candidate) and not _acts_though_an_object(each, candidate)
            if not _loses_a_creature(state, each, candidate)
        ]
        ranked += [((bool(each.free_text), candidate.cost), each) for each in found]
        failed += [reading] if reading.refusal and verb and verb.name != "set" else []
    best = [reading for rank, reading in ranked if rank == min(rank for rank, _reading in ranked)]
    best.sort(key=lambda reading: len(reading.english))
    distinct = [
        each for n, each in enumerate(best) if all(each.bare_order != other.bare_order for other in best[:n])
    ]
    allowed = [reading for reading in distinct if _is_allowed(state, reading)] if distinct[1:] else []
    return allowed or distinct, max(failed, key=_progress, default=None)


def _name_offers(state: State) -> list[Offer]:
    return [Offer(creature.label) for creature in state.creatures.values() if creature.present]


def _has_words_of_a_sentence(plain: Reading) -> bool:
    """Whether what was taken as the GM's own words has a unit, a discount, a count in words or an article."""
    known, free = words(), [] if BECAUSE.name in plain.values else fold(plain.free_text).split()
    is_prose = not plain.verb or plain.verb.wraps or _takes_text(plain.verb)
    return not is_prose and any(
        w in known.idle or w in known.numbers or known.units.all(w) or known.signs.all(w) for w in free
    )


def _without_its_closing(line: str, tokens: Sequence[Token]) -> tuple[Sequence[Token], str]:
    """The closing is `force`, the dice and a reason. After experience, `for` begins the reason."""
    for at, (before, token) in enumerate(pairwise(tokens), 1):
        if token.word in _CLOSING:
            return tokens[:at], " " + line[token.start :]
        if token.word in ("za", "for") and words().units.first(before.word) == "xp" and tokens[at + 1 :]:
            return tokens[:at], " because " + line[tokens[at + 1].start :]
    return tokens, ""


def _without_idioms(tokens: Sequence[Token]) -> list[Token]:
    found, at = list[Token](), 0
    while at < len(tokens):
        runs = (tuple(token.word for token in tokens[at:end]) for end in range(len(tokens), at, -1))
        idiom = next((run for run in runs if run in words().idioms), ())
        found += tokenize(" ".join(words().idioms[idiom])) if idiom else [tokens[at]]
        at += len(idiom) or 1
    return found


def _with_signed_percentages(tokens: Sequence[Token]) -> Sequence[Token]:
    """`slevou 10 %` and `10% slevou` are `-10%`."""
    for at in range(len(tokens)):
        for end in range(at + 2, min(at + 4, len(tokens)) + 1):
            said = _PERCENTAGE.fullmatch(" ".join(token.word for token in tokens[at:end]))
            if not said or (said["before"] and said["after"]):
                continue
            if sign := words().signs.first(said["before"] or said["after"] or ""):
                return [*tokens[:at], *tokenize(f"{sign}{said['number']}%"), *tokens[end:]]
    return tokens


def read_sentence(plain: Reading, state: State, read: PlainReader) -> Reading | None:
    """None if the plain reading stands. One that was accepted gives way only to one with no free text."""
    line, tokens = plain.line, tokenize(plain.line.rstrip(".!"))
    if not tokens or (plain.missing and not tokens[1:]):
        return None
    name = name_in_a_thing(plain, state)
    if not (plain.refusal or (name and name.may_be_a_sentence) or _has_words_of_a_sentence(plain)):
        return as_a_new_thing(plain, state, name, read)
    body, closing = _without_its_closing(line, tokens)
    if not (body := _without_idioms(_with_signed_percentages(body))):
        return None
    every = (each for clause in _clauses(state, line, body) for each in _candidates(state, clause))
    cheapest = {each.line: each for each in sorted(every, reverse=True)}
    candidates = [each._replace(line=each.line + closing) for each in sorted(cheapest.values())[:MOST_TRIED]]
    found, failed = _readings(state, line, candidates, read)
    if name:  # `dej Pipin lano pro Hromdala` is no gift of Pipin's.
        found = [each for each in found if each.said[:2] == plain.said[:2]]
    if not plain.refusal and (len(found) != 1 or found[0].free_text not in closing):
        return as_a_new_thing(plain, state, name, read)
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
    if failed and (not plain.verb or misses_somebody(plain, failed, state, tokens)):
        return evolve(in_typed_words(state, tokens, failed), line=line, openings=openings, is_a_sentence=True)
    return unknown_verb(plain, state, tokens)
