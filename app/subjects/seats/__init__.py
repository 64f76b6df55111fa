"""Players' phones: the verbs that serve them, and what is written to and from them."""
