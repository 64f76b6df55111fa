"""The Czech catalogues: each text stands in the `cs.po` of the first folder that uses it."""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

ROOT = Path(__file__).parent.parent
COMPILED = ROOT / "app/text/cs.mo"
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}


def source_texts():
    """Each text, with the first folder that uses it."""
    texts = {}
    for file in sorted((ROOT / "app").rglob("*.py"), key=lambda file: ("subjects" not in file.parts, file)):
        for _line, text, _comments, _context in extract.extract_from_file("python", file, KEYWORDS):
            if text:
                texts.setdefault(text if isinstance(text, str) else text[0], (text, file.parent))
    return texts


def translations():
    for path in sorted((ROOT / "app").rglob("*.po")):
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


def sort_into_folders():
    done, catalogues = {key: message for key, message in translations() if any(message.string)}, {}
    for key, (text, folder) in source_texts().items():
        catalogue = catalogues.setdefault(folder, Catalog(locale="cs"))
        catalogue.add(text, done[key].string if key in done else None).flags.clear()
        if key not in done:
            print(f"{folder.relative_to(ROOT)}/cs.po lacks: {key}")
    for path in (ROOT / "app").rglob("*.po"):
        path.unlink()
    for folder, catalogue in catalogues.items():
        with (folder / "cs.po").open("wb") as file:
            pofile.write_po(file, catalogue, width=0, omit_header=True)
