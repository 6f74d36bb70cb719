"""The generator's own templates. Every value put in them is escaped.

A template is named by its owner: `links/parts.html` is `features/links/templates/parts.html`.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from jinja2.bccache import Bucket, BytecodeCache, FileSystemBytecodeCache
from markupsafe import Markup

_PACKAGE = Path(__file__).parent
_FOLDERS = (*_PACKAGE.glob("*/templates"), *_PACKAGE.glob("*/*/templates"))


class CompiledTemplates(BytecodeCache):
    """Keeps compiled templates between runs, in the user's temporary folder. A run goes on without it."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, RuntimeError):
            FileSystemBytecodeCache().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, RuntimeError):
            FileSystemBytecodeCache().dump_bytecode(bucket)


def share_globals(environment: Environment) -> None:
    """Jinja gives each template a `ChainMap` of globals, and walks it afresh for every render and include."""
    vars(environment)["make_globals"] = lambda own: environment.globals | own if own else environment.globals


_environment = Environment(
    bytecode_cache=CompiledTemplates(),
    loader=PrefixLoader({folder.parent.name: FileSystemLoader(folder) for folder in _FOLDERS}),
    autoescape=True,
    auto_reload=False,
    cache_size=-1,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
share_globals(_environment)


def markup(template: str, /, **values: object) -> Markup:
    """Render one of the generator's templates."""
    return Markup(_environment.get_template(template).render(values))


@cache
def macros(template: str) -> dict[str, Callable[..., Markup]]:
    """The macros of one of the generator's templates, by name."""
    return vars(_environment.get_template(template).module)
