"""Short ways to import a text in a test."""

from click.testing import CliRunner

from app.cli import drd
from app.subjects.encounters.importing import import_text
from content.rulebook import RULEBOOK
from engine.core.state import State

EMPTY = State(book=RULEBOOK)


def read(text):
    return import_text(EMPTY, text, "Soubor")


def converted(folder, *files):
    """The content file that `drd import` makes of these."""
    result = CliRunner().invoke(drd, ["import", *map(str, files)])
    assert result.exit_code == 0, result.stderr
    (folder / "all.toml").write_text(result.stdout, encoding="utf-8")
    return folder / "all.toml"


def run(folder, *lines):
    """What `drd run` prints for a script."""
    result = CliRunner().invoke(drd, ["run", str(folder / "save.toml")], input="\n".join(lines))
    assert result.exit_code == 0, result.output
    return result.stdout


def only(text):
    (block,) = read(text).blocks
    return block


def codes(block):
    return [remark.code.removeprefix("import.") for remark in block.remarks]


def one(*lines):
    """A monster with these lines, and with plain ones for whatever they leave out."""
    plain = [f"{label}: 1" for label in ("Žvt", "ÚČ", "OČ") if not any(n.startswith(label) for n in lines)]
    block = only("\n".join(["Tvoreček", *plain, *lines]))
    return block.row, codes(block)
