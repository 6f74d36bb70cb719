"""Small books made for one test, and our own book."""

import contextlib
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from fasteners import InterProcessLock
from hypothesis import HealthCheck, settings
from mkdocs.commands.build import build
from mkdocs.config import load_config

from rulebook.cli import main
from rulebook.data.loader import load_data
from rulebook.hosts.mkdocs.loading import inspect_book, load_book
from rulebook.mechanics.data import use
from rulebook.model.faults import BookError

ROOT = Path(__file__).parents[1]
THREE_LINES = "site_name: My Game\ntheme: {name: material}\nplugins: [search, rulebook]\n"

# No check may depend on how busy the machine is.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@dataclass(frozen=True)
class Folder:
    root: Path

    def write(self, files):
        for name, content in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def publish(self, *names):
        """Has the book publish this data, though no page shows it."""
        config = yaml.safe_load((self.root / "mkdocs.yml").read_bytes())
        self.write(
            {
                "mkdocs.yml": yaml.safe_dump(
                    config | {"plugins": ["search", {"rulebook": {"publish": list(names)}}]}
                )
            }
        )
        return self

    def load(self):
        return load_book(self.root / "mkdocs.yml").book

    def faults(self):
        try:
            return [str(fault) for fault in inspect_book(self.root / "mkdocs.yml").faults]
        except BookError as error:
            return [str(fault) for fault in error.faults]

    def build(self, site=None):
        config = load_config(str(self.root / "mkdocs.yml"), site_dir=site and str(site))
        config.plugins.on_startup(command="build", dirty=False)
        build(config)
        return Path(config.site_dir)

    def run(self, *arguments):
        with contextlib.chdir(self.root):
            return CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.fixture(scope="session")
def make_book(tmp_path_factory):
    def make(files):
        folder = Folder(tmp_path_factory.mktemp("book"))
        (folder.root / "docs").mkdir()
        folder.write({"mkdocs.yml": THREE_LINES, **files})
        return folder

    return make


@pytest.fixture(scope="session")
def our_book():
    return load_book(ROOT / "mkdocs.yml").book


@pytest.fixture(scope="session")
def our_site(tmp_path_factory, worker_id):
    """Built once for all the processes of a run, so no test may change it."""
    own = tmp_path_factory.getbasetemp()
    site = (own if worker_id == "master" else own.parent) / "our-site"
    with InterProcessLock(site.with_suffix(".lock")):
        if not site.exists():
            subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q", "-d", site], cwd=ROOT, check=True)
    return site


@pytest.fixture(scope="session")
def our_data():
    data = load_data(ROOT / "rules_data", ROOT)
    assert not data.faults
    return data


@pytest.fixture
def our_rules(our_data):
    use(our_data.files)
