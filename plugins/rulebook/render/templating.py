"""The Jinja environment of a book's pages, which reports every mistake at the author's own line."""

import inspect
import json
import marshal
import re
import sys
import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NoReturn, cast

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, Macro
from jinja2.utils import missing
from markupsafe import Markup

from rulebook.cache import hash_of
from rulebook.data.loader import Data
from rulebook.data.modules import Mechanics, raised_at
from rulebook.markup import share_globals
from rulebook.mechanics.data import rules
from rulebook.model.audience import public_fields
from rulebook.model.faults import BookError, Fault, Location
from rulebook.render.emphasis import mark_emphasised
from rulebook.render.filters import FILTERS
from rulebook.render.macros import MACROS
from rulebook.render.mkdocs_macros import Attributes, Env, MacroOptions, as_written
from rulebook.render.private import fault_marks
from rulebook.render.scanner import mark_markdown, needs_jinja, prepare
from rulebook.render.sources import Source
from rulebook.render.stash import BRACE, current
from rulebook.render.undefined import Missing, Namespace, Silenced
from rulebook.render.values import as_markdown
from rulebook.source_files import read_text, shown

_MACRO_FILES = (".jinja", ".j2", ".md")
_EXPRESSION = re.compile(r"\{\{.*\}\}")
_TAG = re.compile(r"\{[{%].{0,2000}?[%}]\}", re.DOTALL)
_MOST_SYNTAX_ERRORS = 20
_CHANGING = {"append", "extend", "insert", "pop", "remove", "reverse", "setdefault", "sort", "update"}
_TEMPLATE = "__jinja_template__"
_MACRO_NAME = re.compile(r"\{%[-+]?\s*macro\s+([^\W_]\w*)")
_prepare_page = lru_cache(maxsize=1024)(prepare)  # A change of data runs every page's macros again.


class _Generator(CodeGenerator):
    """Guards each `{{ expression }}`, so that one run finds every mistake on a page."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        for output in node.find_all(nodes.Output):
            output.nodes = list(mark_emphasised(output.nodes))
        for loop in node.find_all(nodes.For):
            public = nodes.Call(nodes.EnvironmentAttribute("looped_over"), [loop.iter], [], None, None)
            loop.iter = public.set_lineno(loop.lineno)
        super().visit_Template(node, frame)

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:
        for child in node.nodes:
            single = nodes.Output([child], lineno=child.lineno)
            if isinstance(child, nodes.TemplateData):
                super().visit_Output(single, frame)
                continue
            self.writeline("try:", child)
            self.indent()
            self.writeline("pass")
            super().visit_Output(single, frame)
            self.outdent()
            self.writeline("except Exception:")
            self.indent()
            report = nodes.Call(nodes.EnvironmentAttribute("report_in_place"), [], [], None, None)
            super().visit_Output(nodes.Output([report.set_lineno(child.lineno)], lineno=child.lineno), frame)
            self.outdent()


class _Context(Context):
    def resolve_or_missing(self, key: str) -> Any:
        assert isinstance(self.environment, Templates)
        value = super().resolve_or_missing(key)
        # A book's own macro or function wins over a built-in of the same name.
        if value is missing or value is self.environment.globals.get(key):
            return self.environment.own(key, value)
        return value


class _Loader(jinja2.BaseLoader):
    def __init__(self, folders: Sequence[Path], root: Path) -> None:
        self.folders, self.root = folders, root

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, None]:
        path = next(filter(Path.is_file, (folder / template.lstrip("/") for folder in self.folders)), None)
        if path is None or ".." in Path(template).parts:
            raise jinja2.TemplateNotFound(
                template, f'no "{template}" in {shown(self.folders[0], self.root)}/'
            )
        name = shown(path, self.root)
        return prepare(read_text(path, name), Location(name), indented_code=False), name, None


class Templates(jinja2.Environment):
    """A book's macros, data and mechanics, ready to render its pages."""

    code_generator_class = _Generator
    context_class = _Context

    def __init__(
        self,
        folder: Path,
        data: Data,
        mechanics: Mechanics,
        macros: Iterable[Callable[..., Any]],
        given: MacroOptions,
    ) -> None:
        root = given.root
        super().__init__(
            loader=_Loader([folder, given.include_dir or Path(given.config["docs_dir"])], root),
            undefined=Missing,
            autoescape=True,
            # Taking the context stops Jinja from running `as_markdown` while it compiles.
            finalize=jinja2.pass_context(lambda _, value: as_markdown(value)),
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            optimized=False,
            extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"],
        )
        share_globals(self)
        self._root, self.mechanics = root, mechanics
        self._env, self._renders = Env(given), given.options["render_by_default"]
        self._variable = cache(lambda name: as_written(self._env.variables[name]))
        self.filters.update(FILTERS | as_written(self._env.filters))
        self.globals.update(
            {macro.__name__: macro for macro in (*MACROS, *macros)} | as_written(self._env.macros)
        )
        self.globals.update(rules=rules, **mechanics.modules)
        self.policies["json.dumps_function"] = lambda value, **given: json.dumps(_public(value), **given)
        self.policies["json.dumps_kwargs"] = {"sort_keys": True, "default": _not_json}
        self.faults = self._env.faults
        self._macro_files = self._find_macros(folder)

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A field named `items` or `values` is the field, not the method."""
        if isinstance(obj, dict) and attribute in obj:
            current().read.append((obj, attribute))
            return obj[attribute]
        if isinstance(obj, dict) and attribute in ("get", "items", "values"):
            current().read += [(obj, key) for key in obj]
        if isinstance(obj, dict) and attribute in ("items", "keys", "values"):
            obj = public_fields(obj)
        elif isinstance(obj, dict | list) and attribute in _CHANGING:
            current().indexes.clear()
        return super().getattr(obj, attribute)

    def looped_over(self, value: object) -> object:
        """A loop over an entry's fields passes over those that start with an underscore."""
        return public_fields(value) if isinstance(value, dict) else value

    def getitem(self, obj: Any, argument: Any) -> Any:
        value = super().getitem(obj, argument)
        # `sort` and `selectattr` read numbers too, which another field may print by chance.
        if isinstance(obj, dict) and (isinstance(value, str) or _TEMPLATE in sys._getframe(1).f_globals):
            current().read.append((obj, argument))
        return value

    def own(self, name: str, default: object) -> object:
        """The book's macro, or else its top-level mechanics function, of this name."""
        if name in self._macro_files:
            macro = vars(self.get_template(self._macro_files[name]).module).get(name)
            return macro if isinstance(macro, Macro) else default
        if default is not missing:
            return default
        modules = self.mechanics.modules
        owners = [key for key, module in modules.items() if inspect.isfunction(vars(module).get(name))]
        if len({vars(modules[owner])[name] for owner in owners}) > 1:
            return self.undefined(f"write {' or '.join(f'{owner}.{name}' for owner in owners)}")
        if owners:
            return vars(modules[owners[0]])[name]
        if name in self._env.variables:
            return self._variable(name)
        if self.mechanics.faults:
            return self.undefined(name=name, exc=Silenced)
        return self.undefined(name=name, obj=Namespace([*self.globals, *self._macro_files], modules.values()))

    def expand(self, text: str, start: Location, written: Source) -> str:
        """The Markdown that a page's text comes to. Mistakes go to the current stash."""
        if not written.front_matter.meta.get("render_macros", self._renders):
            return mark_markdown(text, start)
        prepared = _prepare_page(text, start)
        if not needs_jinja(prepared):
            return prepared
        # Blank lines stand in for the front matter, so that Jinja's line numbers are the file's.
        source = "\n" * (start.line - 1) + prepared
        page = written.variables
        self._env.page = Attributes(page)
        meta = {key: as_written(value) for key, value in page["meta"].items() if self._is_free(key)}
        try:
            code = self._compile_page(source, start)
            return self.template_class.from_code(self, code, self.make_globals(None)).render(meta, page=page)
        except Exception as error:
            self.report(error, start)
            return _TAG.sub("", source)  # Its rules and links can still be checked.

    def _is_free(self, name: object) -> bool:
        """Whether front matter may give this name a value. It hides no macro or function."""
        spaces: list[Mapping[str, object]] = [self.globals, self._macro_files]
        spaces += map(vars, self.mechanics.modules.values())
        return isinstance(name, str) and not any(name in space for space in spaces)

    def _compile_page(self, source: str, start: Location) -> CodeType:
        """Report and leave out each `{{ expression }}` that does not parse, so as to reach the next."""
        for _ in range(_MOST_SYNTAX_ERRORS):
            try:
                return self._code(source, start.path)
            except jinja2.TemplateSyntaxError as error:
                lines = source.split("\n")
                lines[error.lineno - 1], count = _EXPRESSION.subn("", lines[error.lineno - 1])
                if not count:
                    raise
                self.report(error, start)
                source = "\n".join(lines)
        return self._code(source, start.path)

    def _code(self, source: str, file: str) -> CodeType:
        """The page's code from the last build, if it was compiled from the same text and kinds of filter."""
        stash = current()
        kinds = [(name, getattr(each, "jinja_pass_arg", None)) for name, each in self._env.filters.items()]
        if (key := hash_of(source, kinds)) not in stash.compiled:
            stash.compiled = {key: marshal.dumps(self.compile(source, filename=file))}
        return cast(CodeType, marshal.loads(stash.compiled[key]))

    def report_in_place(self) -> Markup:
        """Report the error that is being handled, and mark its place in case that turns out to be private."""
        error, faults = sys.exception(), current().faults
        assert isinstance(error, Exception)
        first = len(faults)
        self.report(error)
        return fault_marks(range(first, len(faults)))

    def report(self, error: Exception, start: Location | None = None) -> None:
        if isinstance(error, Silenced):
            return
        if isinstance(error, BookError):
            current().faults += error.faults
            return
        if isinstance(error, RecursionError) and start is None:
            raise error  # Carrying on at every level of a runaway macro would never end.
        if isinstance(error, jinja2.TemplateSyntaxError):
            at = Location(error.filename or error.name or current().path, error.lineno)
            current().faults.append(Fault(at, _explain_syntax(error.message or "")))
            return
        callers = reversed(list(traceback.walk_stack(sys._getframe(1))))
        places = _places([*callers, *traceback.walk_tb(error.__traceback__)]) or [start or current().here()]
        message = _explain(error)
        if source := raised_at(error, self.mechanics.paths.values(), self._root):
            message += f" (raised at {source})"
        if places[0].path != places[-1].path:
            message += f" (used at {places[0]})"
        current().faults.append(Fault(places[-1], message))

    def _find_macros(self, folder: Path) -> dict[str, str]:
        files: dict[str, str] = {}
        for path in sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in _MACRO_FILES):
            name = shown(path, self._root)
            try:
                text = read_text(path, name)
                source = prepare(text, Location(name), indented_code=False)
                self.get_template(path.name)
            except BookError as error:
                self.faults += error.faults
                continue
            except jinja2.TemplateSyntaxError as error:
                self.faults.append(Fault(Location(name, error.lineno), _explain_syntax(error.message or "")))
            for match in _MACRO_NAME.finditer(source):
                if files.setdefault(match[1], path.name) != path.name:
                    at = Location(name, source.count("\n", 0, match.start()) + 1)
                    self.faults.append(Fault(at, f'the macro "{match[1]}" is also in {files[match[1]]}'))
        return files


def calling_line() -> Location | None:
    """The line of the innermost template that is running."""
    places = _places(traceback.walk_stack(None))
    return places[0] if places else None


def _places(frames: Iterable[tuple[FrameType, int]]) -> list[Location]:
    places = []
    for frame, line in frames:
        template = frame.f_globals.get(_TEMPLATE)
        if template is not None and isinstance(template.environment, Templates):
            places.append(Location(template.filename, template.get_corresponding_lineno(line)))
        elif "__jinja_exception__" in frame.f_globals:  # Jinja has already mapped this frame to its line.
            places.append(Location(frame.f_code.co_filename, line))
    return places


def _explain(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return "a macro or template here calls itself without end"
    if isinstance(error, ValueError | jinja2.TemplateError):
        return str(error)
    if isinstance(error, KeyError) and error.args:
        return f'there is no key "{error.args[0]}"'
    return f"{type(error).__name__}: {error}"


def _public(value: object) -> object:
    if isinstance(value, dict):
        return {key: _public(item) for key, item in public_fields(value).items()}
    return list(map(_public, value)) if isinstance(value, list | tuple) else value


def _not_json(value: object) -> NoReturn:
    """Writing an undefined value raises the error that names it."""
    raise ValueError(f"{value} cannot be written as JSON")


def _explain_syntax(message: str) -> str:
    if "end of comment" in message:
        return "this {# is never closed: an anchor ends with }, and a comment with #}"
    if any(quote in message for quote in "“”‘’„"):
        return "curly quotes cannot open text in an expression; use straight ones"
    return f"{message.replace(BRACE, '{')} (to show braces as text, put them in `code`)"
