"""Letters that can be read from across a table, five pixels high, with room for Czech accents."""

import unicodedata

_GLYPHS = {
    "A": ".#. #.# ### #.# #.#",
    "B": "##. #.# ##. #.# ##.",
    "C": ".## #.. #.. #.. .##",
    "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###",
    "F": "### #.. ##. #.. #..",
    "G": ".### #... #.## #..# .##.",
    "H": "#.# #.# ### #.# #.#",
    "I": "### .#. .#. .#. ###",
    "J": "..# ..# ..# #.# .#.",
    "K": "#..# #.#. ##.. #.#. #..#",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "##. #.# ##. #.. #..",
    "Q": ".##. #..# #..# #.#. .#.#",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "U": "#..# #..# #..# #..# .##.",
    "V": "#...# #...# .#.#. .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#.# #.# .#. #.# #.#",
    "Y": "#.# #.# .#. .#. .#.",
    "Z": "### ..# .#. #.. ###",
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "-": ".. .. ## .. ..",
    ":": ". # . # .",
    ".": ". . . . #",
    "'": "# # . . .",
    "[": "## #. #. #. ##",
    "]": "## .# .# .# ##",
    " ": ". . . . .",
}
_ACCENTS = {
    "": "... ...",
    "\N{COMBINING ACUTE ACCENT}": "..# .#.",
    "\N{COMBINING CARON}": "#.# .#.",
    "\N{COMBINING RING ABOVE}": ".## .##",
    "\N{COMBINING DIAERESIS}": "... #.#",
}
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def _pixels(letter: str) -> list[str] | None:
    """Eight rows: the accent, a gap, the letter."""
    parts = unicodedata.normalize("NFD", letter)
    base, accent = parts[0], parts[1:]
    if base not in _GLYPHS or accent not in _ACCENTS:
        return None
    rows = _GLYPHS[base].split()
    width = len(rows[0])
    return [row.ljust(width, ".")[:width] for row in (*_ACCENTS[accent].split(), "", *rows)]


def big(text: str, scale: int = 1) -> list[str] | None:
    """Four rows of text for each step of scale. None if the text has a character that the font lacks."""
    letters = [pixels for letter in text.upper() if (pixels := _pixels(letter))]
    if len(letters) < len(text.upper()):
        return None
    rows = ["".join(pixel * scale for pixel in ".".join(row)) for row in zip(*letters, strict=True)]
    rows = [row for row in rows for _ in range(scale)]
    return [
        "".join(_HALVES[upper + lower] for upper, lower in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=True)
    ]
