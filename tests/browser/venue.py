"""A game server, a static host and a native player, on another machine than the browser's: a network namespace.

A browser trusts localhost as it does HTTPS, and so would hide what a friend's plain address cannot do.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from browsers import Browser, Chromium, Status
from harness import Child, Machine, Word, check, until

NETWORK = "192.168.77"
ADDRESS = f"{NETWORK}.1"


class Venue:
    def __init__(self, build: Path, folder: Path, machine: Machine) -> None:
        self.build, self.folder, self.machine = build, folder, machine
        self.site = build / "share/paper-matinee/web"
        self.pictures = build / "browser-pictures"
        self.control = folder / "control"

    def chromium(self, *flags: str, webgl: bool = True, language: str = "en") -> Chromium:
        """Each has the same profile."""
        return Chromium(self.folder / "profile", self.pictures, *flags, webgl=webgl, language=language)

    @contextmanager
    def game_server(self, *flags: Word, bind: str = ADDRESS) -> Iterator[str]:
        """Gives the link that it prints."""
        with self.machine.start(self.build / "bin/matinee-server", "--web", "--bind", bind, "--control", self.control,
                                *flags) as server:
            yield server.says("link: http").partition("link: ")[2]

    @contextmanager
    def static_host(self, folder: Path) -> Iterator[str]:
        """Gives the folder's URL, which has a path."""
        with self.machine.start(sys.executable, "-u", "-m", "http.server", "8000", "--bind", ADDRESS,
                                "--directory", folder.parent) as host:
            host.says("Serving HTTP")
            yield f"http://{ADDRESS}:8000/{folder.name}/"

    def rooms(self) -> Any:
        return json.loads(subprocess.check_output([self.build / "bin/matinee-server", "--control", self.control,
                                                   "--do", "rooms"]))

    def wait_for_player(self, name: str) -> None:
        until(lambda: f'"{name}"' in json.dumps(self.rooms()), lambda: f"{name} in {self.rooms()}")

    @contextmanager
    def native_player(self, link: str, *flags: Word, skill: str = "idle") -> Iterator[Child]:
        """By default it stands still, so that whatever moves was moved from the browser."""
        with self.machine.start(self.build / "bin/matinee-bot", "--join", link, "--name", "Native", "--skill", skill,
                                *flags) as bot:
            self.wait_for_player("Native")
            yield bot


def link_with(link: str, parts: str) -> str:
    page, _, rest = link.partition("#")
    return f"{page}#{parts}&{rest}"


def is_playing(status: Status, seat: str) -> bool:
    return status.get("seat") == seat and status["ticks"] > 0 and not re.search("paused|interval", status["title"])


def moves_by_keys(browser: Browser, seat: str, key: str) -> Status:
    """The position is from the server's snapshots, so the keys have been there and back."""
    start = browser.wait_for(lambda status: is_playing(status, seat), f"the {seat}'s seat")["x"]
    sign = -1 if key == "Left" else 1
    status = browser.hold_until(key, lambda status: (status["x"] - start) * sign >= 20, f"the {seat} go {key}")
    check(f"the {seat} moves by the {key} key", is_playing(status, seat), status["title"])
    return status


def takes_seat_and_returns(browser: Browser, link: str, seat: str) -> None:
    browser.open(link_with(link, f"as={seat}"))
    before = moves_by_keys(browser, seat, "Right")
    browser.photograph(f"{type(browser).__name__.lower()}-{seat}")
    browser.command("Refresh")
    after = moves_by_keys(browser, seat, "Left")
    check("a reload returns to the same show", after["ticks"] > before["ticks"], (before["ticks"], after["ticks"]))
