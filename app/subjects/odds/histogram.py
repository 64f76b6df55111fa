"""A small histogram in block characters."""

from collections import Counter

WIDTH = 36
_BARS, _HEIGHT = 12, 4
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_STEPS = [first * 10**power for power in range(12) for first in (1, 2, 3, 5)]


def histogram(counts: Counter[int]) -> list[str]:
    """Rows of `WIDTH`: the bars, and under them the least value of each. The rare largest share a bar."""
    values = sorted(counts.elements())
    low, usual = values[0], values[len(values) * 99 // 100]
    step = next(step for step in _STEPS if usual // step - low // step < _BARS)
    first = low // step
    bars = Counter(min(value // step - first, _BARS - 1) for value in values)
    count, tallest = max(bars) + 1, max(bars.values())
    heights = [bars[bar] and max(1, round(8 * _HEIGHT * bars[bar] / tallest)) for bar in range(count)]
    rows = [
        " ".join(2 * _EIGHTHS[max(0, min(8, height - 8 * row))] for height in heights)
        for row in reversed(range(_HEIGHT))
    ]
    labels = ""
    for bar in range(count):
        label = str((first + bar) * step) + (
            "+" if bar == _BARS - 1 and values[-1] // step - first > bar else ""
        )
        if len(labels) <= 3 * bar <= WIDTH - len(label):
            labels = labels.ljust(3 * bar) + label + " "
    return [row[:WIDTH].ljust(WIDTH) for row in (*rows, labels)]
