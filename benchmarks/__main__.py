"""`make bench` runs them all; `make bench ONLY=frames` runs one."""

import sys
from importlib import import_module

NAMES = ["start", "frames", "web", "canvas", "checker", "slots", "maze", "poker", "opponents"]


def main(names: list[str]) -> int:
    if unknown := set(names) - set(NAMES):
        sys.exit(f"No benchmark called {unknown.pop()}. There are: {', '.join(NAMES)}.")
    missed = 0
    for name in names:
        print(f"\n{name}")
        for figure in import_module(f"benchmarks.{name}").measure():
            aim = f"at most {figure.most}" if figure.least is None else f"at least {figure.least}"
            verdict = "ok    " if figure.met else "MISSED"
            print(
                f"  {verdict} {figure.what}: {figure.ratio:,.3f} ({aim}); {figure.detail}",
                flush=True,
            )
            missed += not figure.met
    return 1 if missed else 0


sys.exit(main(sys.argv[1:] or NAMES))
