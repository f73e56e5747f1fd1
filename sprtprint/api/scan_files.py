"""Reading files of scans, several pages at a time."""

import gc
import os
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PIL import Image

from sprtprint.errors import ContentError, Problem
from sprtprint.folder.scan_files import ScanFile, Unpacker, find_scans, scan_pages
from sprtprint.messages.pictures_of_pages import PilePlace
from sprtprint.pack.forms import Form, PageCode
from sprtprint.scan.page import PrintFor, read_page
from sprtprint.scan.readings import PageReading

_Reader = Callable[[Image.Image], PageReading | None]

_MOST_THREADS = 4
# Each page of a PDF leaves some kilobytes in a cycle, and the command seldom collects.
_PAGES_A_COLLECTION = 200


@dataclass(frozen=True)
class ScannedPage:
    """The `outcome` of a blank back is None."""

    file: Path
    where: str
    outcome: PageReading | Problem | None


def read_scans(
    paths: Sequence[Path],
    form_for: Callable[[PageCode], Form],
    progress: Callable[[int, int], None] = lambda done, total: None,
    print_for: PrintFor = lambda code: None,
) -> Generator[ScannedPage, None, None]:
    """Every page of these files and folders, in order. Closing the iterator stops the work.

    `form_for` and `print_for` are called on other threads, and `progress` on the caller's with the
    pages done and their total.
    """
    scans = find_scans(paths)
    total = sum(scan.pages for scan in scans)
    progress(0, total)
    read = partial(read_page, form_for=form_for, print_for=print_for)
    with closing(_in_order(scans, read)) as pages:
        for done, page in enumerate(pages, 1):
            if done % _PAGES_A_COLLECTION == 0:
                gc.collect(0)
            progress(done, total)
            yield page


def _in_order(scans: list[ScanFile], read: _Reader) -> Generator[ScannedPage, None, None]:
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    pool = ThreadPoolExecutor(threads)
    ahead: deque[Future[ScannedPage]] = deque()
    try:
        for scan in scans:
            with closing(scan_pages(scan)) as pages:
                for number, unpack in enumerate(pages, 1):
                    several = scan.pages > 1
                    where = PilePlace.PAGE(file=scan.name, page=number) if several else scan.name
                    ahead.append(pool.submit(_read, scan.path, where, unpack, read))
                    if len(ahead) > 2 * threads:
                        yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _read(file: Path, where: str, unpack: Unpacker, read: _Reader) -> ScannedPage:
    try:
        return ScannedPage(file, where, read(unpack()))
    except ContentError as error:
        return ScannedPage(file, where, error.at(where))
