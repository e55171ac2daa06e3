"""A Windows machine of the test's own: a Wine prefix, on an X server."""

import json
import os
import signal
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

from harness import Child, Word, until

Status = dict[str, Any]
USER = "Zoë Ω"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def windows_words(*words: Word) -> list[str]:
    return [windows_path(word) if isinstance(word, Path) else word for word in words]


class Program(Child):
    def __init__(self, program: Word, *flags: Word) -> None:
        super().__init__("wine", program, *windows_words(*flags))

    def wait(self) -> int:
        status = self.process.wait(timeout=600)
        self.reader.join()
        return status

    def interrupt(self) -> int:
        """Wine turns SIGINT into Ctrl+C."""
        self.process.send_signal(signal.SIGINT)
        return self.wait()


class Game(Program):
    def __init__(self, wine: "Wine", *flags: Word) -> None:
        self.status_file = wine.folder / "état.json"
        self.latest: Status = {}
        super().__init__(wine.installed / "bin/matinee.exe", "--status", self.status_file, "--frame-rate", "15", *flags)

    def close_window(self) -> int:
        subprocess.run(["wine", "taskkill", "/im", "matinee.exe"], check=True, stdout=subprocess.DEVNULL)
        return self.wait()

    def status(self) -> Status:
        """Of the next frame. `text` is all that it shows."""
        self.status_file.unlink(missing_ok=True)
        until(self.status_file.exists, lambda: f"a frame: {self.lines}")
        self.latest = json.loads(self.status_file.read_text())
        self.latest["text"] = " ".join(line["text"] for line in self.latest.pop("lines"))
        return self.latest

    def wait_for(self, condition: Callable[[Status], object], what: str) -> Status:
        until(lambda: condition(self.status()), lambda: f"{what}: {self.latest} {self.lines}")
        return self.latest


class Wine:
    def __init__(self, build: Path, folder: Path) -> None:
        self.build, self.folder = build, folder
        self.drive = folder / "prefix/drive_c"
        self.installed = self.drive / "Jeux d’été/Théâtre 劇"
        self.roaming = self.drive / "users" / USER / "AppData/Roaming"
        self.player = self.roaming / "Paper Matinee"
        # Its socket is then in this network namespace alone.
        self.screen = Child("Xvfb", "-displayfd", "1", "-screen", "0", "3840x2160x24", "-nolisten", "tcp",
                            "-nolisten", "unix", "-noreset")
        until(lambda: any(map(str.isdigit, self.screen.lines)), lambda: f"a display: {self.screen.lines}")
        os.environ.update(DISPLAY=":" + next(filter(str.isdigit, self.screen.lines)), USER=USER,
                          WINEPREFIX=str(self.drive.parent), WINEDEBUG="-all", SDL_AUDIODRIVER="dummy",
                          WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=", PAPER_MATINEE_GPU="0")
        self.drive.parent.mkdir()
        # Wine's services last while a program runs. Started by a test's own, they would keep its pipes open.
        for command in (["wineserver", "--persistent"], ["wine", "wineboot", "--init"]):
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.desktop = subprocess.Popen(["wine", "winver"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        subprocess.run(["xdotool", "windowunmap", self.window("Wine")], check=True)
        self.player.mkdir(parents=True)
        self.set_window_size(800, 450)

    def set_window_size(self, width: int, height: int) -> None:
        (self.player / "settings.ini").write_text(f"[screen]\nwindow-width = {width}\nwindow-height = {height}\n")

    def set_dpi(self, dpi: int) -> None:
        subprocess.run(["wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD",
                        "/d", str(dpi), "/f"], check=True, stdout=subprocess.DEVNULL)

    def close(self) -> None:
        subprocess.run(["wineserver", "--kill"], check=False)
        subprocess.run(["wineserver", "--wait"], check=False)
        self.screen.stop()

    def start(self, name: str, *flags: Word) -> Program:
        return Program(self.installed / f"bin/{name}.exe", *flags)

    def run(self, name: str, *flags: Word) -> tuple[int, str]:
        program = self.start(name, *flags)
        return program.wait(), "\n".join(program.lines)

    def window(self, title: str) -> str:
        search = ["xdotool", "search", "--onlyvisible", "--name", title]
        until(lambda: subprocess.run(search, capture_output=True).stdout, lambda: f"a window named {title!r}")
        return subprocess.check_output(search, text=True).split()[-1]

    def press(self, title: str, key: str) -> None:
        subprocess.run(["xdotool", "windowfocus", "--sync", self.window(title), "key", key], check=True)

    def photograph(self, name: str, title: str = "Paper Matinee") -> Path:
        picture = self.build / f"windows/pictures/{name}.png"
        picture.parent.mkdir(exist_ok=True)
        subprocess.run(["import", "-window", self.window(title), picture], check=True)
        return picture
