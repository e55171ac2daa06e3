#!/usr/bin/env python3
"""The Windows installer and programs, under Wine. usage: wine_test.py BUILD [NAME...]

It leaves screenshots in BUILD/windows/pictures. The first test and the last are always run.
"""

import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

sys.dont_write_bytecode = True
sys.path[:0] = [str(Path(__file__).parents[1] / folder) for folder in ("server", "browser")]
from browsers import Chromium  # noqa: E402
from harness import Child, Machine, MockRouter, check, home, ip, leave_the_real_network, until  # noqa: E402
from wine import Game, Program, Wine, windows_path, windows_words  # noqa: E402

ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\PaperMatinee"
LOOPBACK = ("--bind", "127.0.0.1", "--port", "0")
MANIFEST_RESOURCE = "24"
NETWORK = "192.168.77"
STAGE_TICKS_LIMIT = 5 * 60 * 60


def files_in(folder: Path) -> set[str]:
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def package(wine: Wine, ending: str) -> Path:
    return max((wine.build / "packages").glob(f"*-windows{ending}"), key=lambda path: path.stat().st_mtime)


def resource(program: Path, kind: str) -> bytes:
    return subprocess.check_output(["wrestool", "--extract", "--raw", f"--type={kind}", program])


def is_listed() -> bool:
    return subprocess.run(["wine", "reg", "query", ENTRY], capture_output=True).returncode == 0


def run_installer(wine: Wine) -> int:
    # NSIS takes the folder without quotes, so each of its words is an argument.
    return Program(package(wine, "-setup.exe"), "/S", *f"/D={windows_path(wine.installed)}".split()).wait()


def address_of(host: Child) -> str:
    return host.says("listening on").split()[-1]


def install(wine: Wine) -> None:
    check("the installer runs", run_installer(wine) == 0)
    zipped = {name.partition("/")[2] for name in zipfile.ZipFile(package(wine, ".zip")).namelist() if name[-1] != "/"}
    installed = files_in(wine.installed)
    check("it installs what the zip holds", installed == zipped | {"uninstall.exe"}, installed ^ zipped)
    check("it makes a Start menu entry and is listed", any(wine.roaming.rglob("Paper Matinee.lnk")) and is_listed())


def resources(wine: Wine) -> None:
    version = subprocess.check_output([wine.build / "bin/matinee-bot", "--version"], text=True).split()[-1]
    for name, subsystem in (("matinee", "GUI"), ("matinee-server", "CUI"), ("matinee-bot", "CUI")):
        program = wine.installed / f"bin/{name}.exe"
        headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", program], text=True)
        check(f"{name} has {'no' if subsystem == 'GUI' else 'a'} console", f"(Windows {subsystem})" in headers)
        check(f"it has an icon, and version {version}",
              resource(program, "group_icon") and version.encode("utf-16-le") in resource(program, "version"))
    # Wine stretches no window, so only the manifest can show that Windows would not.
    manifest = resource(wine.installed / "bin/matinee.exe", MANIFEST_RESOURCE)
    check("the game asks not to be stretched on a scaled display", b">PerMonitorV2" in manifest, manifest)


def system_layer(wine: Wine) -> None:
    for name in ("system-test", "windows-test"):
        tests = Program(wine.build / f"windows/game/bin/{name}.exe")
        check(f"{name} passes", tests.wait() == 0 and tests.says("PASSED"), "\n".join(tests.lines))


def hashes(wine: Wine) -> None:
    for flags in (["--stage", "sea", "--against", "average", "--quit-after", "120"], ["--duel", "--against", "novice"]):
        replay = wine.folder / "Зоя é.replay"
        linux = json.loads(subprocess.check_output([wine.build / "bin/matinee-bot", "--offline", *flags]))
        windows = json.loads(wine.run("matinee-bot", "--offline", *flags, "--record", replay)[1])
        verified = json.loads(subprocess.check_output([wine.build / "bin/matinee-server", "--verify", replay]))
        check(f"the bot reaches Linux's hash, {linux['state_hash']}, and Linux verifies its replay",
              windows["state_hash"] == linux["state_hash"] == verified["state_hash"], (windows, linux))


def messages(wine: Wine) -> None:
    check("--help reaches a pipe", "--solo" in wine.run("matinee", "--help")[1])
    status, said = wine.run("matinee", "--replay", "C:\\劇 é.replay")
    check("an error names its file in UTF-8", status == 1 and "C:\\劇 é.replay: " in said, said)
    for flags in (LOOPBACK, ("--do", "rooms")):
        status, said = wine.run("matinee-server", "--control", "control", *flags)
        check("the control socket is plainly refused", status == 1 and "not available on Windows" in said, said)


def without_a_terminal(wine: Wine) -> None:
    """`start` hands on no output, as the Start menu does not."""
    game = wine.installed / "bin/matinee.exe"
    for flag, title, name, status in (("--help", "matinee.exe", "help", 0), ("--é", "^Paper Matinee$", "error", 2)):
        with Program("start", "/wait", game, flag) as shown:
            wine.photograph(name, title)
            wine.press(title, "Return")
            check(f"the {name} has a window until a key is pressed", shown.wait() == status, shown.lines)


def language(wine: Wine) -> None:
    """Wine takes its display language from LC_ALL, which the game must then not see. It then opens only ASCII paths."""
    said = subprocess.check_output(["wine", "cmd", "/c", "set LANG=& set LC_ALL=& matinee.exe --help"], text=True,
                                   cwd=wine.build / "windows/bin", env={**os.environ, "LC_ALL": "fr_FR.UTF-8"})
    check("it speaks Windows' display language", "[OPTION]" in said, said)


def scaled(wine: Wine) -> None:
    wine.set_dpi(192)
    wine.set_window_size(0, 0)
    with Game(wine) as game:
        game.wait_for(lambda status: "Play alone" in status["text"] and status["frames"] > 20, "the main menu")
        size = subprocess.check_output(["identify", "-format", "%wx%h", wine.photograph("scaled")], text=True)
        check("at 200% on a 4K screen, it draws two thirds of it in real pixels", size == "2560x1440", size)
        game.close_window()
    wine.set_dpi(96)
    wine.set_window_size(800, 450)


def saves(wine: Wine) -> None:
    with Game(wine, "--solo", "--autoplay") as game:
        status = game.wait_for(lambda status: status.get("ticks"), "the show begin")
        first_stage = status["stage"]
        while status["stage"] == first_stage:
            status = game.wait_for(lambda now: now["ticks"] > status["ticks"] + 300, "the show go on")
            assert status["ticks"] < STAGE_TICKS_LIMIT, f"the bot is stuck: {status}"
            wine.photograph("game")
        check("it wins the first stage, and closes", status["stages_cleared"] == 1 and game.close_window() == 0)
    check("the save is in the user's folder", any(wine.player.glob("autoplay/**/*.json")), files_in(wine.roaming))
    with Game(wine, "--solo", "--autoplay", "--resume") as game:
        resumed = game.wait_for(lambda status: status.get("ticks"), "the show resume")
        check(f"it resumes at {status['stage']}", resumed["stage"] == status["stage"], resumed)


def editor(wine: Wine) -> None:
    stage = wine.folder / "scène Ω.tmj"
    with Game(wine, "--edit", stage) as game:
        game.wait_for(lambda status: "scène Ω" in status["title"], "the editor")
        wine.press("Paper Matinee", "ctrl+s")
        until(stage.exists, lambda: f"the stage saved: {game.status()}")
        wine.photograph("editor")
    check("the editor saves a stage that the server accepts", wine.run("matinee-server", "--check", stage)[0] == 0)


def plays_with_linux_and_a_browser(wine: Wine, game: Game, address: str) -> None:
    """The game is the hero of the only room, and each of the others takes the second seat in turn."""
    game.wait_for(lambda status: status.get("seat") == "hero" and status["ticks"], "the hero's seat")
    report = wine.folder / "bot.json"
    with Child(wine.build / "bin/matinee-bot", "--join", address, "--name", "Linus", "--report", report):
        # The HUD has the Understudy's cues only while that seat is taken.
        seated = game.wait_for(lambda status: "Cues" in status["text"], "the other player")["ticks"]
        game.wait_for(lambda status: status["ticks"] > seated + 180, "the show go on")
    seen = json.loads(report.read_text())
    check("a Linux player shares its stage", (seen["seat"], seen["stage"]) == ("understudy", "sea"), seen)
    with Chromium(wine.folder / "profile", wine.build / "windows/pictures", webgl=False) as browser:
        browser.open(f"http://{address}/#as=understudy")
        start = browser.wait_for(lambda status: status.get("seat") == "understudy" and status["ticks"], "a seat")
        seen = browser.hold_until("a", lambda status: status["x"] < start["x"] - 20, "the glove fly")
        check("so does a browser player, who moves by the keys", seen["stage"] == "sea", seen)
        browser.photograph("browser")


def hosts(wine: Wine) -> None:
    with Game(wine, "--host", "--web", *LOOPBACK, "--stage", "sea", "--name", "Зоя") as game:
        plays_with_linux_and_a_browser(wine, game, address_of(game))


def joins(wine: Wine) -> None:
    with (Child(wine.build / "bin/matinee-server", "--web", *LOOPBACK) as server,
          Game(wine, "--join", address_of(server), "--as", "hero", "--stage", "sea", "--name", "Зоя") as game):
        plays_with_linux_and_a_browser(wine, game, address_of(server))
        check("the server has the name in its own script", server.says("Зоя"))


def server(wine: Wine) -> None:
    house = Machine(NETWORK)
    ip(f"route add default via {NETWORK}.1")
    report, replays = wine.folder / "server.json", wine.folder / "répétitions"
    with wine.start("matinee-server", "--web", "--name", "Grenier Ω", "--metrics", "127.0.0.1:9490", "--record",
                    replays, "--report", report) as serving:
        serving.says("listening on")
        found = subprocess.check_output([*house.prefix, wine.build / "test-bin/lan_probe", "--seek", "3"], text=True)
        check("the server is found on the LAN", f"{NETWORK}.2:7490 Grenier Ω" in found, found)
        status, said = wine.run("matinee-server")
        check("a second finds the port in use", status == 1 and "in use" in said, said)
        with house.start(wine.build / "bin/matinee-bot", "--join", f"{NETWORK}.2", "--name", "Linus"):
            serving.says("Linus")
            for url, words in (("127.0.0.1:9490/metrics", "matinee_"), (f"{NETWORK}.2:7490", "<html")):
                page = subprocess.check_output(["curl", "-fsS", "--noproxy", "*", f"http://{url}"], text=True)
                check(f"it answers at {url}", words in page, page)
            check("Ctrl+C stops it, with a report", serving.interrupt() == 0 and report.exists(), serving.lines)
    (replay,) = replays.iterdir()
    check("its replay is whole", wine.run("matinee-server", "--verify", replay)[0] == 0)
    with MockRouter(house, f"{NETWORK}.1", wine.folder) as router, Game(wine, "--host", "--open-router") as game:
        check("the game opens the router's port", f"{NETWORK}.2" in router.says("AddPortMapping"))
        check("and closes it on the way out", game.close_window() == 0 and router.says("DeletePortMapping"))


def closed_console(wine: Wine) -> None:
    report, replays = wine.folder / "closed.json", wine.folder / "closed"
    command = windows_words(wine.installed / "bin/matinee-server.exe", "--bind", "127.0.0.1", "--record", replays,
                            "--report", report)
    with Program(wine.build / "windows/game/bin/in-console.exe", subprocess.list2cmdline(command)) as console:
        until(replays.exists, lambda: f"the server start: {console.lines}")
        with Child(wine.build / "bin/matinee-bot", "--join", "127.0.0.1", "--name", "Зоя"):
            until(lambda: any(replays.iterdir()), lambda: "a match begin")
            check("a closed console stops the server, with a report", console.interrupt() == 0 and report.exists(),
                  console.lines)
    (replay,) = replays.iterdir()
    check("its replay is whole", wine.run("matinee-server", "--verify", replay)[0] == 0)
    screen = "\n".join(console.lines)
    check("the console showed whole lines, in any script",
          re.search("^listening on 127.0.0.1:7490 *$", screen, re.MULTILINE) and "Зоя" in screen, screen)


def uninstall(wine: Wine) -> None:
    with wine.start("matinee-server", *LOOPBACK) as running:
        running.says("listening on")
        check("nothing is installed over a running server", run_installer(wine) != 0)
        running.interrupt()
    (wine.installed / "bin/my stage.tmj").write_text("{}")
    kept = files_in(wine.player)
    check("it installs over itself", run_installer(wine) == 0 and is_listed())
    Program(wine.installed / "uninstall.exe", "/S").wait()
    until(lambda: not is_listed(), lambda: "the uninstaller finish")
    left = {str(path.relative_to(wine.installed)) for path in wine.installed.rglob("*")}
    check("the uninstaller removes only what was installed", left == {"bin", "bin/my stage.tmj"}, left)
    check("the Start menu entry is gone", not any(wine.roaming.rglob("Paper Matinee.lnk")))
    check("the player's files are kept", kept and files_in(wine.player) == kept, kept)


TESTS = {test.__name__: test for test in (resources, system_layer, hashes, messages, without_a_terminal, language,
                                          scaled, saves, editor, hosts, joins, server, closed_console)}


def main() -> None:
    if len(sys.argv) < 2 or set(sys.argv[2:]) - set(TESTS):
        sys.exit(f"usage: wine_test.py BUILD [{'|'.join(TESTS)}]...")
    leave_the_real_network()
    with home() as folder:
        wine = Wine(Path(sys.argv[1]).resolve(), folder)
        try:
            for test in (install, *(TESTS[name] for name in sys.argv[2:] or TESTS), uninstall):
                print("==", test.__name__, flush=True)
                test(wine)
        finally:
            wine.close()


if __name__ == "__main__":
    main()
