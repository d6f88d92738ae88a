"""Share work between processes, so that the death of any one of them ends the others.

The standard pools will not do. `Pool` waits for ever for a dead worker's result. The workers of
`ProcessPoolExecutor` outlive a killed parent. Here each has a pipe of its own, which breaks.
"""

import signal
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import cycle, islice
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection
from typing import TypeVar

from war.engine.errors import WarError

Result = TypeVar("Result")


def shared_out(work: Callable[[int], Result], tasks: range, jobs: int) -> Iterator[Result]:
    """Like `map`. A full pipe holds its worker back, so a slow reader costs no memory."""
    workers: list[tuple[Process, Connection]] = []
    try:
        for job in range(min(jobs, len(tasks))):
            ours, theirs = Pipe(duplex=False)
            worker = Process(target=_work, args=(work, tasks[job::jobs], theirs, ours), daemon=True)
            worker.start()
            theirs.close()
            workers.append((worker, ours))
        for worker, pipe in islice(cycle(workers), len(tasks)):
            yield _result_of(worker, pipe)  # type: ignore[misc]
    finally:
        for worker, pipe in workers:
            worker.kill()
            worker.join()
            pipe.close()


def _result_of(worker: Process, pipe: Connection) -> object:
    try:
        return pipe.recv()
    except (EOFError, OSError):
        worker.join()
        code = worker.exitcode or 0
        how = f"was ended by signal {-code}" if code < 0 else f"stopped with status {code}"
        raise WarError("worker-died", f"A worker process {how}, so the run is cut short.") from None


def _work(
    work: Callable[[int], object], tasks: range, pipe: Connection, parents: Connection
) -> None:
    parents.close()  # Or the pipe would not break when the parent goes.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer.
    with suppress(BrokenPipeError):
        for task in tasks:
            pipe.send(work(task))
