from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from recess.games.slots import Circle, Color, Game, Shade, payout
from recess.games.slots.paytable import PayTable
from recess.games.slots.rules import pattern
from tests.chi_square import looks_uniform

COLORS = ["red", "blue", "green", "purple"]
SHADES = ["outlined", "striped", "filled"]
KINDS = list(product(COLORS, SHADES))
OUTCOMES = list(product(KINDS, repeat=3))

# The winners, spelt out by initials so that they share no logic with the rules.
ONE_COLOR = "rrr bbb ggg ppp"
THREE_COLORS = """rbg rgb brg bgr grb gbr  rbp rpb brp bpr prb pbr
                  rgp rpg grp gpr prg pgr  bgp bpg gbp gpb pbg pgb"""
TWO_COLORS = """rrb rbr brr rrg rgr grr rrp rpr prr  bbr brb rbb bbg bgb gbb bbp bpb pbb
                ggr grg rgg ggb gbg bgg ggp gpg pgg  ppr prp rpp ppb pbp bpp ppg pgp gpp"""
ONE_SHADE = "ooo sss fff"
THREE_SHADES = "osf ofs sof sfo fos fso"
TWO_SHADES = "oos oso soo oof ofo foo  sso sos oss ssf sfs fss  ffo fof off ffs fsf sff"
WINNERS = {
    initials: points
    for colors, shades, points in [
        (ONE_COLOR, ONE_SHADE, 300),
        (ONE_COLOR, THREE_SHADES, 250),
        (ONE_COLOR, TWO_SHADES, 200),
        (THREE_COLORS, ONE_SHADE, 150),
        (THREE_COLORS, THREE_SHADES, 100),
        (TWO_COLORS, ONE_SHADE, 50),
    ]
    for initials in product(colors.split(), shades.split())
}


def circles_of(outcome):
    return [Circle(Color(color), Shade(shade)) for color, shade in outcome]


def outcome_of(circles):
    return tuple((circle.color.value, circle.shade.value) for circle in circles)


def listed_points(outcome):
    colors = "".join(color[0] for color, _ in outcome)
    shades = "".join(shade[0] for _, shade in outcome)
    return WINNERS.get((colors, shades), 0)


def test_every_outcome_pays_what_the_list_of_winners_says():
    assert len(OUTCOMES) == 1728
    for outcome in OUTCOMES:
        assert payout(circles_of(outcome)) == listed_points(outcome), outcome


def test_how_often_each_prize_comes_and_what_the_table_returns():
    prizes = [payout(circles_of(outcome)) for outcome in OUTCOMES]
    assert Counter(prizes) == {300: 12, 250: 24, 200: 72, 150: 72, 100: 144, 50: 108, 0: 1296}
    assert Fraction(sum(prizes), 10 * len(prizes)) == Fraction(455, 144)


def test_a_pattern_names_colours_then_shades():
    assert pattern(Circle(Color.RED, shade) for shade in Shade) == "same.different"


@pytest.mark.parametrize("count", [0, 2, 4])
def test_only_three_circles_make_a_spin(count):
    with pytest.raises(ValueError, match=f"3 circles, not {count}"):
        payout([Circle(Color.RED, Shade.FILLED)] * count)


def test_a_circle_is_its_colour_and_shade():
    circle = Circle(Color.RED, Shade.STRIPED)
    assert str(circle) == "red striped"
    assert circle == Circle(Color.RED, Shade.STRIPED)
    assert circle != Circle(Color.RED, Shade.FILLED)
    assert circle != Circle(Color.BLUE, Shade.STRIPED)


def test_a_circle_refuses_an_unknown_colour():
    with pytest.raises(ValueError, match="'pink' is not a valid Color"):
        Circle("pink", Shade.FILLED)


def test_a_circle_left_unspecified_is_random():
    assert len({str(Circle()) for _ in range(1000)}) == 12


def test_randomizing_changes_the_circle_itself_uniformly():
    circle, rng, draws = Circle(), Random(1), []
    for _ in range(2400):
        circle.randomize_color_and_shade(rng=rng)
        draws += outcome_of([circle])
    assert looks_uniform(draws, KINDS)


def test_spins_are_uniform_over_all_outcomes():
    game, draws = Game(seed=1), []
    for _ in range(10 * len(OUTCOMES)):
        game.reset()
        game.spin()
        draws.append(outcome_of(game.circles))
    assert looks_uniform(draws, OUTCOMES)


def test_a_game_starts_at_100_even_when_the_opening_circles_match():
    games = [Game(seed) for seed in range(40)]
    assert any(payout(game.circles) for game in games)
    assert {game.score for game in games} == {100}


def test_each_spin_costs_10_and_pays_by_the_table():
    game = Game(seed=1)
    for _ in range(500):
        before = game.score
        won = game.spin()
        assert won == listed_points(outcome_of(game.circles))
        assert game.score == before - 10 + won


def test_a_spin_is_allowed_at_exactly_10():
    game = Game(seed=1)
    game.score = 10
    assert game.can_spin
    assert game.spin() == game.score


@pytest.mark.parametrize("score", [0, 9])
def test_below_10_a_spin_is_refused_and_changes_nothing(score):
    game = Game(seed=1)
    game.score = score
    assert not game.can_spin
    with pytest.raises(ValueError, match=f"costs 10 points and the score is {score}"):
        game.spin()
    assert (game.score, game.circles) == (score, Game(seed=1).circles)


@pytest.mark.parametrize("score", [0, 730])
def test_reset_goes_back_to_100(score):
    game = Game()
    game.score = score
    game.reset()
    assert (game.score, game.can_spin) == (100, True)


def test_a_result_that_was_kept_survives_the_next_spin():
    game = Game(seed=1)
    kept = game.circles
    game.spin()
    assert kept == Game(seed=1).circles != game.circles


def test_a_game_follows_its_own_pay_table():
    game = Game(seed=1, paytable=PayTable(start=5, cost=3, pays={"different.different": 7}))
    assert (game.spin(), game.score) == (7, 9)
    game.reset()
    assert game.score == 5


def test_a_seed_gives_the_same_game_on_every_python():
    for game in Game(seed=1), Game(rng=Random(1)):
        assert list(map(str, game.circles)) == ["red filled", "purple outlined", "blue striped"]
        assert [game.spin() for _ in range(10)] == [100, 0, 0, 0, 0, 0, 100, 0, 0, 0]
        assert list(map(str, game.circles)) == ["red striped", "green filled", "blue striped"]
