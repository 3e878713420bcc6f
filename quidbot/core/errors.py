"""Errors whose messages are meant for the person who caused them."""


class Refusal(Exception):
    """Something cannot be done. The message names the cause and the way out."""


class Forbidden(Refusal):
    """This person may not, though someone else could."""


class Personal(Refusal):
    """Said in public, it would show which character this person plays."""


class Unknown(Refusal):
    """A name matches nothing."""


class Ambiguous(Refusal):
    """A name matches more than one thing."""


class Stale(Refusal):
    """A button carries something that this bot does not know."""

    def __init__(self) -> None:
        super().__init__("That button is out of date. Run the command again for a fresh one.")
