"""What `roll` and `odds` share: a dice expression as the command's argument."""

from typing import Any

import click

from rulebook.commands._readings import read_by_book
from rulebook.dice import DiceError, parse


class NotationCommand(click.Command):
    """Passes its callback an `expression`, which may start with a minus sign and need not be quoted."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.params += [
            click.Argument(["expression"], nargs=-1, required=True, metavar="EXPR"),
            click.Option(
                ["--language"],
                default="en",
                metavar="CODE",
                help="Also read this language's die: de for 2W6.",
            ),
            click.Option(
                ["--no-reading"], is_flag=True, help="Ignore the readings of the book in this folder."
            ),
        ]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # A leading space keeps Click from reading -2d6kh as a cluster of short options.
        spaced = [f" {arg}" if arg[:1] == "-" and arg[:2] != "--" and arg != "-h" else arg for arg in args]
        return super().parse_args(ctx, spaced)

    def invoke(self, ctx: click.Context) -> Any:
        text = " ".join(word.strip() for word in ctx.params["expression"])
        try:
            language, plain = ctx.params.pop("language"), ctx.params.pop("no_reading")
            read = None if plain else read_by_book(text, language)
            ctx.params["expression"] = read or parse(text, language)
            return super().invoke(ctx)
        except DiceError as error:
            raise click.ClickException(str(error)) from None
