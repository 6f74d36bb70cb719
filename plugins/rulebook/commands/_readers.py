"""The `--for` option, which the commands that read a book share."""

import click

readers_option = click.option(
    "--for",
    "readers",
    metavar="READER",
    multiple=True,
    help="Include what is only for this reader, such as gm.",
)
