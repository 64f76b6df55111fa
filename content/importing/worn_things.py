"""The rings, belts and cloaks on a character's sheet: they are worn, and do what the sheet says of them."""

import re

from content.effect_lines.defining import kind_by_name
from content.effect_lines.writing import write_effect
from content.importing.draft import Draft
from content.importing.entries import Entry
from content.importing.prose import read_prose
from content.importing.words import plain
from engine.core import limits
from engine.core.outcomes import EffectLine, Outcome
from engine.magic.effect_lines import figures_outcome, with_line
from engine.magic.powers import ALCHEMY, Item

_PROTECTS = re.compile(r"\b(?:ochran\w+|obran\w+|protection|defen[cs]e)\b[^(]*?([+-]\d{1,2})\b")
_IS_PLAIN = re.compile(
    r"\b(?:zlat|stribr|meden|bronz|zelez|kozen|vlnen|cestovn|tepl|zimn|cern|sed|zelen|hned|modr|cerven|bil|star|nov"
    r"|vysok|jezdeck|pecetn|snubn|rodinn|rodov|obycejn|gold|silver|copper|iron|leather|wool|travel|warm|winter|black"
    r"|grey|green|brown|old|high|riding|signet|wedding|family|plain)\w*|\b(?:s|se|po|od|z|ze|with|from"
    r"|za|worth) .*"
)
"""Words that make no thing a magic one."""


def _stated(draft: Draft, text: str) -> tuple[Outcome, ...]:
    if "(" not in text and (bonus := _PROTECTS.search(plain(text))):
        return (figures_outcome({"defence": int(bonus[1])}, {}),)
    found = (
        finding.outcome
        for finding in read_prose(re.split(r"[(:]| - ", text, maxsplit=1)[-1], draft.book).findings
    )
    return tuple(outcome for outcome in found if (outcome.mods or outcome.sets) and not outcome.lasts)


def take_worn(draft: Draft, entry: Entry, text: str) -> bool:
    """Take it if it is a magic thing to be worn. One that no table has gets a row of its own."""
    bare = re.split(r"[(:]| - ", text)[0].strip()
    book, kind = draft.book, kind_by_name(bare)
    if text[:1].isdigit() or len(text) > limits.NAME_LENGTH + 40 or '"' in text:
        return False
    item = book.find(ALCHEMY, text) if " " in text else None
    if not item and kind in ("ring", "worn"):
        line = EffectLine(outcomes=_stated(draft, text))
        if not line.outcomes and len(_IS_PLAIN.sub("", plain(bare)).split()) < 2:
            return False
        name = (bare if line.outcomes and not book.find(ALCHEMY, bare) else text)[: limits.NAME_LENGTH]
        item = Item(name=name, kind="ring" if kind == "ring" else "worn", text=text if name != text else "")
        if line.outcomes:
            item = with_line(item, line)
            draft.remark(Entry(entry.line, (text,)), "import.worn", effect=write_effect(line, book))
        else:
            draft.remark(Entry(entry.line, (text,)), "import.worn_unsaid")
        draft.own_items.append(item)
        draft.book = book.with_rows(ALCHEMY, {item.name: item})
    if not item or item.kind not in ("ring", "worn"):
        return False
    draft.table.setdefault("items", []).append(item.name)
    draft.table.setdefault("worn", []).append(item.name)
    return True
