"""Tells the service worker what a built site holds. Any change to those files makes a new build."""

import json
import re
from collections.abc import Mapping, Sequence
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from rulebook.workers import batches, spread

FOLDER = "assets/rulebook/offline"
POINTER = f"{FOLDER}/build.json"

_WORTH_WORKERS = 1_000
_KINDS: dict[str, Any] = yaml.load(Path(__file__).with_name("kinds.yaml").read_bytes(), yaml.CSafeLoader)


class Stamp(NamedTuple):
    """Published as a list. The worker makes the same digest of what it downloads."""

    digest: str
    size: int


def pointer(build: str | None) -> bytes:
    """The file that names the build on the host. With none, a worker deletes its copies and retires."""
    return _json({"build": build})


def inventory(site: Mapping[str, str], fallback: str, workers: int = 1) -> dict[str, bytes]:
    """The three files that describe `site`. `fallback` is the page shown for one that was not kept.

    They are apart so that a reader pays for what they use: the pointer with each page, the list of code
    once a build, and the list of every file only to save or to update.
    """
    left_out = _any_of(_KINDS["left out"]).fullmatch
    files = dict(sorted((_address(path), file) for path, file in site.items() if not left_out(path)))
    made = spread(_stamps, batches([*files.values()]), workers if len(files) >= _WORTH_WORKERS else 1)
    stamps = dict(zip(files, chain.from_iterable(made), strict=True))
    build = _digest(_json([stamps, fallback]))
    is_code = _any_of(_KINDS["code"]).fullmatch
    code = {address: stamp.digest for address, stamp in stamps.items() if is_code(address)}
    summary = {
        "build": build,
        "size": sum(stamp.size for stamp in stamps.values()),
        "code": code,
        **_companions(code),
        "fallback": fallback,
    }
    return {
        f"{FOLDER}/summary.json": _json(summary),
        f"{FOLDER}/files.json": _json({"build": build, "files": stamps}),
        POINTER: pointer(build),
    }


def _companions(code: Mapping[str, str]) -> dict[str, Any]:
    def matching(patterns: list[str]) -> list[str]:
        return list(filter(_any_of(patterns).fullmatch, code))

    needs = {worker: matching(patterns) for worker, patterns in _KINDS["needs"].items()}
    return {"needs": needs, "modules": sorted(set(matching(_KINDS["modules"])) - set(needs))}


def _stamps(files: Sequence[str]) -> list[Stamp]:
    stamps = []
    for path in files:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123 - pathlib would take as long as the reading.
            content = file.read()
        stamps.append(Stamp(_digest(content), len(content)))
    return stamps


def _address(path: str) -> str:
    return path.removesuffix("index.html") if f"/{path}".endswith("/index.html") else path


def _any_of(patterns: list[str]) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
