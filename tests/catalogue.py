"""`python -m tests.catalogue [PATH...]` compiles the Czech and prints the texts that lack it, to fill in."""

import sys
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

ROOT = Path(__file__).parent.parent
COMPILED = ROOT / "app/locale/cs.mo"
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


class _Czech(Catalog):
    """Babel's own header would change with the date and with its version."""

    mime_headers = (
        ("Content-Type", "text/plain; charset=utf-8"),
        ("Plural-Forms", "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);"),
    )


def compiled():
    catalogue, file = _Czech(locale="cs", fuzzy=False), BytesIO()
    for _key, message in translations():
        catalogue[message.id] = message
    mofile.write_mo(file, catalogue)
    return file.getvalue()


if __name__ == "__main__":
    COMPILED.write_bytes(compiled())
    missing, done = Catalog(locale="cs"), dict(translations())
    for key, text in source_texts(*map(Path, sys.argv[1:])).items():
        if key not in done:
            missing.add(text)
    pofile.write_po(sys.stdout.buffer, missing, width=0, omit_header=True)
