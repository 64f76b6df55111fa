"""Finding the labels in a line. Copying from a web page loses line breaks, so one may stand anywhere."""

import re
from typing import NamedTuple

from content.importing.labels import (
    FIGHTING,
    LISTS,
    OF_A_SPELL,
    OTHER,
    Label,
    exact_label,
    is_among,
    label_of,
)
from content.importing.words import HP, MANA, NUMBER, RATE, plain, without_brackets

WORDY = frozenset(("vulnerability", "treasure", "alignment", "race", "class", OTHER))
"""Their values are words, so they need neither a colon nor a figure."""
PROSE = LISTS | OF_A_SPELL | {"notes", "dog", "name", "habits"}
"""Their values may hold any word."""

_TOKEN = re.compile(r"[^\W\d_]+\.?|\d+")
_COLON = re.compile(r"(?: ?\([^\W\d]{2,5}\))? ?[:=]")
_DASH = re.compile(r" - (?!.*(?:^| )-(?: |$))")
_FIGURE = re.compile(r" ?[(+-]{0,3} ?(?:\d|[kd]\d)")
_SIZE = re.compile(r" (A0|[A-E])\b")
_BARE = re.compile(r" ?($|-|viz\b|pouze\b|(?:ano|ne|yes|no)$|[a-e]0?$)")
_NAMED_FIGURE = re.compile(r"(?: [^\W\d_]+){1,2} \d{1,2}(?![\w.])")
_LEADING = re.compile(
    rf"(?:(?P<hp>{NUMBER}(?:(?:, \d{{1,3}}){{1,20}}(?= a| nebo| or))?"
    rf"(?: ?(?:-|/|az|a|and|nebo|or) ?\d{{1,6}})?) ?{HP}"
    rf"|(?P<mana>{NUMBER}) ?{MANA}"
    rf"|(?P<xp>{NUMBER}) ?(?:xp|zk|zkusenosti)\b\.?|(?P<viability>\d[\d/+]{{0,5}}) zvt\b\.?"
    r"|(?P<attack>\d[\d/+-]{0,7}) uc(?=[,;]|$)|(?P<defence>\d{1,2}) oc(?=[,;]|$)"
    r"|(?P<level>\d{1,2})\. ?(?:uroven|urovne|ur\b\.?))(?! ?[:=]| ?[(+-]?\d)"
)
"""A value that stands before its label."""
_AFTER_A_NAME = re.compile(
    rf"(?:(?: \d{{1,2}})?(?::| -))? (?:(?P<hp>{NUMBER} ?(?!zt){HP}.)"
    r"|(?P<label>[a-z.]{2,15}(?: cislo)?):? ?\(?\d)"
)
_SEPARATORS = ",;|•·"


class Found(NamedTuple):
    start: int
    end: int
    label: Label
    """With no key, if it only holds a known label."""
    firm: bool
    """It has a colon."""
    value: str = ""
    """One that stands before the label."""


class _Line:
    def __init__(self, text: str) -> None:
        self.text, self.outside = text, without_brackets(text)
        self.plain = plain(self.outside)
        self.tokens = list(_TOKEN.finditer(self.outside))
        self.found: list[Found] = []
        self.keys: set[str] = set()

    def _mark_before(self, start: int) -> str:
        return self.text[max(0, start - 2) : start].rstrip()[-1:]

    def _opens_value(self, start: int) -> bool:
        """Whether the label before this place has no value yet."""
        last = self.found[-1] if self.found else None
        return bool(
            last and not last.value and start - last.end <= 1 and not self.text[last.end : start].strip()
        )

    def _is_in_a_value(self, number: int, label: Label) -> bool:
        """Whether a label with no colon would here be only a word of the value before it."""
        start, last = self.tokens[number].start(), self.found[-1] if self.found else None
        mark = self._mark_before(start)
        if mark and (
            mark in "+×*" or (mark.isalpha() and is_among("prepositions", self.tokens[number - 1][0]))
        ):
            return True
        if not last or last.label.key == "attributes":
            return False
        if self._opens_value(start):
            return last.label.key != OTHER or label.key not in ("viability", "hp")
        if last.label.key == OTHER and self.text[last.start].isupper() and self.text[start].islower():
            return last.firm  # `Dech: dosah 20, útok 8`
        if last.label.key == "name":
            return False
        return last.label.key in PROSE and (last.label.key in ("notes", "trap") or mark not in _SEPARATORS)

    def _needs_no_colon(self, label: Label, written: str, start: int, end: int) -> bool:
        text, opens = self.text, start == 0
        if label.key in ("name", "notes", "formula"):
            names = plain(written) in ("jmeno", "nazev", "name") and text[end + 1 : end + 2].isupper()
            return opens and (names if label.key == "name" else end == len(text))
        if label.key in (*LISTS, "coins") and not opens:
            return False
        if (_SIZE if label.key == "size" else _FIGURE).match(text, end):
            return True
        if opens and _BARE.match(text, end) and label.key != "weapon":
            return not (label.meant and end == len(text))
        if (
            label.key == "attack"
            and len(written) < 4
            and written.isupper()
            and _NAMED_FIGURE.match(text, end)
        ):
            return True
        longer = re.match(r"(?: [^\W\d_]+){1,3}:", text[end : end + 60])
        if not exact_label(written) or is_among("names", written) or text[end : end + 1] != " ":
            return False
        if longer and not any(map(exact_label, longer[0].split())):
            return False
        if label.key in OF_A_SPELL and self.found and self._mark_before(start) in _SEPARATORS:
            return True
        if opens and label.key in (LISTS | OF_A_SPELL) - {"weapon"}:
            return text[end + 1 : end + 2].islower() and not text.endswith(".")
        is_long = len(written) > 5 or label.key in ("race", "class")
        return label.key in WORDY and is_long and (not text.endswith(".") or bool(self.found))

    def _continues(self, label: Label, start: int) -> bool:
        """As in `ÚČ: 3 útoky: 4, 4, 6`, or in `Žvt/ÚČ: 2` with too few values."""
        if re.fullmatch(r"[^\W\d]/", self.text[max(0, start - 2) : start]):
            return True
        in_attack = label.key == "attack" and bool(self.found) and self.found[-1].label.key == "attack"
        return (
            in_attack
            and self.text[start].islower()
            and self._mark_before(start).isdigit()
            and self.plain.startswith(("utoky", "attacks"), start)
        )

    def _ends_a_name(self, label: Label, number: int, end: int) -> bool:
        """As in `Horský obr: Žvt 8`."""
        is_first = not self.found or {"attack", "defence"} <= self.keys
        if not is_first or label.key in (*FIGHTING, *OF_A_SPELL, "attributes", "notes"):
            return False
        match = _AFTER_A_NAME.match(self.plain, end)
        if not match or match["hp"]:
            return bool(match) and (label.key != OTHER or number > 0)
        following = exact_label(self.text[match.start("label") : match.end("label")])
        keys = FIGHTING if number or is_among("names", self.tokens[number][0]) else ("viability", "hp")
        return following is not None and following.key in keys

    def _label_at(self, number: int) -> Found | None:
        """The longest label that begins with this word. Most is forgiven at a line's start."""
        start = self.tokens[number].start()
        if self.found and self.found[-1].label.key == "habits":  # They take the rest of the line.
            return None
        for word in reversed(self.tokens[number : number + 4]):
            written, end = self.outside[start : word.end()], word.end()
            if len(written) > 40 or re.search(r"[^\w ./]|[\d_]", written):
                continue
            colon = _COLON.match(self.text, end) or (_DASH.match(self.outside, end) if not start else None)
            label = label_of(written) if not start or (colon and len(written) > 7) else exact_label(written)
            if label and (self._continues(label, start) or self._ends_a_name(label, number, end)):
                return None
            if label and colon:
                return Found(start, colon.end(), label, True)
            if label and self._needs_no_colon(label, written, start, end):
                return None if self._is_in_a_value(number, label) else Found(start, end, label, False)
        return None

    def _qualified(self, number: int, found: Found) -> Found:
        """`Zvláštní útok` is not an attack, nor `Bonus k obraně` a defence."""
        first = number - 1
        if first > 0 and is_among("prepositions", self.tokens[first][0]) and found.firm:
            first -= 1
        word = self.tokens[first] if first >= 0 else None
        if not word or not word[0][0].isalpha() or (self.found and word.start() < self.found[-1].end):
            return found
        if not re.fullmatch(r"[\w .]*", self.outside[word.start() : found.start]) or self._opens_value(
            word.start()
        ):
            return found
        describes = word[0][0].isupper() and self.text[found.start].islower() and word[0][-1] in "áéíý"
        is_longer = (
            found.firm and (describes or first < number - 1) and found.label.key not in ("viability", "hp")
        )
        if is_longer or is_among("qualifiers", word[0]):
            return found._replace(start=word.start(), label=Label(""))
        return found

    def _leading_value_at(self, start: int) -> Found | None:
        """`17 životů` or `2 útoky za kolo`, as an item of a list."""
        mark, last = self._mark_before(start), self.found[-1] if self.found else None
        if last and (mark not in _SEPARATORS or last.label.key in PROSE - {"name"} | {"treasure"}):
            follows_a_name = mark == ":" and {"attack", "defence"} <= self.keys and last.label.key in FIGHTING
            if not follows_a_name or self._opens_value(start):
                return None
        if match := _LEADING.match(self.plain, start):
            if last and last.label.key in ("viability", "hp") and re.search(" (a|and|nebo|or) ", match[0]):
                return None  # `Žvt: 2, 3 nebo 4 životy`
            key = match.lastgroup or ""
            label = exact_label(self.text[match.end(key) : match.end()]) or Label(key)  # `žt` is not `zt`.
            return Found(start, match.end(), label, False, self.text[start : match.end(key)])
        match = RATE.match(self.plain, start)
        if (
            match
            and re.search("utok|attack|kol|round", match[0])
            and not (last and last.label.key == "attack")
        ):
            return Found(
                start, match.end(), Label("attacks_per_round"), False, self.text[start : match.end()]
            )
        return None

    def scan(self) -> list[Found]:
        for number, token in enumerate(self.tokens):
            if self.found and token.start() < self.found[-1].end:
                continue
            if found := self._leading_value_at(token.start()):
                self.found.append(found)
            elif token[0][0].isalpha() and (found := self._label_at(number)):
                self.found.append(self._qualified(number, found))
            self.keys.update(each.label.key for each in self.found[-1:])
        return self.found


def count_fighting(text: str, found: list[Found]) -> int:
    """How many of a stat line's four figures there are. One with a sign is a bonus in some sentence."""
    unsigned = (each for each in found if not re.match(r" ?[+-]", text[each.end : each.end + 2]))
    return len({each.label.key for each in unsigned} & FIGHTING)


def _is_a_sentence(text: str, found: list[Found]) -> bool:
    """Such as `Kyselina ubere 5 životů, útok 7.`, which has no colon and no shortened label."""
    before = text[: found[0].start].rstrip()
    if not before[-1:].isalpha() or not (text.endswith(".") or before.count(" ") > 1):
        return False
    words = (text[each.start : each.end].split()[-1].rstrip(".") for each in found)
    is_plain = all(word.islower() and word.isalpha() and len(word) > 3 for word in words)
    return is_plain and not any(each.firm or each.label.key == "viability" for each in found)


def find_labels(text: str) -> list[Found]:
    """Those outside brackets. A few in the middle of a sentence, with no colons, are only its words."""
    found = _Line(text).scan()
    if not found or _is_a_sentence(text, found):
        return []
    first = found[0]
    if count_fighting(text, found) > 1:
        figure = _FIGURE.match(text, first.end) or first.value
        return found[1:] if first.label.key in WORDY and not first.firm and not figure else found
    if len(found) == 1 and first.start and text[first.start].islower() and first.label.key != "viability":
        return [] if first.label.key else found
    if len(found) == 1 and not first.firm:
        is_sentence = text.endswith(".") and text.count(" ") > 4 and "=" not in text
        if is_sentence or (first.value and text[first.end :].strip(" .,;")):
            return []
    if len(found) >= 3 or (first.start == 0 and first.label.key != OTHER):
        return found
    return [each for each in found if each.firm or each.start == 0]
