"""Keeps compiled kernels on disk, in place of Numba's own cache.

Numba's misses edits in other files, takes a build with bounds checks for one without, can mix up
two builds that are saved at once, and loads whatever it finds, damaged or not, whoever wrote it.
"""

import hashlib
import inspect
import os
import pickle
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import cache
from itertools import count
from pathlib import Path
from secrets import randbits
from typing import Any

import numba
from numba.core import bytecode, serialize
from numba.core.compiler import CompileResult
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher
from numba.core.runtime.nrt import rtsys
from numba.misc.appdirs import user_cache_dir

SETTINGS: Any = numba.config
POSIX = os.name == "posix"
USER = os.getuid() if POSIX else 0
CHECKSUM = 32  # bytes, at the start of a file

if POSIX:  # a child that was forked while another thread compiled would wait for it for ever
    os.register_at_fork(
        before=global_compiler_lock.acquire,
        after_in_parent=global_compiler_lock.release,
        after_in_child=global_compiler_lock.release,
    )


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def is_trusted(status: os.stat_result, source: Path) -> bool:
    """A build is code, so it must be ours, root's or the source's owner's, and theirs alone."""
    owners = USER, 0, source.stat().st_uid
    return not POSIX or (status.st_uid in owners and not status.st_mode & 0o022)


def places(source: Path) -> Iterator[Path]:
    own, chosen = f"aero-env-{USER}-{fingerprint(source.parent)}", SETTINGS.CACHE_DIR
    yield Path(chosen, own) if chosen else source.with_name("__pycache__")
    yield Path(user_cache_dir(own, appauthor=False))
    with suppress(OSError):
        yield Path(tempfile.gettempdir(), own)


def folders(source: Path) -> tuple[list[Path], Path | None]:
    """Those to read, which end at the first that can be written; and that one."""
    trusted = []
    for folder in places(source):
        with suppress(OSError):
            folder.mkdir(0o755, parents=True, exist_ok=True)
            if is_trusted(folder.lstat(), source):
                trusted.append(folder)
                tempfile.TemporaryFile(dir=folder).close()
                return trusted, folder
    return trusted, None


@cache
def announce(kept: bool) -> None:
    when = "once" if kept else "with no safe folder to keep them in (set NUMBA_CACHE_DIR)"
    print(f"aero-env: compiling these rules, {when}; it may take minutes", file=sys.stderr)


class Kernel(CPUDispatcher):
    """Each build is a file of its own, which one process compiles while any others wait."""

    digest = ""  # of all the code that it can contain
    overloads: Any
    targetctx: Any

    def compile(self, signature: Any) -> Any:
        with global_compiler_lock:
            if signature not in self.overloads:
                readable, writable = folders(self.source)
                if not any(self.load(folder / self.file_name(signature)) for folder in readable):
                    self.build(signature, writable)
            return self.overloads[signature].entry_point

    @property
    def source(self) -> Path:
        return Path(inspect.getfile(self.py_func))

    @property
    def title(self) -> str:
        return f"{self.source.stem}.{self.py_func.__name__}"

    def file_name(self, signature: Any) -> str:
        tools = sys.implementation.cache_tag, numba.__version__, bool(SETTINGS.BOUNDSCHECK)
        processor = self.targetctx.codegen().magic_tuple()
        arguments = [kind.name for kind in signature]
        build = fingerprint(self.source.read_bytes(), arguments, tools, processor)
        return f"{self.title}_{self.digest}-{build}.nbc"

    def load(self, path: Path) -> bool:
        try:
            with path.open("rb") as file:
                if not is_trusted(os.fstat(file.fileno()), self.source):
                    return False
                checksum, content = file.read(CHECKSUM), file.read()
        except OSError:
            return False
        if checksum != hashlib.sha256(path.name.encode() + content).digest():
            return False
        rtsys.initialize(self.targetctx)  # all of Numba's start-up that loading needs
        self.add_overload(CompileResult._rebuild(self.targetctx, *pickle.loads(content)))
        return True

    def build(self, signature: Any, folder: Path | None) -> None:
        path = folder and folder / self.file_name(signature)
        with ExitStack() as stack:
            if path:
                with suppress(OSError, ImportError):  # the lock only saves work
                    import fcntl

                    lock = stack.enter_context(path.with_suffix(".lock").open("a"))
                    fcntl.flock(lock, fcntl.LOCK_EX)
                if self.load(path):
                    return
            announce(kept=bool(path))
            # Numba numbers its symbols from 1 in each process, and the linker takes two of one
            # name to be the same. Builds from two processes would call each other's rules.
            bytecode.FunctionIdentity._unique_ids = count(randbits(48))
            super().compile(signature)
            if path:
                self.save(self.overloads[signature], path)

    def save(self, build: Any, path: Path) -> None:
        if build.library.has_dynamic_globals:
            raise TypeError(f"{self.title} holds an address, which no other process could use")
        content, draft = serialize.dumps(build._reduce()), Path(f"{path}.{os.getpid()}")
        try:
            for other in path.parent.glob(f"{self.title}_{'?' * len(self.digest)}-*"):
                if self.digest not in other.name:
                    other.unlink(missing_ok=True)
            draft.touch(0o644)
            draft.write_bytes(hashlib.sha256(path.name.encode() + content).digest() + content)
            draft.replace(path)
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            print(f"aero-env: cannot keep {path}: {error.strerror}", file=sys.stderr)
