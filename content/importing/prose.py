"""What a spell or an item does, read from the usual words of its description.

A sentence that does not plainly say one of these things is left to the GM.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from content.effect_lines.reading import time_text, vocabulary
from content.importing.words import COUNT, HP, MANA, number, plain
from engine.core.charts import Rulebook
from engine.core.dice import Dice
from engine.core.outcomes import Outcome
from engine.core.refusal import Refusal
from engine.core.spelling import fold, stems
from engine.magic.durations import read_duration
from engine.magic.effect_lines import figures_outcome

_DIE = r"\d{0,3}[kd](?:\d{1,3}|%)"
_SUM = rf"(?:\d{{1,4}} ?\+ ?)?{_DIE}(?: ?[+-] ?(?:{_DIE}|\d{{1,4}}))*"
AMOUNT = rf"(?<![\w+])(?:{_SUM}|\d{{1,4}} ?(?:-|az|to) ?\d{{1,4}}|{COUNT})(?!\w)"
_POINTS = rf"(?:{HP}|bod\w* (?:zraneni|zivot\w+)|zraneni|(?:points? of )?(?:\w+ )?damage)"
_NO_AMOUNT = (
    rf" ?(?:%|{MANA}|sah|s\b|kol|smen|hod|minut|dn[iy]|den|tvor|cil|urov|round|shift|hour|day|fathom|foot"
    r"|feet|creature|target|level)"
)
_HURTS = (
    r"\b(?:zran\w+|zranuj\w+|poran\w+|uber\w+|ubir\w+|odeber\w+|zpusob\w+|utrp\w+|ztrat\w+|ztrac\w+"
    r"|prijd\w+ o|popal\w+|spal\w+"
    r"|sezehn\w+|udel\w+|zasahn\w+|vysa[jv]\w+|deals?|dealing|does|takes?|loses?|hurts?|inflicts?|uder\w+|suffers?|burns?|wounds?|damage)\b"
)
_HEALS = (
    r"\b(?:(?:vy|za)?lec\w+|uzdrav\w+|(?:za|vy)hoj\w+|dopln\w+|(?:na)?vra[tc]\w+|obnov\w+|prida\w*|pripis\w+|heals?"
    r"|restores?|regains?|cures?)\b"
)
_LUCKY = (
    r"\b(?:pri uspe\w+|uspe(?:je|ji|sn\w+)|v pripade uspechu|odola\w*|uhn\w+|uskoc\w+|on a success\w*"
    r"|if \w+(?: \w+)? (?:saves|succeeds)|who (?:saves?|succeeds?)|successful)\b"
)
_UNLUCKY = r"\b(?:neuspe\w+|neodola\w*|neuhn\w+|fail\w*|unless)\b"
_HALF = r"\b(?:polovi\w+|pul\w*|half)\b"
_DOUBTFUL = (
    r"\b(?:(?:kazd\w+|za|v kazdem|kazdem|each|every|per) (?:dalsi |dalsim )?(?:kol[oe]|round|smenu"
    r"|urov\w+|level|stupen)"
    r"|krat|nasob\w+|times)\b|\d ?x ?(?:urov|level)"
)
"""An amount that grows with time or with a level is more than a line can say."""
_DENIED = (
    r"\b(?:imunn\w+|nepusobi|neucink\w+|nelze|nemuz\w+|nemoh\w+|nejsou|neni|chrani\w*|ochran[ia]|zabran\w+"
    r"|probud\w+|dokud|not|cannot|immune|never|protects?|wakes?|until)\b"
)
_CONDITIONAL = r"\b(?:pokud|jestlize|kdyz|kdyby|je-li|zda|jestli|if|when|whether)\b"
_OF_THE_CASTER = (
    r"\b(?:kouzelnik|sesilatel|carodej|mag|caster)(?: \w+){0,2} (?:ztrat|ztrac|utrp|prijd|loses|takes"
    r"|suffers)"
)
_PER_MANA = re.compile(
    r"\b(?:za|na|per|for) (?:(?:kazd\w+|each|every) )?(?:(?:vlozen"
    rf"|dals)\w+ )?(?:({COUNT}) )?(?:\w+(?:ych|[eyi]) )?{MANA}"
)
_AREA = re.compile(
    rf"\b(?:vse\w*|kazd\w+|every\w*|all)(?: \w+){{0,2}} (?:do|v okruhu|v polomeru"
    rf"|within) ({COUNT}) (?:sah|fathom)"
)
_TIME = re.compile(rf"\b(?:na|po|for)(?: dobu)? (?:({AMOUNT}) )?([a-z]+)")
_HARMS = {
    "K": (
        r"ohn\w+|ohen|plamen\w*|popal\w+|spal\w+|sezehn\w+|zar(?:em)?|mraz\w*|mrazi\w+|chlad\w*|led(?:em"
        r"|ov\w+)|fire|fiery|flames?|burns?|frost|cold|ic[ey]"
    ),
    "J": r"blesk\w*|elektr\w+|vyboj\w*|lightning",
    "H": r"jed(?:em|u|ovat\w+)?|kyselin\w+|poison\w*|acid",
}
_FROST = r"\b(?:mraz\w*|chlad\w*|led(?:em|ov\w+)|frost|cold|ic[ey])\b"
_NEGATED = r"\bne(?!prit|prat|mrtv|stvur|uspe|odol|uhn|vid|bo\b|j[vmb]|z\b|ed|ar|xt)[a-z]{2,}[aei]\b|\bnot\b"
_CONDITIONS = {
    "asleep": r"usn(?:e|ou)|usina\w*|uspi|uspa\w+|do (?:\w+ )?spanku|falls? asleep|to sleep|sleeps?",
    "immobile": (
        r"znehybn\w+|ztuhn\w+|strn(?:e|ou)|paralyz\w+|paralys\w+|zkamen\w+|ochrom\w+|(?:ne(?:muze"
        r"|mohou) se|se ne(?:muze|mohou)) (?:\w+ )?(?:po)?h(?:nout|ybat|ybovat)|cannot move|immobili\w+"
    ),
    "slowed": r"zpomal\w+|slow(?:s|ed)",
    "hasted": r"zrychl\w+|hast(?:ed|ens?)",
    "blinded": r"oslep\w+|slepot\w+|blind(?:s|ed)|goes blind",
    "prone": (
        r"(?:upadn\w+|spadn\w+|padn\w+|sraz\w+|poval\w+)(?: \w+){0,3} (?:na zem|k zemi)|poval(?:i|en\w*)"
        r"|knock\w+(?: \w+){0,2} (?:down|prone)|falls? (?:down|prone)"
    ),
    "invisible": (
        r"zneviditeln\w+|(?:je|bude|stane|stava)(?: se)?(?: \w+)? neviditeln\w+|(?:becomes?"
        r"|turns?) invisible"
    ),
    "knocked out": r"omrac\w+|stun(?:s|ned)|do bezvedomi|ztrati vedomi",
    "burning": r"vzplan\w+|zacne horet|catch\w* fire",
    "fleeing": r"utec\w+|utika\w*|prch\w+|na utek|flees?",
}
_UP = (
    r"zvys\w+|zved\w+|stoup\w+|vzrost\w+|vzrust\w+|zleps\w+|prida\w*|bonus\w*|ziska\w*|rises?|raises?"
    r"|increases?|gains?|improves?"
)
_DOWN = (
    r"sniz\w+|kles\w+|pokles\w+|zhors\w+|uber\w+|postih\w*|ztrat\w+|drops?|falls?|lowers?|reduces?"
    r"|decreases?|loses?|penalty"
)
_FIGURE_AMOUNT = re.compile(
    rf"(?:\b(?P<how>na|to|o|by) )?(?P<sign>[+-] ?)?(?<![\w])(?P<number>{COUNT}|jednu"
    r"|nulu)\b(?! ?[kd]\d|[kd]\d)(?P<percent> ?%)?"
)


class Finding(NamedTuple):
    outcome: Outcome
    words: str
    """Those that it was read from."""


class Prose(NamedTuple):
    findings: list[Finding]
    halves: bool
    """Luck halves it."""
    whole: bool
    """Every sentence had something that was read."""
    radius: int = 0


def amount_of(text: str) -> Dice:
    """Of what matched `AMOUNT`."""
    return Dice(bonus=number(text)) if re.fullmatch(COUNT, text) else Dice.parse(re.sub("az|to", "-", text))


def harm_in(text: str) -> str:
    """The one harm that the text speaks of, if there is just one."""
    found = [letter for letter, words in _HARMS.items() if re.search(rf"\b(?:{words})\b", plain(text))]
    return found[0] if len(found) == 1 else ""


def _time_in(sentence: str) -> str:
    for match in _TIME.finditer(sentence):
        with suppress(Refusal):
            amount = amount_of(match[1] or "1")
            return time_text(amount, read_duration(f"{amount} {match[2]}").unit)
    return ""


def _clause_at(sentence: str, at: int) -> str:
    return (
        re.split(r"[,;(]| ale | but ", sentence[:at])[-1] + re.split(r"[,;(]| ale | but ", sentence[at:])[0]
    )


def _is_for_the_lucky(sentence: str, at: int) -> bool:
    """By the words of its own clause, or else by the nearest before it."""
    for text in (_clause_at(sentence, at), sentence[:at]):
        if marks := list(re.finditer(rf"(?P<unlucky>{_UNLUCKY}|\bjinak\b|\botherwise\b)|{_LUCKY}", text)):
            return not marks[-1]["unlucky"]
    return False


def _amounts(sentence: str, follows_one: Outcome | None) -> Iterator[Outcome]:
    """Damage and healing. A bare number counts only with a word for hp, or after an amount of that kind."""
    per_mana = _PER_MANA.search(sentence)
    for match in re.finditer(AMOUNT, sentence):
        after, lucky = sentence[match.end() :], _is_for_the_lucky(sentence, match.start())
        verbs = [*re.finditer(rf"(?P<heal>{_HEALS})|{_HURTS}", sentence)]
        verbs = [
            verb
            for verb in verbs
            if verb["heal"] or not any(v["heal"] for v in verbs if v.end() <= verb.start())
        ]
        verb = next(
            (verb for verb in reversed(verbs) if verb.start() < match.start()), verbs[0] if verbs else None
        )
        is_counted = (
            re.match(rf" ?{_POINTS}", after) or re.search(r"[kd][\d%]", match[0]) or (lucky and follows_one)
        )
        if not is_counted or re.match(_NO_AMOUNT, after) or not (verb or (lucky and follows_one)):
            continue
        heals = bool(verb["heal"]) if verb else bool(follows_one and follows_one.do == "heal")
        follows_one = Outcome(
            do="heal" if heals else "damage",
            amount=amount_of(match[0]),
            harm="" if heals else harm_in(_clause_at(sentence, match.start())) or harm_in(sentence),
            frost=not heals and bool(re.search(_FROST, sentence)) and harm_in(sentence) == "K",
            per_mana=number(per_mana[1] or "1") if per_mana else 0,
            if_lucky=lucky,
        )
        yield follows_one


def _conditions(sentence: str) -> Iterator[Outcome]:
    for name, words in _CONDITIONS.items():
        if match := re.search(rf"\b(?:{words})\b", sentence):
            clause = _clause_at(sentence, match.start()).replace(match[0], "")
            if re.search(rf"{_HEALS}|\b(?:zbav|zrus|odstran|removes?|ends?)", clause.partition(" a ")[0]):
                yield Outcome(do="cure", conditions=(name,))
            elif not re.search(_DENIED, clause):
                lucky = _is_for_the_lucky(sentence, match.start())
                yield Outcome(do="condition", condition=name, lasts=_time_in(sentence), if_lucky=lucky)
    if push := re.search(
        rf"\b(?:odho[dz]\w+|odmrst\w+|odtlac\w+|push\w*|hurl\w*)\b.*?\b({COUNT}) (?:sah|fathom)", sentence
    ):
        yield Outcome(do="push", amount=Dice(bonus=number(push[1])))
    if re.search(r"\b(?:cil|obet|tvor|target|victim)(?: \w+){0,2} (?:zemre|umre|umira|dies)\b", sentence):
        yield Outcome(do="kill")


def figures_named(text: str, book: Rulebook) -> list[tuple[int, str]]:
    """Where each attribute, roll or thief's skill is named in any of its cases, and its key."""
    words, found = list(re.finditer(r"[^\W\d]+", text)), dict[int, tuple[int, str]]()
    forms = stems(" ".join(word[0] for word in words))
    for key, spellings in vocabulary(book).figures.items():
        for spelling in spellings:
            wanted = stems(spelling)
            for at in range(len(forms)):
                is_whole = len(spelling) > 3 or fold(words[at][0]) == fold(spelling) != "obr"
                if (
                    forms[at : at + len(wanted)] == wanted
                    and is_whole
                    and len(wanted) > found.get(at, (0, ""))[0]
                ):
                    found[at] = len(wanted), key
    return [(words[at].start(), key) for at, (_length, key) in sorted(found.items())]


def _figures(sentence: str, book: Rulebook) -> Iterator[Outcome]:
    """Each number goes with the figures of its part of the sentence: `+1 k útoku a obraně`."""
    sentence = re.split(r", (?:dokud|until)\b", sentence)[0]  # What ends it is the GM's to watch.
    if re.search(_NEGATED, sentence) or _PER_MANA.search(sentence):
        return
    mods, sets, waiting, last = dict[str, int](), dict[str, int](), list[str](), None
    way = re.search(rf"\b(?:(?P<up>{_UP})|{_DOWN})\b", sentence)
    for part in re.split(r",| a | i | and ", sentence):
        way = re.search(rf"\b(?:(?P<up>{_UP})|{_DOWN})\b", part) or way
        named = [key for _at, key in figures_named(part, book)]
        numbers = [
            match
            for match in _FIGURE_AMOUNT.finditer(part)
            if not re.match(rf"{_NO_AMOUNT}| ?{HP}| ?-", part[match.end() :]) and (match["sign"] or way)
        ]
        waiting += named
        last = numbers[0] if numbers and waiting else last if named and not numbers else None
        for key in waiting if last else ():
            assert last
            value = (
                {"jednu": 1, "nulu": 0}.get(last["number"])
                if not re.fullmatch(COUNT, last["number"])
                else number(last["number"])
            )
            is_down = last["sign"].startswith("-") if last["sign"] else not (way and way["up"])
            if last["how"] in ("na", "to") and not last["sign"]:
                sets |= {key: value or 0} if key in ("str", "dex", "con", "int", "cha") else {}
            elif bool(last["percent"]) == (key not in _POINT_FIGURES):
                mods[key] = -(value or 0) if is_down else value or 0
        waiting = [] if last else waiting
    if mods or sets:
        yield figures_outcome(mods, sets, _time_in(sentence))


_POINT_FIGURES = ("attack", "defence", "initiative", "mobility", "str", "dex", "con", "int", "cha")


def _is_plain(sentence: str) -> bool:
    """Whether it holds always, and for the target."""
    is_of_the_roll = re.search(f"{_LUCKY}|{_UNLUCKY}", sentence)
    hangs_on_something = re.search(_CONDITIONAL, sentence) and not is_of_the_roll
    return not (hangs_on_something or re.search(f"{_DOUBTFUL}|{_OF_THE_CASTER}", sentence))


def read_prose(text: str, book: Rulebook) -> Prose:
    findings, halves, whole = list[Finding](), False, True
    for written in filter(None, map(str.strip, re.split(r"(?<=[.!?])\s+(?=[^\Wa-z\d])", text))):
        sentence, found = plain(written), list[Outcome]()
        if _is_plain(sentence):
            earlier = next((each.outcome for each in findings if each.outcome.amount), None)
            with suppress(Refusal):
                found = [*_amounts(sentence, earlier), *_conditions(sentence), *_figures(sentence, book)]
        is_halved = bool(re.search(_HALF, sentence) and re.search(_LUCKY, sentence))
        halves, whole = halves or is_halved, whole and bool(found or is_halved)
        findings += [Finding(outcome, written) for outcome in found]
    area = _AREA.search(plain(" ".join(finding.words for finding in findings)))
    return Prose(findings, halves, whole, number(area[1]) if area else 0)
