"""`python -m tests.catalogue [PATH...]` prints the texts that lack Czech, as entries to fill in."""

import sys
from pathlib import Path

from babel.messages import Catalog, extract, pofile

ROOT = Path(__file__).parent.parent
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}


def source_texts(*paths):
    texts = {}
    for path in paths or [ROOT / "app"]:
        for file in sorted(path.rglob("*.py")) if path.is_dir() else [path]:
            for _line, text, _comments, _context in extract.extract_from_file("python", file, KEYWORDS):
                if text:
                    texts[text if isinstance(text, str) else text[0]] = text
    return texts


def translations():
    for path in sorted((ROOT / "app/locale/cs").glob("*.po")):
        with path.open("rb") as file:
            for message in pofile.read_po(file, locale="cs"):
                if message.id:
                    yield message.id if isinstance(message.id, str) else message.id[0], message


if __name__ == "__main__":
    missing, done = Catalog(locale="cs"), dict(translations())
    for key, text in source_texts(*map(Path, sys.argv[1:])).items():
        if key not in done:
            missing.add(text)
    pofile.write_po(sys.stdout.buffer, missing, width=0, omit_header=True)
