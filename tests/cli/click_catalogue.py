"""The part of the Czech catalogues that Click reads."""

from io import BytesIO

from babel.messages import mofile

from app.cli.click_words import DOMAIN, FOLDER, TEXTS
from tests.catalogue import _Czech, translations

COMPILED = FOLDER / "cs/LC_MESSAGES" / f"{DOMAIN}.mo"


def compiled():
    catalogue, file = _Czech(locale="cs", fuzzy=False), BytesIO()
    for key, message in translations():
        if key in TEXTS:
            catalogue[message.id] = message
    mofile.write_mo(file, catalogue)
    return file.getvalue()
