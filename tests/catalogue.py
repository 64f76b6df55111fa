"""The Czech catalogues: each text stands in the `cs.po` of the first folder that uses it."""

import ast
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

ROOT = Path(__file__).parent.parent
COMPILED = ROOT / "app/text/cs.mo"
KEYWORDS = {"_": 1, "N_": 1, "ngettext": 2}


def _marked(tree):
    """Babel's own extractor misses a text inside an f-string."""
    calls = (n for n in ast.walk(tree) if isinstance(n, ast.Call) and getattr(n.func, "id", "") in KEYWORDS)
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        texts = call.args[: KEYWORDS[call.func.id]]
        if all(isinstance(text, ast.Constant) and text.value for text in texts):
            yield tuple(text.value for text in texts)


def source_texts():
    """Each text, with the first folder that uses it."""
    texts = {}
    for file in sorted((ROOT / "app").rglob("*.py"), key=lambda file: ("subjects" not in file.parts, file)):
        for text in _marked(ast.parse(file.read_text("utf-8"))):
            texts.setdefault(text[0], (text if text[1:] else text[0], file.parent))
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
