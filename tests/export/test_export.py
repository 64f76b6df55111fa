"""`drd export`, in each format and for both audiences."""

import re
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

from app.cli import drd
from app.export.for_players import players_document
from app.export.html import as_html, outline
from app.export.markdown import escaped
from app.summaries.report import Gauge, Lane
from app.text.lines import Span
from tests.support import CAST, Game

FORMATS = ("text", "md", "html")
NAME = "<i>Skřet|*[x]*"
NOTE = "<script>alert(1)</script> **b** [a](http://a.invalid) ![c](d) `e` ``` &amp; ~~f~~ [4](g)"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def rendered(markdown):
    return Page(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown))


def export(save, kind, *options):
    result = CliRunner().invoke(drd, ["export", str(save), "--format", kind, *options], color=True)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "evening.toml"
    script = f"""add Vorok
        add "{NAME}" hp 23 attack 3 defence 2
        add Zlobr hidden
        fight dice 6 1
        attack Vorok "{NAME}" dice 1 5
        note {NOTE}
        hurt Vorok 17
        undo
        hurt Vorok 1
        amend 9 hurt Vorok 2"""
    options = ["run", str(path), "--rules", "basic", "--load", str(CAST)]
    assert CliRunner().invoke(drd, options, input=script).exit_code == 0
    return path


@pytest.mark.parametrize("kind", FORMATS)
def test_the_log_is_as_it_stands_and_names_and_notes_stay_text(save, kind):
    output = export(save, kind)
    page = {"md": rendered, "html": Page}[kind](output) if kind != "text" else None
    text = page.text if page else output
    assert f"Vorok → {NAME}, long sword: HIT for 3 hp (23 → 20)" in text  # 11 against 7, less 1
    assert NOTE in text
    assert "loses 2 hp (30 → 28)" in text
    assert "loses 17" not in text
    assert "loses 1 hp" not in text
    if page:
        assert not page.tags & {"script", "i", "img", "em", "s"}
        assert all(link.startswith("#") for link in page.links)


@pytest.mark.parametrize(
    "text", ["- a", "+ a", "1. a", "2) a", "# a", "> a", "---", "[4]: a", "[ ] a", "a\n\n# b"]
)
def test_markdown_starts_no_block_for_a_name(text):
    page = rendered(f"- {escaped(text)}")
    assert (page.tags, page.text.split()) == ({"ul", "li"}, text.split())


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("options", [(), ("--players",)])
def test_escape_codes_in_an_edited_save_reach_no_terminal(save, kind, options):
    save.write_text(save.read_text().replace("Skřet", r"\u001b]0;x\u0007\u009b2J\r"))
    output = export(save, kind, *options)
    assert "2J" in output
    assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", output)


@pytest.mark.parametrize("kind", FORMATS)
def test_the_players_version_has_no_secrets(save, kind):
    output = export(save, kind, "--players")
    assert "30 → 28" in output
    assert [secret for secret in ("Zlobr", "alert", "23 →", "entry 9", "entry-") if secret in output] == []


def test_secrets_leave_no_trace_on_the_players_page():
    def page(*secrets, hp):
        game = Game("basic", *secrets, "add Vorok", f"add Obr hp {hp} attack 1 defence 2", *secrets)
        for line in ("fight dice 6 1", "attack Vorok Obr dice 1 5", "hurt Vorok 2", "end"):
            game.do(line, *secrets)
        return as_html(players_document("evening", game.session.history))

    assert page(hp=100) == page(
        "note a", "secret roll k6", "add Vlk hidden", "hurt Vlk 1", "remove hidden", hp=101
    )


def test_the_players_summary_has_the_hits_and_fellings_that_they_saw():
    game = Game("basic", "add Vorok", "add Obr hp 1 attack 1 defence 9", "add Ork, Vlk", "add Zlobr hidden")
    game.do("secret attack Vorok Ork dice 5 1", "hurt Ork 99", "attack Vorok Zlobr dice 5 1")
    game.do("attack Vorok Obr dice 1 5", "attack Vorok Obr dice 5 1", "secret hurt Vlk 99")
    summary = players_document("evening", game.session.history).summary
    assert summary.deeds.headings == ["Who", "Hits", "Felled"]
    assert [[cell.text for cell in row] for row in summary.deeds.rows] == [["Vorok", "1/2", "1"]]
    assert [str(fall) for fall in summary.falls] == ["Ork: dead", "Vorok → Obr: dead", "Vlk: dead"]


def test_the_chart_is_drawn_from_the_hp():
    gauges = [None, *(Gauge(Span("a"), share, "") for share in (1, 1, 0.25, 0))]
    assert outline(Lane(Span("a"), gauges)) == "M0 1V1H1V0H3V0.75H4V1H5V1Z"


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("options", [(), ("--players",)])
def test_a_session_with_no_entries_exports_in_czech(tmp_path, kind, options):
    CliRunner().invoke(drd, ["run", str(tmp_path / "empty.toml")], input="")
    assert "Celá hra" in export(tmp_path / "empty.toml", kind, "--lang", "cs", *options)
