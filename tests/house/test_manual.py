"""The manual's pages on the rules keep up with the tables."""

import tomllib

from engine.core.hooks import MODULES
from tests.catalogue import ROOT

PAGES = ROOT / "docs/rules"
TURN_SYSTEM_PAGES = {"": "basic", "sides": "basic", "points": "extended"}


def page(module):
    return (PAGES / f"{TURN_SYSTEM_PAGES.get(module, module)}.md").read_text(encoding="utf-8")


def test_each_module_has_a_page_that_names_it():
    assert [module for module in MODULES if f"`{module}`" not in page(module)] == []


def test_each_setting_is_on_its_modules_page():
    settings = tomllib.loads((ROOT / "content/tables/rules.toml").read_text(encoding="utf-8"))["settings"]
    assert [row["name"] for row in settings if f"`{row['name']}`" not in page(row.get("module", ""))] == []
