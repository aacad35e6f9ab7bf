"""The checks of Circle, Game and Game.spin. Those of the view and the app have their own files."""

from contextlib import suppress
from itertools import combinations, product

from objects import keep_their_spelling, look_of, new_game, wrong_circles
from play_checks import playing, running_out  # noqa: F401
from rules import COLORS, COST, LOOKS, PLACES, SHADES, START, listed, pattern_of, pay
from view_checks import hues, neighbours, shades, size_and_place, stripes  # noqa: F401

from recess.check.tools import fail, inside, predictable, uneven, watch

SPINS = 4000  # the rarest pattern is one spin in 144, so it is missed once in 10**12 checks
DRAWS = 20_000  # more than the spins make, so that a slight bias is charged to Circle
BATCHES = 10  # each on a fresh canvas, so that what they print stays within the limit
STAKES = (100, 10, 100, 1230, 15, 20)  # the scores that spins start from
RANDOMIZE = "randomize_color_and_shade()"


def a_new_circle(answer):
    """A new Circle has a colour and a shade."""
    must_be_looks(inside(new_looks, answer), "A new Circle")


def twelve_fair_looks(answer):
    """All twelve circles come up equally often."""
    circle, other = answer.Circle(), answer.Circle()
    before = look_of(other)
    looks = in_batches(DRAWS, draw_looks, circle)
    assert look_of(other) == before, f"{RANDOMIZE} changed another Circle too: change only self"
    must_be_looks(looks, f"After {RANDOMIZE}, a Circle")
    what = f"In {DRAWS:,} calls of {RANDOMIZE}, the circle"
    must_be_random(looks, what, "give every colour the same chance, and then every shade")


def a_new_game(answer):
    """A new Game has three separate circles and 100 points."""
    keep_their_spelling(answer)
    for game in inside(games_by_score, answer).values():
        must_have_three(answer, game, "A new Game's")
        if game.score != START:
            fail(f"A new Game's score is {game.score!r:.60}, but it must be the number {START}")
    for name, value in (("score", 40), ("circles", [answer.Circle() for _ in PLACES])):
        with suppress(AttributeError):
            setattr(game, name, value)
        if getattr(game, name) != value:
            fail(f"A Game's {name} cannot be set from outside: make it a plain attribute")


def reset(answer):
    """reset() brings back 100 points."""
    keep_their_spelling(answer)
    game = answer.Game()
    for score in (0, 5, 40, 100, 730):
        game.score = score
        game.reset()
        if game.score != START:
            fail(f"With {score} points, reset() left the score at {game.score!r:.60}, not {START}")
        must_have_three(answer, game, "After reset(), a Game's")


def spins(answer):
    """A spin costs 10, draws three circles, and pays by the table."""
    keep_their_spelling(answer)
    game = new_game(answer, START)
    game.spin()
    must_have_three(answer, game, "After spin(), a Game's")
    made = in_batches(SPINS, make_spins, game)
    drawn = [spin[2:] for spin in made]
    must_be_looks(set().union(*drawn), "After spin(), a Circle")
    for looks, (old, new, *_) in zip(drawn, made, strict=True):
        assert len(looks) == 3, "After some spins, a Game has not three circles in its list"
        assert not old == new == COST, f"With exactly {COST} points spin() did nothing: allow it"
        due = old - COST + pay(looks)
        assert new == due, (
            f"A spin of {listed(looks)} ({pattern_of(looks)}) costs {COST} and pays {pay(looks)}, "
            f"so the score must go from {old} to {due}, but it went to {new!r:.60}"
        )
    must_be_independent(drawn)


def must_be_independent(drawn):
    spun, advice = f"In {SPINS:,} spins,", "randomize each circle once, by itself, and keep it"
    reels = dict(zip(PLACES, zip(*drawn, strict=True), strict=True))
    for place, reel in reels.items():
        must_be_random(reel, f"{spun} the {place} circle", advice)
    for one, other in combinations(PLACES, 2):
        pairs = list(zip(reels[one], reels[other], strict=True))
        if uneven(pairs, list(product(LOOKS, LOOKS))):
            fail(f"{spun} the {other} circle depended on the {one}: {advice}")
    fair = [pattern_of(looks) for looks in product(LOOKS, repeat=3)]
    must_be_even([pattern_of(looks) for looks in drawn], fair, f"{spun} the pattern", advice)


def must_be_random(looks, what, advice):
    assert len(set(looks)) > 1, f"{what} never changed from {looks[0]}: {advice}"
    words = " ".join(looks).split()
    for draws, values in ((words[1::2], COLORS), (words[::2], SHADES), (looks, LOOKS)):
        must_be_even(draws, values, what, advice)
    if predictable(looks[:SPINS], LOOKS):
        fail(f"{what} depended on those before it: choose afresh, repeats and all")


def must_be_even(draws, values, what, advice):
    if odd := uneven(draws, values):
        value, count = odd
        due = len(draws) * values.count(value) / len(values)
        how = f"came up {count:,} times, not about {due:,.0f}" if count else "never came up"
        fail(f"{what} was unfair, as {value} {how}: {advice}")


def must_have_three(answer, game, whose):
    problem = inside(wrong_circles, answer, game)
    assert not problem, f"{whose} {problem}"


def must_be_looks(looks, subject):
    for look in sorted(set(looks)):
        shade, _, color = look.partition(" ")
        assert color in COLORS, f"{subject} has the color {color!r:.60}, not {listed(COLORS, 'or')}"
        assert shade in SHADES, f"{subject} has the shade {shade!r:.60}, not {listed(SHADES, 'or')}"


def in_batches(count, function, thing):
    """Run the function inside until it has given that many results."""
    results = []
    for _ in range(BATCHES):
        watch(lambda: results.extend(inside(function, thing, count // BATCHES)))
    assert len(results) == count, "Circle and Game must not wait for a button: leave that to play"
    return results


def new_looks(answer):
    return [look_of(answer.Circle()) for _ in range(200)]


def games_by_score(answer):
    """A new game's score may hang on its circles."""
    games = [answer.Game() for _ in range(100)]
    return {repr(game.score): game for game in games}


def draw_looks(circle, count):
    looks = []
    for _ in range(count):
        circle.randomize_color_and_shade()
        looks.append(look_of(circle))
    return looks


def make_spins(game, count):
    """For each spin: the score before it, the score after it, and then its looks."""
    made = []
    for number in range(count):
        game.score = before = STAKES[number % len(STAKES)]
        game.spin()
        made.append((before, game.score, *map(look_of, game.circles)))
    return made
