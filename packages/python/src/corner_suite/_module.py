"""Runs engine.wasm. The module keeps nothing between calls, so one instance serves all that a thread does."""

import functools
import threading
from importlib.resources import files
from typing import cast

import wasmtime

from ._errors import InputError

_OUT_OF_MEMORY = -2
_NO_MEMORY = "The engine ran out of memory. A smaller budget needs less."


class RefusedError(InputError):
    """The engine answered with one of its failures."""

    def __init__(self, failure: int) -> None:
        super().__init__(failure)
        self.failure = failure

    def __str__(self) -> str:
        return f"The engine refused the request, with failure {self.failure}."


@functools.cache
def _compiled() -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    # A pool of compiler threads would not survive the fork of a worker process.
    config.parallel_compilation = False
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, files("corner_suite").joinpath("engine.wasm").read_bytes())


class Instance:
    def __init__(self) -> None:
        engine, module = _compiled()
        self._store = wasmtime.Store(engine)
        self._exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._memory = cast(wasmtime.Memory, self._exports["memory"])
        self._bytes = self._view()
        self._request = 0
        self._request_size = -1

    def call(self, name: str, request: bytes, *arguments: int) -> memoryview:
        """The memory from the answer on. Copy what is needed: it lasts until the next call."""
        if len(request) != self._request_size:
            self._request_size = -1
            self._request = self._address_from("reserve", len(request))
            self._request_size = len(request)
        self.request()[:] = request
        answer = self._address_from(name, *arguments)
        return self._bytes[answer:]

    def request(self) -> memoryview:
        """The last request, which `step` updates in place."""
        return self._bytes[self._request : self._request + self._request_size]

    def _address_from(self, name: str, *arguments: int) -> int:
        try:
            address = cast(int, cast(wasmtime.Func, self._exports[name])(self._store, *arguments))
        except wasmtime.Trap as trap:
            raise MemoryError(_NO_MEMORY) from trap
        finally:
            # Memory moves only when it grows.
            if self._memory.data_len(self._store) != len(self._bytes):
                self._bytes = self._view()
        if address < 0:
            raise MemoryError(_NO_MEMORY) if address == _OUT_OF_MEMORY else RefusedError(address)
        return address

    def _view(self) -> memoryview:
        return memoryview(self._memory.get_buffer_ptr(self._store)).cast("B")


_threads = threading.local()


def instance() -> Instance:
    if not hasattr(_threads, "instance"):
        _threads.instance = Instance()
    return cast(Instance, _threads.instance)
