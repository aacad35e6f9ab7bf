"""What the greeter asks, and what it answers."""

TITLE_PROMPT = "Please, enter your title :"
NAME_PROMPT = "Please, enter your last name :"

_OPENINGS = {
    "mr": "Good day Mr.",
    "ms": "Nice seeing you again Ms.",
    "mrs": "Have a good day Mrs.",
    "miss": "Have a splendid day Miss",
}
_OTHER_OPENING = "Very best of day M."


def greeting(title: str, last_name: str) -> str:
    """The greeting for a person. The title's letter case and its dot make no difference."""
    name = last_name.strip()
    if not name:
        raise ValueError("the last name is empty")
    plain_title = title.strip().removesuffix(".").rstrip().lower()
    opening = _OPENINGS.get(plain_title, _OTHER_OPENING)
    return f"{opening} {name}."
