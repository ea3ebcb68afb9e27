"""`python -m ksr`, for when the `ksr` script is not on the PATH."""

from ksr.cli.main import main

main()
