"""`python -m recess` is the same as the `recess` command."""

from recess.cli import main

main()
