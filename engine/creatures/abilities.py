"""A monster's special abilities, as its sheet gives them."""

from attrs import frozen


@frozen(kw_only=True)
class Ability:
    name: str
    cs: str = ""
