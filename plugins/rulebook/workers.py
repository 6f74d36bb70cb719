"""Spreads work over the machine's cores.

Workers are forked copies of this process where that is safe: on Linux, while no other thread runs.
Elsewhere they are new processes, which must first load all that this one has.
"""

import atexit
import errno
import gc
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.sharedctypes import SynchronizedArray

Item = TypeVar("Item")
Result = TypeVar("Result")
Remake = Callable[[], Callable[[Any], Any]] | None

_MOST = 8
_FEWEST_BATCHES, _LARGEST_BATCH = 16, 25


def available() -> int:
    """How many workers are worth starting."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(cores or 1, _MOST)


def _can_fork(workers: int) -> bool:
    # `threading` knows nothing of the threads that a library such as Typst starts.
    return workers > 1 and sys.platform == "linux" and len(list(Path("/proc/self/task").glob("*"))) == 1


class Task(Generic[Result]):
    """Starts `function` in a worker. With no worker to be had, `result` runs it."""

    def __init__(self, function: Callable[[], Result], workers: int) -> None:
        self._function, self._process = function, None
        if _can_fork(workers):
            import multiprocessing

            self._answers, answer = multiprocessing.Pipe(duplex=False)
            self._process = multiprocessing.get_context("fork").Process(target=_work, args=(function, answer))
            with answer:
                self._process.start()

    def result(self) -> Result:
        if self._process is None:
            return self._function()
        try:
            answer: Result | Exception = self._answers.recv()
        except EOFError:
            raise ChildProcessError(errno.ECHILD, "a worker was killed, perhaps for lack of memory") from None
        finally:
            self.stop()
        if isinstance(answer, Exception):
            raise answer
        return answer

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._answers.close()


def _work(function: Callable[[], object], answer: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl-C too, and stops its workers.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        answer.send(function())
    except Exception as error:
        error.add_note(traceback.format_exc())
        answer.send(error)


def _end_with_parent() -> None:
    """A worker that outlived a killed build would write into the next one's folder."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


class Shared(Generic[Item, Result]):
    """Starts workers on `items` at once. This process joins them when it asks for the `results`.

    They work from the last item and it from the first, so that like items share what one process has cached.
    A fork pickles only the results. A new process also needs the items, and `remake` to give it a `function`.
    """

    def __init__(
        self, function: Callable[[Item], Result], items: Sequence[Item], workers: int, remake: Remake = None
    ) -> None:
        self._function, self._items = function, items
        self._own: Iterable[int] = range(len(items))
        self._tasks: list[Task[dict[int, bytes]]] = []
        self._done: dict[int, Result] = {}
        self._started = ExitStack()
        others = min(workers, len(items)) - 1
        if _can_fork(workers):
            import multiprocessing

            ends = multiprocessing.get_context("fork").Array("q", [0, len(items) - 1])
            self._own = _taken(ends, 0)
            for _ in range(others):
                self._tasks.append(Task(partial(self._pickled, _taken(ends, 1)), workers))
                self._started.callback(self._tasks[-1].stop)
        elif remake:
            # This process never waits for these, and does whatever they have not yet done.
            backwards = list(enumerate(items))[::-1]
            for first in range(others):
                self._started.enter_context(_new_process((remake, backwards[first::others]), self._done))

    def results(self) -> list[Result]:
        """`function` of each item, in order."""
        with self._started:
            for number in self._own:
                if number not in self._done:
                    self._done[number] = self._function(self._items[number])
            for task in self._tasks:
                self._done |= {number: pickle.loads(result) for number, result in task.result().items()}
        return [self._done[number] for number in range(len(self._items))]

    def close(self) -> None:
        self._started.close()

    def _pickled(self, numbers: Iterable[int]) -> dict[int, bytes]:
        """Each result is pickled at once, since at the end this process would wait for all of that."""
        return {number: pickle.dumps(self._function(self._items[number])) for number in numbers}


def _taken(ends: "SynchronizedArray[int]", end: int) -> Iterator[int]:
    """Numbers from one `end` of those that no process has taken, which lie between the two `ends`."""
    while True:
        with ends.get_lock():
            if ends[0] > ends[1]:
                return
            number = ends[end]
            ends[end] += -1 if end else 1
        yield number


def batches(items: Sequence[Item]) -> list[Sequence[Item]]:
    """`items` in runs that are short enough for workers to end together."""
    size = min(len(items) // _FEWEST_BATCHES + 1, _LARGEST_BATCH)
    return [items[start : start + size] for start in range(0, len(items), size)]


def spread(
    function: Callable[[Item], Result], items: Sequence[Item], workers: int, remake: Remake = None
) -> list[Result]:
    """`function` of each item, in order. This process is one of the workers."""
    return Shared(function, items, workers, remake).results()


@contextmanager
def _new_process(job: object, done: dict[int, Any]) -> Iterator[None]:
    """Put results in `done` as they come. Whatever the process fails to do is left for this one."""
    import subprocess

    def listen() -> None:
        assert process.stdin
        assert process.stdout
        with suppress(Exception), process.stdin:
            pickle.dump(job, process.stdin)
        with suppress(Exception):
            while True:
                done.update(pickle.load(process.stdout))

    program = f"import sys; sys.path = {sys.path!r}; import {__name__} as workers; workers.answer()"
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(
        [sys.executable, "-c", program], stdin=pipe, stdout=pipe, stderr=nowhere
    ) as process:
        listener = threading.Thread(target=listen)
        listener.start()
        try:
            yield
        finally:
            process.kill()
            listener.join()


def answer() -> None:
    """The whole life of a new process."""
    collect_rarely()
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A book's functions may print.
    remake, numbered = pickle.load(sys.stdin.buffer)
    function = remake()
    for number, item in numbered:
        try:
            result = function(item)
        except Exception:
            continue
        pickle.dump({number: result}, results)
        results.flush()


def collect_rarely() -> None:
    """A build makes millions of objects that live to its end, and each full collection visits them all."""
    gc.set_threshold(1_000_000, 50, 100)
    atexit.register(gc.freeze)  # Python would otherwise collect once more on its way out.
