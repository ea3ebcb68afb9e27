"""The start of the `ksr` command, and of `python -m ksr`."""

import gc


def main() -> None:
    # Nearly all that a command allocates lives until it ends. Searching that for garbage, while modules load
    # and again at exit, would add a fifth to the time of a question.
    gc.set_threshold(200_000)
    from ksr.cli.main import run

    try:
        run()
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
