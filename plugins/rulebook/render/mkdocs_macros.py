"""What a book written for mkdocs-macros expects: `config`, the `extra:` values, and its `define_env`."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import wraps
from importlib import import_module
from pathlib import Path
from typing import Any

from markupsafe import Markup

from rulebook.data.modules import load_mechanics, raised_at
from rulebook.data.yaml_file import parse_yaml
from rulebook.model.faults import BookError, Fault, Location
from rulebook.render.scanner import mark_markdown
from rulebook.render.stash import current
from rulebook.source_files import read_text, shown

OPTIONS = ("module_name", "modules", "include_dir", "include_yaml", "render_by_default")
_HOOKS = ("on_pre_page_macros", "on_post_page_macros", "on_post_build")
# An address in HTML is relative to the page's file here, so `fix_url` has nothing to fix.
_BUILT_IN = {"now": datetime.now, "fix_url": str}


class Attributes(dict[str, Any]):
    """A mapping whose keys are attributes too, as those of mkdocs-macros are."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value


@dataclass(frozen=True)
class MacroOptions:
    """`options` are named as mkdocs-macros names them, and `config` holds the host's plain settings."""

    root: Path
    options: Mapping[str, Any]
    config: Mapping[str, Any] = field(default_factory=dict)
    lent: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """The `variables`, `macros` and `filters` of mkdocs-macros itself, if it is on too."""

    @property
    def module(self) -> Path:
        path: Path = self.root / self.options["module_name"]
        return path if (path / "__init__.py").is_file() else path.with_name(f"{path.name}.py")

    @property
    def include_dir(self) -> Path | None:
        return self.root / self.options["include_dir"] if self.options["include_dir"] else None

    @property
    def yaml_files(self) -> Iterator[tuple[str | None, Path]]:
        """Each with the name under which its values go, if it has one."""
        for item in self.options["include_yaml"]:
            named = item if isinstance(item, dict) else {None: item}
            yield from ((key, self.root / str(name)) for key, name in named.items())

    @property
    def paths(self) -> list[Path]:
        return [self.module, *filter(None, [self.include_dir]), *(path for _, path in self.yaml_files)]


class Env:
    """The `env` that `define_env` is given."""

    page = Attributes()

    def __init__(self, given: MacroOptions) -> None:
        self.conf, self.project_dir = Attributes(given.config), str(given.root)
        self.variables = Attributes(given.lent.get("variables", {}), config=self.conf, extra=self.conf.extra)
        self.variables.update(_BUILT_IN | self.conf.extra)
        self.macros = dict(given.lent.get("macros", {}))
        self.filters = dict(given.lent.get("filters", {}))
        self.faults: list[Fault] = []
        for key, path in given.yaml_files:
            self._include(key, path, shown(path, given.root))
        self._define(given)

    def macro(self, function: Callable[..., Any], name: str = "") -> Callable[..., Any]:
        self.macros[name or function.__name__] = function
        return function

    def filter(self, function: Callable[..., Any], name: str = "") -> Callable[..., Any]:
        self.filters[name or function.__name__] = function
        return function

    def start_chatting(self, *_: object, **__: object) -> Callable[..., None]:
        return lambda *_: None

    def _include(self, key: str | None, path: Path, name: str) -> None:
        try:
            values = parse_yaml(read_text(path, name), name) or {}
            if key is None and not isinstance(values, Mapping):
                raise BookError(
                    [Fault(Location(name), "this is no mapping, so give it a name in include_yaml")]
                )
            self.variables.update({key: values} if key else values)
        except BookError as error:
            self.faults += error.faults

    def _define(self, given: MacroOptions) -> None:
        path = given.module
        file = path / "__init__.py" if path.is_dir() else path
        at = Location(shown(file, given.root))
        # Many a folder has a `main.py` that is some other program, which importing would run.
        wanted = given.options["module_name"] != "main" or (
            file.is_file() and b"define_env" in file.read_bytes()
        )
        own = load_mechanics([path] if wanted else [], given.root)
        self.faults += own.faults
        try:
            installed = [import_module(name.rpartition(":")[2]) for name in given.options["modules"]]
            for module in (*installed, *own.modules.values()):
                module.define_env(self)
                for hook in (hook for hook in _HOOKS if hasattr(module, hook)):
                    self.faults.append(Fault(at, f"{hook} is not run; move its work to a MkDocs hook"))
        except Exception as error:
            at = raised_at(error, [path], given.root) or at
            self.faults.append(Fault(at, f"{type(error).__name__}: {error}"))


def as_written(value: Any) -> Any:
    """`value` with its text, or the text that it returns, marked as Markdown: the author wrote it as code."""
    if type(value) is str:
        return Markup(mark_markdown(value, current().here()))
    if isinstance(value, list):
        return [as_written(item) for item in value]
    if isinstance(value, dict):
        return {key: as_written(item) for key, item in value.items()}
    return _writing(value) if callable(value) and not isinstance(value, type) else value


def _writing(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        return as_written(function(*_unmarked(list(arguments)), **_unmarked(named)))

    return call


def _unmarked(value: Any) -> Any:
    """Adding to `Markup` would escape the HTML that a function writes round its arguments."""
    if type(value) is list:
        return [_unmarked(item) for item in value]
    if type(value) is dict:
        return {key: _unmarked(item) for key, item in value.items()}
    return str(value) if isinstance(value, Markup) else value
