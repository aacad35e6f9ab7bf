"""`recess slots` and its commands."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from recess.cli.errors import refusing_bad_input
from recess.cli.output import Json, progress, show_table
from recess.cli.play import Landscape, Mute, Screenshot, Seed, Size, launch

if TYPE_CHECKING:
    from fractions import Fraction

    from recess.games.slots.paytable import PayTable

app = typer.Typer()

PayTableFile = Annotated[Path | None, typer.Option(metavar="FILE", help="A pay table, in TOML.")]
BANDS = (100, 1000, 10_000, 100_000, 1_000_000)
HORIZONS = (10, 20, 50, 100)
MOST_SPINS = 1_000_000_000


def _table(file: Path | None) -> "PayTable":
    from recess.games.slots.paytable import CLASSIC
    from recess.games.slots.paytable_file import load_paytable

    with refusing_bad_input():
        return CLASSIC if file is None else load_paytable(file)


def _rule(rule: str) -> str:
    from recess.games.slots.paytable import PATTERNS, describe

    return ", ".join(describe(rule)) if rule in PATTERNS else rule.capitalize()


def _percent(value: "Fraction") -> str:
    return f"{value} ({float(value):.2%})"


@app.callback(invoke_without_command=True)
def slots(
    context: typer.Context,
    paytable: PayTableFile = None,
    seed: Seed = None,
    size: Size = None,
    landscape: Landscape = False,
    mute: Mute = False,
    screenshot: Screenshot = None,
) -> None:
    launch(context, "slots", **({} if paytable is None else {"paytable": _table(paytable)}))


@app.command()
def odds(
    paytable: PayTableFile = None,
    within: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=1000, help="Also the chance of going broke in N spins."
        ),
    ] = None,
    as_json: Json = False,
) -> None:
    """Print the exact odds sheet."""
    with refusing_bad_input():
        sheet = odds_sheet(_table(paytable), sorted({*HORIZONS, within or HORIZONS[0]}))
    if as_json:
        print(json.dumps(sheet, indent=2, default=str))
        return
    terms = "Start with {start:,}. A spin costs {cost:,}, and has {outcomes:,} outcomes.\n"
    print(terms.format(**sheet))
    show_table(
        ["Rule", ">Pays", ">Outcomes", ">Probability", ">Share of return"],
        (
            [
                _rule(each["rule"]),
                each["pays"],
                each["outcomes"],
                each["probability"],
                _percent(each["share_of_return"]),
            ]
            for each in sheet["rules"]
        ),
    )
    variance = sheet["payout_variance"]
    print(f"\nHit rate          {_percent(sheet['hit_rate'])}")
    print(f"Return to player  {_percent(sheet['return_to_player'])}")
    print(f"Payout variance   {variance} (standard deviation {float(variance) ** 0.5:,.2f})")
    print("\n95 times in 100, by the normal curve, the return lies in this band:\n")
    bands = (
        [f"{each['spins']:,}", f"{each['low']:.1%}", f"{each['high']:.1%}"]
        for each in sheet["bands"]
    )
    show_table([">Spins", ">From", ">To"], bands)
    print("\nThe chance of going broke:\n")
    for each in sheet["ruin_within"]:
        exact = f" = {each['exact']}" if len(str(each["exact"])) <= 40 else ""
        when = f"within {each['spins']:,} spins"
        print(f"{when:>20}  {each['probability']:.10f}{exact}")
    if sheet["ruin"] is not None:
        print(f"{'ever':>20}  {sheet['ruin']:.10f}")
    for reason in sheet["left_out"]:
        print(f"\n{reason}")


def odds_sheet(table: "PayTable", horizons: list[int]) -> dict[str, Any]:
    from recess.games.slots.odds import Odds
    from recess.games.slots.ruin import Walk

    odds = Odds(table)
    walk = Walk(odds)
    broke, ever, left_out = {}, None, []
    try:
        for spins in horizons:
            broke[spins] = walk.broke_within(spins)
    except ValueError as limit:
        left_out.append(str(limit))
    try:
        ever = walk.broke_ever()
    except ValueError as limit:
        left_out.append(str(limit))
    shares = [
        {"return": odds.return_from(line), "share_of_return": odds.share_of_return(line)}
        for line in odds.lines
    ]
    return {
        "start": table.start,
        "cost": table.cost,
        "outcomes": odds.outcomes,
        "rules": [line._asdict() | share for line, share in zip(odds.lines, shares, strict=True)],
        "hit_rate": odds.hit_rate,
        "return_to_player": odds.return_to_player,
        "payout_variance": odds.variance,
        "bands": [
            dict(zip(("spins", "low", "high"), (n, *odds.band(n)), strict=True)) for n in BANDS
        ],
        "ruin_within": [
            {"spins": n, "probability": float(p), "exact": p} for n, p in broke.items()
        ],
        "ruin": ever,
        "left_out": left_out,
    }


@app.command()
def simulate(
    spins: Annotated[int, typer.Option(metavar="N", min=1, max=MOST_SPINS)] = 100_000,
    seed: Seed = None,
    paytable: PayTableFile = None,
    as_json: Json = False,
) -> None:
    """Spin the real game, and set the results beside the exact figures."""
    from recess.games.slots import Game, simulation
    from recess.games.slots.odds import Odds

    table = _table(paytable)
    with progress("Spinning", spins) as advance:
        seen, won, test = simulation.simulate(Game(seed, paytable=table), spins, advance)
    odds = Odds(table)
    rules = [
        {"rule": line.rule, "observed": count, "expected": float(line.probability * spins)}
        for line, count in zip(odds.lines, seen, strict=True)
    ]
    rates = {
        "hit_rate": {"observed": 1 - seen[-1] / spins, "expected": float(odds.hit_rate)},
        "return_to_player": {
            "observed": won / spins / table.cost,
            "expected": float(odds.return_to_player),
        },
    }
    if as_json:
        verdict = test and test._asdict() | {"passed": test.passed}
        print(
            json.dumps({"spins": spins, "rules": rules, **rates, "chi_square": verdict}, indent=2)
        )
    else:
        rows = [
            [_rule(str(each["rule"])), f"{each['observed']:,}", f"{each['expected']:,.1f}"]
            for each in rules
        ]
        for name, rate in zip(("Hit rate", "Return to player"), rates.values(), strict=True):
            rows.append([name, f"{rate['observed']:.2%}", f"{rate['expected']:.2%}"])
        show_table([f"In {spins:,} spins", ">Observed", ">Expected"], rows)
        if test is None:
            print("\nToo few spins, or too few rules, for a chi-square test.")
        else:
            meaning = "as a fair machine would give" if test.passed else "unlike a fair machine"
            print(
                "\nChi-square {:.2f} with {} degrees of freedom, p = {:.3g}: ".format(*test)
                + f"{meaning}."
            )
    raise typer.Exit(0 if test is None or test.passed else 1)
