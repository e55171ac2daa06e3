"""deploy/agones-run with the real server and bots, against a mock of the sidecar. Usage: BIN_DIR [TEST...]"""

import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from harness import Child, check, home, run_tests, until
from mock_agones import MockSidecar

BIN = Path(sys.argv[1])
SCRIPT = Path(__file__).parents[2] / "deploy/agones-run"


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Pod(Child):
    def __init__(self, sidecar: MockSidecar, idle_seconds: int, *flags: str) -> None:
        self.sidecar = sidecar
        settings = {"AGONES_SDK_HTTP_PORT": sidecar.server_port, "METRICS_PORT": free_port(), "POLL_SECONDS": 0.05,
                    "IDLE_SECONDS": idle_seconds, "PATH": f"{BIN}:{os.environ['PATH']}"}
        super().__init__("env", *(f"{key}={value}" for key, value in settings.items()), SCRIPT,
                         "--bind", "127.0.0.1", "--port", "0", *flags)

    def becomes(self, state: str) -> None:
        self.waits_for(lambda: self.sidecar.state == state, state)

    def waits_for(self, condition: Callable[[], object], what: str) -> None:
        until(condition, lambda: f"{what}: {self.sidecar.state}, {self.sidecar.calls[-9:]}, {self.lines}")

    def pings(self, times: int) -> None:
        wanted = self.sidecar.calls.count("/health") + times
        self.waits_for(lambda: self.sidecar.calls.count("/health") >= wanted, "health pings")

    def player(self) -> Child:
        address = self.says("listening on").split()[-1]
        bot = Child(BIN / "matinee-bot", "--join", address, "--skill", "idle", "--stage", "pit")
        self.says("joined room")
        return bot


@contextmanager
def pod_with(sidecar: MockSidecar, idle_seconds: int = 0, *flags: str) -> Iterator[Pod]:
    with home(), Pod(sidecar, idle_seconds, *flags) as pod:
        yield pod
    sidecar.shutdown()
    sidecar.server_close()
    check("every request is as the documentation has it", not sidecar.faults, sidecar.faults)


def test_a_server_allocates_itself_while_it_has_players() -> None:
    sidecar = MockSidecar()
    with pod_with(sidecar) as pod:
        pod.becomes("Ready")
        with pod.player():
            pod.becomes("Allocated")
            pod.pings(3)
        pod.becomes("Ready")
        check("an empty server stops at once", pod.stop() == 0)
    changes = [call for call in sidecar.calls if call not in ("/health", "/gameserver")]
    check("each change is posted once", changes == ["/ready", "/allocate", "/ready", "/shutdown"], changes)


def test_an_outside_allocation_waits_for_its_players() -> None:
    sidecar = MockSidecar()
    with pod_with(sidecar, 3600) as pod:
        pod.becomes("Ready")
        with pod.player():
            pod.becomes("Allocated")
            sidecar.allocate()
        pod.says("closed")
        pod.pings(3)
        check("it stays allocated for those who are on their way", sidecar.state == "Allocated", sidecar.calls)


def test_an_allocation_that_nobody_uses_is_given_back() -> None:
    sidecar = MockSidecar()
    with pod_with(sidecar, 1) as pod:
        pod.becomes("Ready")
        sidecar.allocate()
        pod.becomes("Ready")


def test_a_reservation_is_left_alone() -> None:
    sidecar = MockSidecar()
    sidecar.state = "Reserved"
    with pod_with(sidecar) as pod:
        pod.pings(3)
        check("it stays reserved", sidecar.state == "Reserved", sidecar.calls)
        with pod.player():
            pod.becomes("Allocated")


def test_a_drain_lets_the_match_go_on_and_never_offers_the_server() -> None:
    sidecar = MockSidecar()
    with pod_with(sidecar) as pod:
        pod.becomes("Ready")
        with pod.player() as bot:
            pod.becomes("Allocated")
            pod.process.terminate()
            pod.says("draining")
            pod.pings(3)
            check("the player plays on", bot.process.poll() is None and sidecar.state == "Allocated", bot.lines)
        check("it exits with status 0 after the last room", pod.process.wait() == 0, pod.lines)
    check("it is never ready again", sidecar.calls.count("/ready") == 1, sidecar.calls)
    check("shutdown comes last", sidecar.calls[-1] == "/shutdown", sidecar.calls)


def test_calls_that_fail_or_change_nothing_are_made_again() -> None:
    sidecar = MockSidecar()
    sidecar.unavailable = {"/gameserver": 2, "/health": 2, "/ready": 1, "/shutdown": 1}
    sidecar.without_effect = {"/ready": 1, "/allocate": 1}
    with pod_with(sidecar) as pod:
        pod.becomes("Ready")
        with pod.player():
            pod.becomes("Allocated")
    check("shutdown gets through", sidecar.state == "Shutdown", sidecar.calls)


def test_sighup_reloads() -> None:
    sidecar = MockSidecar()
    with pod_with(sidecar) as pod:
        pod.becomes("Ready")
        pod.process.send_signal(signal.SIGHUP)
        pod.says("reloaded")
        pod.pings(2)


def test_a_server_that_cannot_start_is_never_ready() -> None:
    sidecar = MockSidecar()
    with pod_with(sidecar, 0, "--stages", "no-such-folder") as pod:
        check("its status is passed on", pod.process.wait() == 1, pod.lines)
    check("it only shuts down", sidecar.calls == ["/shutdown"], sidecar.calls)


run_tests(globals(), sys.argv[2:])
