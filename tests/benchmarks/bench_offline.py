"""What working offline costs: in the build, and in the browser with and without the service worker."""

import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from books import OURS, page_path, write_book
from browsing import chromium, hosted

from rulebook.features.offline.inventory import inventory
from rulebook.outputs.site.staging import files_in

RUNS = 3
START_PYTHON = """async root => {
    const {ask} = await import(`${root}assets/rulebook/python.js`);
    const start = performance.now();
    await ask("throw", {dice: "2d6", faces: "", language: "en"});
    return performance.now() - start;
}"""
LOADED = "performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd"


def listing_time(site):
    start = time.process_time()
    inventory(dict(files_in(str(site))), "")
    return 1000 * (time.process_time() - start)


def visit(browser, root, workers):
    with browser.new_context(service_workers=workers) as context:
        page = context.new_page()
        page.goto(root)
        if workers == "allow":
            page.wait_for_selector("rb-offline[data-stage]")
        cold = page.evaluate(START_PYTHON, root)
        page.goto(root + page_path(1).replace(".md", "/"))
        return page.evaluate(LOADED), cold, page.evaluate(START_PYTHON, root)


def saving(browser, root):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(root)
        page.wait_for_selector("rb-offline[data-stage=unsaved]")
        start = time.perf_counter()
        page.click("rb-offline button")
        page.wait_for_selector("rb-offline[data-stage=saved]", timeout=600_000)
        return time.perf_counter() - start


def report(browser, folder, pages):
    write_book(folder, pages, OURS)
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q"], cwd=folder, check=True)
    site = folder / "site"
    spent = median(listing_time(site) for _ in range(RUNS))
    print(f"| {pages:,} pages: listing the files, in the build | {spent:.0f} ms | | |")
    with hosted(site) as host:
        runs = [[visit(browser, host.url, workers) for workers in ("allow", "block")] for _ in range(RUNS)]
        for number, job in enumerate(("a second page", "Python's first start", "Python's next start")):
            ours, plain = (median(run[side][number] for run in runs) for side in (0, 1))
            print(f"| {pages:,} pages: {job} | {ours:.0f} ms | {plain:.0f} ms | {ours / plain:.2f} |")
        host.sent.clear()
        taken = saving(browser, host.url)
        print(f"| {pages:,} pages: saving all {len(host.sent):,} files | {taken:.1f} s | | |", flush=True)


if __name__ == "__main__":
    print("| Job | With the worker | Without | Ratio |\n|---|--:|--:|--:|")
    with chromium() as chrome:
        for count in map(int, sys.argv[1:] or (100, 1000)):
            with TemporaryDirectory() as scratch:
                report(chrome, Path(scratch), count)
