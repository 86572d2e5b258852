"""What takes a process of its own."""

import subprocess
import sys

import pytest

SCRIPT = """
import resource, signal, threading
resource.setrlimit(resource.RLIMIT_AS, (4_000_000 * 1024,) * 2)
import corner_suite as cs, gymnasium
from corner_suite._module import Instance

print(cs.solve(6).verdict, cs.run_batch(1, 1000, workers=4).won.sum())
print(cs.solve(6, rules="waste").verdict, gymnasium.make_vec("CornerSuite-v0", 4096).reset()[0].shape)

def run_and_interrupt(instance, name, *arguments, run=Instance.run):
    if name in ("batch", "perft") and armed.acquire(blocking=False):
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
    return run(instance, name, *arguments)

Instance.run, armed = run_and_interrupt, threading.Semaphore(0)
for endless in (
    lambda: cs.perft(1, depth=14),
    lambda: cs.run_batch(1, 10**7, player="expert", rules="hand"),
    lambda: cs.run_batch(1, 10**7, rules="hand", piles=5, budget=1000, workers=2),
):
    try:
        armed.release()
        endless()
    except KeyboardInterrupt:
        for thread in set(threading.enumerate()) - {threading.main_thread()}:
            if thread.is_alive():
                thread.join()
        print(cs.run_batch(1, 1001).won[:1000].sum(), end=" ")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a limit on addresses.")
def test_it_runs_in_few_addresses_and_ctrl_c_stops_it():
    script = f"import signal; signal.signal(signal.SIGINT, signal.default_int_handler){SCRIPT}"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=100)
    assert (done.stderr, done.returncode) == ("", 0)
    assert done.stdout.splitlines() == ["winnable 72", "winnable (4096, 32)", "72 72 72 "]
