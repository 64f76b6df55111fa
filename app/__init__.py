"""The program: commands, words, screens."""

import gc

# Modules and a session's history are many objects that stay for good. At Python's usual pace,
# the collector would spend a third of a long save's opening on going through them.
gc.set_threshold(100_000)
