"""`recess poker` and its commands."""

from typing import Annotated

import typer

from recess.cli.errors import refusing_bad_input
from recess.cli.play import Seed, plain_app

app = plain_app("poker")


@app.command()
def deal(
    players: Annotated[int, typer.Option(metavar="N", help="From 1 to 10.")] = 2,
    seed: Seed = None,
) -> None:
    """Deal hands from one deck and print them."""
    from recess.games.poker import hand

    with refusing_bad_input():
        print(hand.message(hand.deal(players, seed)))
