"""Long work, which shows its progress and can be cancelled."""

import secrets
import threading
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field

from sprtprint.app.wording import problems_of
from sprtprint.errors import Problem


class CancelledError(Exception):
    pass


@dataclass(frozen=True)
class JobEnd:
    """Where to go on to or, with a `template`, what to show there and then."""

    url: str = ""
    template: str = ""
    values: dict[str, object] = field(default_factory=dict)


@dataclass
class Job:
    """`back` is the page from which it was started."""

    title: str
    back: str
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    done: int = 0
    total: int = 0
    end: JobEnd | None = None
    problems: Sequence[Problem] = ()
    cancelling: bool = False
    finished: threading.Event = field(default_factory=threading.Event)

    def progress(self, done: int, total: int) -> None:
        """The work calls this wherever it is safe to stop."""
        self.done, self.total = done, total
        if self.cancelling:
            raise CancelledError


class Jobs:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._by_key: dict[Hashable, Job] = {}
        self.by_id: dict[str, Job] = {}

    def start(self, key: Hashable, job: Job, work: Callable[[Job], JobEnd]) -> Job:
        """The same `key` again, as from a double click or a reload, gives the first job."""
        with self._lock:
            earlier = self._by_key.get(key)
            if earlier and (earlier.end or not earlier.finished.is_set()):
                return earlier
            self._by_key[key] = self.by_id[job.id] = job
        threading.Thread(target=_run, args=(job, work), daemon=True).start()
        return job

    def stop(self) -> None:
        """Returns once nothing is being saved."""
        for job in list(self.by_id.values()):
            job.cancelling = True
            job.finished.wait()


def _run(job: Job, work: Callable[[Job], JobEnd]) -> None:
    try:
        job.end = work(job)
    except CancelledError:
        pass
    except Exception as error:  # Its page must say what happened, whatever that was.
        job.problems = problems_of(error)
    finally:
        job.finished.set()
