"""The real game, played by --autoplay with no display, in a data folder of a test's own."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

PATIENCE_SECONDS = 600


def check(holds: bool, what: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")


class Player:
    def __init__(self, build: Path, work_dir: Path, data: Path) -> None:
        self.bin = build / "bin"
        self.work_dir = work_dir
        self.folder = data / "paper-matinee/autoplay"
        self.environment = os.environ | {
            "XDG_DATA_HOME": str(data),
            "XDG_CONFIG_HOME": str(work_dir / "config"),
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
            "LC_ALL": "C.UTF-8",
            "LANGUAGE": "",
        }

    def start(self, *flags: str) -> subprocess.Popen[bytes]:
        command = [str(self.bin / "matinee"), "--frame-rate", "10", "--report", str(self.work_dir / "report.json")]
        limit = ["--quit-after", str(PATIENCE_SECONDS)]
        with (self.work_dir / "stderr").open("w") as stderr:
            return subprocess.Popen([*command, *limit, *flags], env=self.environment, stderr=stderr)

    def play(self) -> subprocess.Popen[bytes]:
        return self.start("--solo", "--autoplay", *(["--resume"] if self.save() else ["--stage", "orchard"]))

    def said(self) -> str:
        return (self.work_dir / "stderr").read_text()

    def report(self) -> dict[str, Any]:
        return dict(json.loads((self.work_dir / "report.json").read_text()))

    def save(self) -> dict[str, Any]:
        """It raises an error if the file is ever seen half written."""
        try:
            return dict(json.loads((self.folder / "save.json").read_text()))
        except FileNotFoundError:
            return {}

    def wait_until(self, game: subprocess.Popen[bytes], what: str, holds: Callable[[], bool]) -> None:
        while not holds():
            check(game.poll() is None, f"the game ended before {what}: {self.said()}")
            time.sleep(0.001)

    def quit(self, game: subprocess.Popen[bytes]) -> None:
        game.terminate()
        check(game.wait() == 0, f"the game did not end cleanly: {self.said()}")
