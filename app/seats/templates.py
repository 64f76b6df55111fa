"""The pages' templates, and a memory of what each macro last made."""

from collections.abc import Hashable
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from app.audience.crowd import bands
from app.audience.drawing import middle
from app.audience.rows import badges_of, is_down, strength
from app.seats.words import page_words
from app.text import language
from app.text.glossary import clock
from app.views.table import budget_text

Parts = dict[str, str]
"""HTML, by the id of the element that holds it."""


class Templates:
    def __init__(self) -> None:
        self._environment = Environment(
            loader=PackageLoader("app.seats", "pages"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        helpers = badges_of, bands, budget_text, clock, is_down, middle, strength
        self._environment.globals.update({helper.__name__: helper for helper in helpers})
        self._macros: dict[str, Any] = {}
        self._drawn: dict[Hashable, tuple[object, str]] = {}

    def html(self, macro: str, *values: object) -> str:
        if language.current() not in self._macros:
            template = self._environment.get_template("parts.html")
            self._macros[language.current()] = template.make_module({"words": page_words()})
        return str(getattr(self._macros[language.current()], macro)(*values)).strip()

    def kept(self, macro: str, name: str, *values: object) -> str:
        """Render a macro, or return its last HTML under this name if its values are the same."""
        key = macro, name, language.current()
        if key not in self._drawn or self._drawn[key][0] != values:
            self._drawn[key] = values, self.html(macro, *values)
        return self._drawn[key][1]

    def page(self, file: str, name: str = "", parts: Parts | None = None) -> str:
        template = self._environment.get_template(file)
        return template.render(name=name, parts=parts, words=page_words(), language=language.current())
