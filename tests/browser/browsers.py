"""Drives the game in a real browser, by WebDriver's commands.

Chromium takes them through chromedriver, and Firefox through Marionette, since Debian has no geckodriver.
Nothing here sleeps. It waits on the game's state, which the page gives as --status would write it.
"""

import base64
import json
import os
import re
import shutil
import socket
import urllib.error
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from harness import Child, until

Self = TypeVar("Self", bound="Browser")
Status = dict[str, Any]

KEYS = {"Enter": "\ue006", "Escape": "\ue00c", "Left": "\ue012", "Up": "\ue013", "Right": "\ue014", "Down": "\ue015",
        "Space": " ", "Control": "\ue009", "Alt": "\ue00a"}
# Drawing is done by the processor here, so the window is small.
WIDTH, HEIGHT = 640, 360
COMMAND_SECONDS = 180


class Browser:
    def __init__(self, pictures: Path) -> None:
        self.pictures = pictures
        self.latest: Status = {}

    def command(self, name: str, **parameters: Any) -> Any:
        """By Marionette's name for it."""
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            if failure:
                self.photograph("failure")
        finally:
            self.close()

    def run(self, script: str, *arguments: object) -> Any:
        return self.command("ExecuteScript", script=script, args=arguments)

    def open(self, url: str) -> None:
        # A link that differs only after its "#" would not be a new visit.
        self.command("Navigate", url="about:blank")
        self.command("Navigate", url=url)

    def photograph(self, name: str) -> None:
        self.pictures.mkdir(parents=True, exist_ok=True)
        (self.pictures / f"{name}.png").write_bytes(base64.b64decode(self.command("TakeScreenshot")))

    # ---- What it shows

    def page_text(self) -> str:
        return str(self.run("return document.body.innerText"))

    def wait_for_page_text(self, words: str) -> None:
        until(lambda: words in self.page_text(), lambda: f"{words!r} in {self.page_text()!r}")

    def status(self) -> Status:
        """Empty until the game has started. `text` is all that the frame shows."""
        self.latest = self.run("return window.paperMatinee ? paperMatinee.status() : {}")
        if self.latest:
            self.latest["text"] = " ".join(line["text"] for line in self.latest["lines"])
        return self.latest

    def wait_for(self, condition: Callable[[Status], object], what: str) -> Status:
        until(lambda: self.status() and condition(self.latest),
              lambda: f"{what}: {self.page_text()!r} {dict(self.latest, lines=None)}")
        return self.latest

    def wait_for_text(self, pattern: str) -> Status:
        return self.wait_for(lambda status: re.search(pattern, status["text"], re.I), pattern)

    def place_of(self, pattern: str) -> tuple[int, int] | None:
        lines = self.status().get("lines", [])
        return next(((line["x"], line["y"]) for line in lines if re.search(pattern, line["text"], re.I)), None)

    # ---- Real keys, and the real pointer

    def keys(self, *steps: tuple[str, str]) -> None:
        actions = [{"type": kind, "value": KEYS.get(key, key)} for kind, key in steps]
        self.command("PerformActions", actions=[{"type": "key", "id": "keyboard", "actions": actions}])

    def press(self, *chord: str) -> Status:
        self.keys(*(("keyDown", key) for key in chord), *(("keyUp", key) for key in reversed(chord)))
        return self.status()

    def hold_until(self, key: str, condition: Callable[[Status], object], what: str) -> Status:
        self.keys(("keyDown", key))
        status = self.wait_for(condition, what)
        self.keys(("keyUp", key))
        return status

    def point(self, x: int, y: int, *then: dict[str, Any]) -> None:
        moves = [{"type": "pointerMove", "x": x + offset, "y": y, "duration": 0} for offset in (2, 0)]
        self.command("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": [*moves, *then]}])

    def click(self, x: int, y: int) -> None:
        self.point(x, y, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0})

    def click_button(self, label: str) -> None:
        self.click(*self.run("""const box = [...document.querySelectorAll('button')]
                                    .find(button => button.textContent === arguments[0]).getBoundingClientRect();
                                return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)""", label))

    def point_at(self, pattern: str) -> None:
        """Selects a menu item by its label, once that has stopped sliding."""
        places: list[tuple[int, int] | None] = [None]

        def is_still() -> bool:
            places.append(self.place_of(pattern))
            return places[-1] is not None and places[-1] == places[-2]
        until(is_still, lambda: f"{pattern!r} in {self.latest.get('text')!r}")
        self.point(*places[-1] or (0, 0))
        self.status()

    def choose(self, *patterns: str) -> None:
        for pattern in patterns:
            self.point_at(pattern)
            self.press("Enter")


class Chromium(Browser):
    ROUTES = {"ExecuteScript": "POST execute/sync", "Navigate": "POST url", "Refresh": "POST refresh",
              "TakeScreenshot": "GET screenshot", "PerformActions": "POST actions", "NewWindow": "POST window/new",
              "SwitchToWindow": "POST window", "GetWindowHandle": "GET window", "CloseWindow": "DELETE window",
              "DevTools": "POST goog/cdp/execute"}

    def __init__(self, profile: Path, pictures: Path, *flags: str, webgl: bool = True, language: str = "en") -> None:
        super().__init__(pictures)
        # Otherwise every profile would share one cache, in the real home.
        self.driver = Child("env", f"XDG_CACHE_HOME={profile}-cache", "chromedriver", "--port=0")
        port = self.driver.says("started successfully on port").split()[-1].rstrip(".")
        self.url = f"http://127.0.0.1:{port}/session"
        arguments = ["--headless", "--disable-quic", "--no-first-run", "--disable-background-networking",
                     "--disable-component-update", "--disable-sync", f"--user-data-dir={profile}",
                     f"--accept-lang={language}", "--enable-unsafe-swiftshader" if webgl else "--disable-3d-apis",
                     *(["--no-sandbox"] if os.geteuid() == 0 else []), *flags]
        options = {"binary": shutil.which("chromium"), "args": arguments}
        wanted = {"goog:chromeOptions": options, "acceptInsecureCerts": True, "timeouts": {"script": 120000}}
        self.url += "/" + self.request("POST", self.url, {"capabilities": {"alwaysMatch": wanted}})["sessionId"]
        self.set_screen(WIDTH, HEIGHT, 1)

    def request(self, method: str, url: str, body: object) -> Any:
        request = urllib.request.Request(url, json.dumps(body).encode() if method == "POST" else None, method=method)
        try:
            with urllib.request.urlopen(request, timeout=COMMAND_SECONDS) as reply:
                return json.load(reply)["value"]
        except urllib.error.HTTPError as refusal:
            raise RuntimeError(json.load(refusal)["value"]["message"]) from None

    def command(self, name: str, **parameters: Any) -> Any:
        method, route = self.ROUTES[name].split()
        return self.request(method, f"{self.url}/{route}", parameters)

    def devtools(self, name: str, **parameters: Any) -> Any:
        return self.command("DevTools", cmd=name, params=parameters)

    def set_screen(self, width: int, height: int, ratio: float, mobile: bool = False) -> None:
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=ratio,
                      mobile=mobile)

    def new_tab(self) -> str:
        """Goes to it, and returns the one that it left."""
        left = str(self.command("GetWindowHandle"))
        self.command("SwitchToWindow", handle=self.command("NewWindow", type="tab")["handle"])
        self.set_screen(WIDTH, HEIGHT, 1)
        return left

    def close(self) -> None:
        try:
            self.request("DELETE", self.url, None)
        finally:
            self.driver.stop()


class Firefox(Browser):
    """It has WebGL only with a DISPLAY."""

    def __init__(self, profile: Path, pictures: Path) -> None:
        super().__init__(pictures)
        profile.mkdir()
        (profile / "user.js").write_text('user_pref("marionette.port", 0);\nuser_pref("webgl.force-enabled", true);\n')
        self.process = Child("env", f"XDG_CACHE_HOME={profile}-cache",
                             "firefox-esr", "--marionette", "--no-remote", "--profile", profile)
        port = profile / "MarionetteActivePort"
        until(lambda: port.exists() and port.read_text(), lambda: f"Firefox's port: {self.process.lines}")
        self.connection = socket.create_connection(("127.0.0.1", int(port.read_text())), COMMAND_SECONDS)
        self.replies = self.connection.makefile("rb")
        self.read()
        self.command("NewSession", acceptInsecureCerts=True, timeouts={"script": 120000})
        self.command("SetWindowRect", width=WIDTH, height=HEIGHT + 100)

    def read(self) -> Any:
        length = b""
        while (digit := self.replies.read(1)).isdigit():
            length += digit
        return json.loads(self.replies.read(int(length)))

    def command(self, name: str, **parameters: Any) -> Any:
        message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
        self.connection.sendall(b"%d:%s" % (len(message), message))
        _, _, error, result = self.read()
        if error:
            raise RuntimeError(error["message"])
        return result.get("value") if result else None

    def close(self) -> None:
        self.connection.close()
        self.process.stop()
