"""All that the players are shown. Each `of_` module says which of a subject's events they are told of."""

from app.discovery import import_subjects

import_subjects(__name__, "of_")
