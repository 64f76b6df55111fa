"""The two lists leave nothing out, and a subject has one name."""

import re

from attrs import fields

from app.session.counterparts import creature_fields
from app.subjects import SUBJECTS
from engine.core.events import EVENTS
from engine.rules import RULES
from tests.catalogue import ROOT


def folders(path):
    return {each.name for each in (ROOT / path).iterdir() if any(each.glob("*.py"))}


def dotted(file, within):
    return ".".join(file.relative_to(ROOT / within).with_suffix("").parts)


def test_each_subject_has_its_three_folders():
    assert folders("engine") == folders("app/subjects") <= folders("tests")


def test_each_file_with_rules_is_listed():
    registers = re.compile(
        r"^@[\w.]+\.(add|replace)\(|= (Chart|Module)\(|^class \w+\((Event|Part)\)", re.MULTILINE
    )
    files = [file for file in (ROOT / "engine").glob("*/*.py") if registers.search(file.read_text("utf-8"))]
    assert {dotted(file, "engine") for file in files} <= set(RULES)


def test_each_file_of_words_and_verbs_is_listed():
    usual = re.compile(r"words|log|sheet|public|\w*verbs")
    files = {
        dotted(f, "app/subjects")
        for f in (ROOT / "app/subjects").rglob("*.py")
        if usual.fullmatch(f.stem) or (f.parent.name == "house" and f.stem != "__init__")
    }
    assert files == {f"{subject}.{name}" for subject, names in SUBJECTS.items() for name in names.split()}


def test_a_field_that_is_named_like_a_creature_has_its_type():
    usual = {"who", "target", "targets", "by", "batch", "foes"}
    named = [(kind, field) for kind in EVENTS.values() for field in fields(kind) if field.name in usual]
    assert [(kind, field.name) for kind, field in named if field.name not in creature_fields(kind)] == []
