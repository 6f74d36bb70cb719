"""Runs inside Pyodide: splits its library into a small precompiled core and a rest fetched on demand.

What every start needs is compressed with Zstandard, as `.bin`: a host's gzip leaves it a fifth larger.
"""

import marshal
import sys
import warnings
from _imp import is_frozen
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zlib import crc32

# What the dice, the tools and most mechanics import. These, and all that is loaded by then, make the core.
COMMON = (
    "__future__ bisect collections copy dataclasses enum fractions functools heapq inspect itertools json "
    "math operator random re statistics string textwrap typing _colorize encodings.cp437"
)
# These act when they are imported.
JOKES = {"antigravity", "this"}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def is_built_in(name: str) -> bool:
    """Whether the interpreter has its own copy of a module that is loaded. It may know it by another name."""
    return is_frozen(name) or sys.modules[name].__spec__.origin == "frozen"  # type: ignore[union-attr]


def bytecode(path: str, source: bytes) -> bytes:
    """A `.pyc` with no docstrings, and no date or size of its source."""
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{path}c": bytecode(path, source) for path, source in files.items()}


def importable(name: str) -> bool:
    try:
        import_module(name)
    except ImportError:
        return False
    return True


def main() -> None:
    import_module("sitecustomize").withdraw()
    for name in COMMON.split():
        import_module(name)
    used = {getattr(module, "__file__", "").partition(".zip/")[2] for module in list(sys.modules.values())}

    # Only now, or they would count as used.
    import json
    from io import BytesIO
    from pathlib import Path
    from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

    from compression import zstd

    def archive(files: dict[str, bytes], method: int = ZIP_STORED) -> bytes:
        with ZipFile(buffer := BytesIO(), "w") as zipped:
            for path, content in sorted(files.items()):
                zipped.writestr(ZipInfo(path), content, method, 9)
        return buffer.getvalue()

    work = Path("/work")
    stock, out = work / "node_modules/pyodide", work / "vendor/pyodide"
    with ZipFile(stock / "python_stdlib.zip") as zipped:
        library = {path: zipped.read(path) for path in zipped.namelist() if path.endswith(".py")}
    core = {path: library[path] for path in used & library.keys() if not is_built_in(module_name(path))}
    core["sitecustomize.py"] = (work / "sitecustomize.py").read_bytes()
    rest = {path: source for path, source in library.items() if path not in used}
    engine = {str(path.relative_to(work)): path.read_bytes() for path in work.glob("rulebook/*/*.py")}
    first = {
        "interpreter.bin": (stock / "pyodide.asm.wasm").read_bytes(),
        "core.bin": archive(compiled(core)),
        "engine.bin": archive(compiled(engine | {"rulebook/__init__.py": b""})),
    }
    for name, content in first.items():
        (out / name).write_bytes(zstd.compress(content, 19))
    (out / "library.zip").write_bytes(archive(rest, ZIP_DEFLATED))

    warnings.simplefilter("ignore")
    modules = {*sys.builtin_module_names, *map(module_name, library), "os.path", "collections.abc"}
    packages = {name for name in modules & sys.stdlib_module_names - JOKES if importable(name)}
    index = {
        "info": json.loads((stock / "pyodide-lock.json").read_bytes())["info"],
        "engine": {path: crc32(source) for path, source in engine.items()},
        "library": sorted(map(module_name, rest)),
        "importable": sorted(name for name in modules if name.partition(".")[0] in packages),
    }
    (out / "index.json").write_text(json.dumps(index))


main()
