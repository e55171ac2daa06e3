"""What the checks of the server and its network share: child processes, verdicts, and network namespaces."""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, TypeVar

PATIENCE_SECONDS = 60
Word = str | Path
AnyChild = TypeVar("AnyChild", bound="Child")


class Child:
    """A process whose lines, on stdout and stderr, are gathered as they come."""

    def __init__(self, *command: Word) -> None:
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.lines: list[str] = []
        self.reader = threading.Thread(target=self.gather, daemon=True)
        self.reader.start()

    def gather(self) -> None:
        for line in self.process.stdout or []:
            self.lines.append(line.rstrip("\n"))
        if self.process.stdout:
            self.process.stdout.close()

    def says(self, words: str, times: int = 1) -> str:
        until(lambda: sum(words in line for line in self.lines) >= times, lambda: f"{words!r} in {self.lines}")
        return [line for line in self.lines if words in line][times - 1]

    def stop(self) -> int:
        self.process.terminate()
        status = self.process.wait()
        self.reader.join()
        return status

    def __enter__(self: AnyChild) -> AnyChild:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


def until(condition: Callable[[], object], what: Callable[[], str]) -> None:
    end = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > end:
            raise TimeoutError(f"never saw {what()}")
        time.sleep(0.02)


def check(claim: str, held: object, seen: object = "") -> None:
    if not held:
        raise AssertionError(f"{claim}: {seen}")
    print("ok    ", claim, flush=True)


@contextmanager
def home() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(XDG_DATA_HOME=folder, XDG_CONFIG_HOME=folder, XDG_STATE_HOME=folder, LC_ALL="C.UTF-8")
        os.environ.pop("LANGUAGE", None)
        yield Path(folder)


def run_tests(module: dict[str, Any], parts_of_names: list[str],
              around: Callable[[], AbstractContextManager[object]] = nullcontext) -> None:
    """Calls the module's test_ functions: all, or those whose names hold one of the parts."""
    parts = parts_of_names or [""]
    names = [name for name in module if name.startswith("test_") and any(part in name for part in parts)]
    if not names:
        sys.exit("No test has such a name.")
    for name in names:
        print(name, flush=True)
        with around():
            module[name]()


def leave_the_real_network() -> None:
    """Starts the script again in namespaces of its own, whose processes all end with it."""
    if os.getpid() != 1:
        own = ["--map-root-user", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]
        os.execvp("unshare", ["unshare", *own, sys.executable, *sys.argv])
    os.environ["PATH"] += ":/usr/sbin:/sbin"
    links = json.loads(subprocess.check_output(["ip", "-json", "link", "show", "up"]))
    if any(links):  # those that are down come as empty objects
        sys.exit("This is not a new network namespace, so nothing is sent.")
    os.environ.pop("PAPER_MATINEE_LAN", None)
    ip("link set lo up")


def ip(words: str, prefix: tuple[str, ...] = ()) -> None:
    subprocess.run([*prefix, "ip", *words.split()], check=True)


class Machine:
    """Another network namespace. A cable to it makes it NETWORK.1, and this one NETWORK.2."""

    def __init__(self, *networks: str) -> None:
        holder = Child("unshare", "--net", "sh", "-c", "echo ready; exec sleep infinity")
        holder.says("ready")
        self.prefix = ("nsenter", "--target", str(holder.process.pid), "--net")
        ip("link set lo up", self.prefix)
        for network in networks:
            cable = "v" + network.replace(".", "-")
            ip(f"link add {cable} type veth peer name {cable} netns {holder.process.pid}")
            for prefix, end in ((self.prefix, 1), ((), 2)):
                ip(f"address add {network}.{end}/24 dev {cable}", prefix)
                ip(f"link set {cable} up", prefix)
            state = ["ip", "link", "show", cable]
            until(lambda: b"state UP" in subprocess.check_output(state), lambda: "the cable come up")

    def start(self, *command: Word) -> Child:
        return Child(*self.prefix, *command)


class MockRouter(Child):
    def __init__(self, machine: Machine, address: str, folder: Path, **mood: object) -> None:
        self.mood_file = folder / "mood.json"
        self.set_mood(**mood)
        script = Path(__file__).with_name("mock_router.py")
        super().__init__(*machine.prefix, sys.executable, script, address, self.mood_file)
        self.says("ready")

    def set_mood(self, **mood: object) -> None:
        draft = self.mood_file.with_suffix(".part")
        draft.write_text(json.dumps({"outside": "203.0.113.7", **mood}))
        draft.replace(self.mood_file)

    def asked(self, action: str) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.lines if f'"action": "{action}"' in line]
