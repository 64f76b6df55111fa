"""The spellings of keys: English or Czech, in any letter case, with spaces or underscores."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files

import tomli

from engine.core.refusal import Refusal
from engine.core.spelling import fold, nearest


@cache
def _other_spellings() -> dict[str, list[str]]:
    merged: dict[str, list[str]] = {}
    for name in ("sheets", "magic", "evening", "conditions", "encounters", "tactics", "dungeons"):
        text = files("content").joinpath("spellings", f"{name}.toml").read_text(encoding="utf-8")
        for key, others in tomli.loads(text).items():
            merged.setdefault(key, []).extend(others)
    return merged


def spellings(key: str) -> list[str]:
    """The key itself, its Czech name if it has one, and the rest."""
    return [key, *_other_spellings().get(key, ())]


def _plain(spelling: str) -> str:
    return fold(spelling.replace("_", " ").replace("-", " "))


def known_key(written: str, keys: Iterable[str], code: str = "content.unknown_key") -> str:
    """The one of these keys that was meant."""
    keys = list(keys)
    if written in keys:
        return written
    valid = {spelling: key for key in reversed(keys) for spelling in spellings(key)} | {k: k for k in keys}
    for spelling, key in valid.items():
        if _plain(spelling) == _plain(written):
            return key
    raise Refusal(code, text=written, nearest=nearest(written, valid), choices=", ".join(keys[:12]))
