"""Runs engine.wasm. A call stands alone, so one instance serves nearly all that a thread does."""

import functools
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, Future, wait
from importlib.resources import files
from typing import Any, TypeVar, cast

import numpy as np
import wasmtime
from numpy.typing import NDArray

from ._errors import InputError

Result = TypeVar("Result")

_OUT_OF_MEMORY = -2
_NO_MEMORY = "The engine ran out of memory. A smaller budget needs less."


class RefusedError(InputError):
    """The engine answered with one of its failures."""

    def __init__(self, failure: int) -> None:
        super().__init__(failure)
        self.failure = failure

    def __str__(self) -> str:
        return f"The engine refused the request, with failure {self.failure}."


def _addresses_are_limited() -> bool:
    """True under `ulimit -v`, which clusters set for each job."""
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


@functools.cache
def _compiled() -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    # Neither a pool of compiler threads nor a Mach port would survive the fork of a worker process.
    config.parallel_compilation = False
    config.macos_use_mach_ports = False
    if _addresses_are_limited():
        # By default each instance reserves 4 GB of addresses, which spares it checks that cost a fifth of its speed.
        config.memory_reservation = 0
        config.memory_reservation_for_growth = 1 << 24
        config.memory_guard_size = 1 << 16
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, files("corner_suite").joinpath("engine.wasm").read_bytes())


class Instance:
    def __init__(self) -> None:
        engine, module = _compiled()
        self._store = wasmtime.Store(engine)
        self._exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._memory = cast(wasmtime.Memory, self._exports["memory"])
        self._bytes = self._view()
        self._request = self._request_size = self._reserved = 0

    def call(self, name: str, request: Sequence[bytes | NDArray[Any]], *arguments: int) -> memoryview:
        """The memory from the answer on. Copy what is needed: it lasts until the next call."""
        parts = [np.frombuffer(part, np.uint8) for part in cast(Sequence[bytes], request)]
        self._request_size = sum(map(len, parts))
        if self._request_size > self._reserved:
            self._reserved = 0
            self._request = self._address_from("reserve", self._request_size)
            self._reserved = self._request_size
        np.concatenate(parts, out=self.request())
        answer = self._address_from(name, *arguments)
        return self._bytes[answer:].data

    def run(self, name: str, *arguments: int) -> int:
        """A bare call on the request as it stands, for those that never grow the memory."""
        try:
            address = cast(int, cast(wasmtime.Func, self._exports[name])(self._store, *arguments))
        except wasmtime.Trap as trap:
            raise MemoryError(_NO_MEMORY) from trap
        if address < 0:
            raise MemoryError(_NO_MEMORY) if address == _OUT_OF_MEMORY else RefusedError(address)
        return address

    def request(self) -> NDArray[np.uint8]:
        """The last request, which `step` updates in place."""
        return self._bytes[self._request : self._request + self._request_size]

    def _address_from(self, name: str, *arguments: int) -> int:
        try:
            return self.run(name, *arguments)
        finally:
            # Memory moves only when it grows.
            if self._memory.data_len(self._store) != len(self._bytes):
                self._bytes = self._view()

    def _view(self) -> NDArray[np.uint8]:
        return np.frombuffer(memoryview(self._memory.get_buffer_ptr(self._store)), np.uint8)


_threads = threading.local()
_spare_instances: list[Instance] = []


def instance() -> Instance:
    if not hasattr(_threads, "instance"):
        try:
            _threads.instance = _spare_instances.pop()
        except IndexError:
            _threads.instance = Instance()
    return cast(Instance, _threads.instance)


def on_threads(work: Callable[[threading.Event], Result], count: int = 1) -> Result:
    """Runs `work` on each of some new threads, with an event that is set once nobody waits for it.

    Ctrl-C stops this wait at once. It cannot stop a call of the engine, and is lost in wasmtime's destructors.
    """
    abandoned = threading.Event()

    def run(future: Future[Result]) -> None:
        try:
            result = work(abandoned)
            _spare_instances.append(instance())
            future.set_result(result)
        except BaseException as error:
            future.set_exception(error)

    futures = [Future[Result]() for _ in range(count)]
    try:
        for future in futures:
            # The threads of an executor would hold up Python's exit.
            threading.Thread(target=run, args=(future,), daemon=True).start()
        while True:
            # On Windows only a wait with a timeout lets Ctrl-C through.
            done, running = wait(futures, 0.1, FIRST_EXCEPTION)
            results = [future.result() for future in done]
            if not running:
                return results[0]
    finally:
        abandoned.set()
