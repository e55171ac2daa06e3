#!/usr/bin/env python3
"""The browser client, in Chromium. usage: browser_test.py BUILD [NAME...]

It leaves screenshots in BUILD/browser-pictures.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parents[1] / "server"))
from browsers import HEIGHT, WIDTH, Chromium  # noqa: E402
from harness import Machine, check, home, leave_the_real_network, until  # noqa: E402
from venue import NETWORK, Venue, is_playing, link_with, moves_by_keys, takes_seat_and_returns  # noqa: E402

SOURCE = Path(__file__).resolve().parents[2]
AUDIBLE = 0.005
NO_MUSIC = r"Music\W+0%"

# Notes the loudest sample that the game has given to the speakers, and anything that went wrong.
LISTENER = """
    window.loudest = 0;
    window.errors = [];
    console.warn = console.error = (...words) => errors.push(words.join(' '));
    addEventListener('error', event => errors.push(event.message));
    const create = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function (...sizes) {
        const node = create.apply(this, sizes);
        queueMicrotask(() => node.addEventListener('audioprocess', event => {
            loudest = Math.max(loudest, ...event.outputBuffer.getChannelData(0));
        }));
        return node;
    };
"""
# Headless Chromium has no way to plug one in.
GAMEPAD = """
    window.pad = {id: 'Test pad', index: 0, connected: true, mapping: 'standard', timestamp: 1, axes: [0, 0, 0, 0],
                  buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
    navigator.getGamepads = () => [pad];
"""


def before_each_page(browser: Chromium, script: str) -> None:
    browser.devtools("Page.addScriptToEvaluateOnNewDocument", source=script)


def saw(claim: str) -> None:
    """For a claim that the wait before it has shown, since a wait that fails raises."""
    print("ok    ", claim, flush=True)


def downloads(browser: Chromium) -> list[str]:
    return list(browser.run("return performance.getEntriesByType('resource').map(entry => entry.name)"))


def hears_sound(browser: Chromium, claim: str) -> None:
    browser.run("loudest = 0")
    until(lambda: browser.run("return loudest") > AUDIBLE, lambda: claim)
    check(claim, browser.run("return errors") == [], browser.run("return errors"))


def press_pad(browser: Chromium, button: int) -> None:
    for pressed in (True, False):
        browser.run("pad.buttons[arguments[0]] = {pressed: arguments[1], value: +arguments[1]}; pad.timestamp++",
                    button, pressed)
        browser.status()


def verified(*command: Path | str) -> Any:
    return json.loads(subprocess.check_output(command))


# ---- The tests


def replays(venue: Venue) -> None:
    program = venue.build / "wasm/game/bin/verify-replay.js"
    recorded = venue.folder / "duel.replay"
    subprocess.run([venue.build / "bin/matinee-bot", "--offline", "--duel", "--against", "average",
                    "--record", recorded], check=True, stdout=subprocess.DEVNULL)
    newest_rules = max((SOURCE / "tests/compatibility/replays").glob("rules-*"))
    for replay in [recorded, *sorted(newest_rules.glob("*.replay"))]:
        native = verified(venue.build / "bin/matinee-server", "--verify", replay)
        wasm = verified("node", "--no-experimental-fetch", program, replay)
        check(f"{replay.name} verifies in wasm, to {native['state_hash']}", wasm == native, wasm)


def hero(venue: Venue) -> None:
    with (venue.game_server() as link, venue.native_player(link, "--as", "understudy", "--stage", "orchard"),
          venue.chromium() as browser):
        takes_seat_and_returns(browser, link, "hero")
        check("the page is not a secure context", browser.run("return !isSecureContext"))

        first_tab = browser.new_tab()
        browser.open(link)
        browser.wait_for_text("both roles are taken")
        browser.photograph("full-room")
        saw("a second tab is told that the room is full, and leaves the first its seat")
        browser.choose("^watch instead$")
        browser.wait_for(lambda status: status.get("seat") == "audience" and "waiting" in status["text"].lower(),
                         "the stage wait for the hidden tab")
        browser.photograph("hidden-tab-is-away")
        browser.command("CloseWindow")
        browser.command("SwitchToWindow", handle=first_tab)
        status = moves_by_keys(browser, "hero", "Right")
        check("a hidden tab counts as away, and keeps its connection", status["resumes"] == 0, status["resumes"])


def understudy(venue: Venue) -> None:
    with (venue.game_server() as link, venue.native_player(link, "--as", "hero", "--stage", "orchard"),
          venue.chromium() as browser):
        takes_seat_and_returns(browser, link, "understudy")


def music(venue: Venue) -> None:
    with (venue.game_server() as link, venue.chromium(webgl=False) as browser,
          venue.native_player(link, "--as", "hero", "--stage", "pit", skill="expert")):
        before_each_page(browser, LISTENER)
        browser.open(link_with(link, "as=audience"))
        browser.wait_for(lambda status: status.get("stage") == "pit", "the stage")
        browser.press("Down")
        until(lambda: any("sound-pit." in url for url in downloads(browser)), lambda: "the stage's music arrive")
        hears_sound(browser, "the stage has sound")
        check("no other stage's music was fetched", not any("sound-sea." in url for url in downloads(browser)))


def rooms(venue: Venue) -> None:
    with venue.game_server() as link, venue.chromium(webgl=False) as browser:
        page = link.partition("#")[0]
        browser.open(page)
        browser.choose("^play online$")
        browser.point_at("^your name$")
        for key in "Zoé":
            browser.press(key)
        for chord in ("Control a", "Control c", "Right", "Control v"):
            browser.press(*chord.split())
        browser.wait_for_text("ZoéZoé")
        browser.photograph("play-online")
        saw("a field takes typing, copying and pasting on plain HTTP")

        browser.choose("^the rooms$")
        browser.wait_for_text("no room is open")
        browser.choose("^create a room$")
        browser.point_at("^show in the room list")
        browser.press("Right")
        browser.choose("^create the room$")
        browser.wait_for_text("start alone")
        browser.run("addEventListener('copy', event => { window.copied = event.clipboardData.getData('text/plain'); })")
        browser.choose("^invite$")
        browser.wait_for_text("link copied")
        browser.photograph("own-room")
        invitation = browser.run("return copied")
        check("the room is unlisted, and its link has the key",
              re.fullmatch(re.escape(page) + "#room=.*&key=.*", invitation) and "room=main" not in invitation,
              invitation)
        browser.command("Refresh")
        browser.wait_for_text("start alone")
        saw("a reload returns to a room that was made in the menus")

        with Chromium(venue.folder / "friend", venue.pictures, webgl=False) as friend:
            friend.open(invitation)
            status = friend.wait_for_text("I am ready")
            friend.photograph("friend-arrives")
            check("a friend is in the room with no click and no prompt",
                  not status["text_input"] and "ZoéZoé" in status["text"], status["text"])
            friend.wait_for(lambda _: "flying glove" in friend.press("Enter")["text"], "how to play")
            saw("the friend's first Enter explains the game")
            friend.press("Escape")
            for player in (friend, browser):
                player.choose("^I am ready$")
            for player, seat in ((friend, "understudy"), (browser, "hero")):
                player.wait_for(lambda status: status["stage"] == "orchard" and status["seat"] == seat, "the show")
            saw("the two begin the show")


def alone(venue: Venue) -> None:
    with venue.static_host(venue.site) as page:
        with venue.chromium("--autoplay-policy=document-user-activation-required") as browser:
            before_each_page(browser, LISTENER)
            browser.open(page)
            title = browser.wait_for_text("play alone")["text"]
            browser.photograph("title")
            check("a static host offers neither a server nor Quit",
                  not re.search("online|quit|host", title, re.I), title)
            browser.press("Down")
            hears_sound(browser, "there is sound after the first key")
            browser.choose("^settings$")
            browser.point_at("^music$")
            until(lambda: re.search(NO_MUSIC, browser.press("Left")["text"]), lambda: "the music turned off")
            until(lambda: browser.run("const was = loudest; loudest = 0; return was") == 0, lambda: "silence")
            until(lambda: browser.press("Down") and browser.run("return loudest") > AUDIBLE, lambda: "a menu's sound")
            saw("the effects play too")
            browser.press("Escape")
            browser.choose("^play alone$")
            browser.wait_for_text("skip")
            browser.press("Escape")
            moves_by_keys(browser, "hero", "Right")
            browser.photograph("solo")
        with venue.chromium() as browser:
            browser.open(page)
            browser.choose("^settings$")
            browser.wait_for_text(NO_MUSIC)
            saw("the settings survive a restart of the browser")
            for way in ("^against a bot$", "^one keyboard$"):
                browser.open(page)
                browser.choose("^duel$", way)
                browser.wait_for(lambda status: "rounds_won" in status and status["snapshots"] > 120, f"a duel {way}")
                saw(f"a duel begins: {way}")
            browser.photograph("duel")


def stored_save(browser: Chromium, replacement: str | None = None) -> Any:
    return json.loads(browser.run("""
        const [text] = arguments, path = '/home/player/.local/share/paper-matinee/save.json';
        const done = request => new Promise(resolve => { request.onsuccess = () => resolve(request.result); });
        return done(indexedDB.open('paper-matinee')).then(database => {
            const files = database.transaction('files', 'readwrite').objectStore('files');
            if (text)
                files.put({path, modified: 0, bytes: new TextEncoder().encode(text)});
            return done(files.get(path));
        }).then(file => new TextDecoder().decode(file.bytes));
    """, replacement))


def saves(venue: Venue) -> None:
    """A new run's first save is beyond a fight, so it plays on from the first release's."""
    old = (SOURCE / "tests/compatibility/first-release/profile/save.json").read_text()
    with venue.static_host(venue.site) as page:
        with venue.chromium(webgl=False) as browser:
            browser.open(page)
            browser.wait_for_text("play alone")
            stored_save(browser, old)
            browser.command("Refresh")
            browser.choose("^resume$")
            began = browser.wait_for(lambda status: is_playing(status, "hero"), "the saved run")["ticks"]
            played = browser.wait_for(lambda status: status["ticks"] > began + 120, "two seconds of play")["ticks"]
            browser.press("Escape")
            browser.choose("^leave$")
            if "Confirm" in browser.latest["text"]:
                browser.press("Enter")
            until(lambda: stored_save(browser)["run"]["ticks"] >= played, lambda: f"a save in {stored_save(browser)}")
        with venue.chromium(webgl=False) as browser:
            browser.open(page)
            browser.wait_for_text("resume")
            saved = stored_save(browser)["run"]["ticks"]
            browser.choose("^resume$")
            status = browser.wait_for(lambda status: is_playing(status, "hero"), "the saved run")
            check("a solo save survives a restart of the browser",
                  status["stage"] == "sea" and status["ticks"] >= saved >= played, (played, saved, status["ticks"]))


def screen(venue: Venue) -> None:
    with venue.static_host(venue.site) as page, venue.chromium() as browser:
        before_each_page(browser, GAMEPAD)
        browser.open(page)
        browser.wait_for_text("play alone")
        for width, height, ratio in ((500, 200, 2), (400, 300, 1.5), (WIDTH, HEIGHT, 1)):
            browser.set_screen(width, height, ratio)
            until(lambda: browser.run("return [canvas.width, canvas.height]") == [width * ratio, height * ratio],
                  lambda: f"a canvas of {width} by {height} at {ratio}")
            saw(f"the canvas has a pixel for each of the display's at {width} by {height}, times {ratio}")

        browser.run("addEventListener('keydown', event => { window.kept = event.defaultPrevented; })")
        browser.press("Down")
        check("a game's key is kept from the browser", browser.run("return kept"))
        press_pad(browser, 0)
        browser.wait_for(lambda status: status["title"].endswith("Duel"), "the pad choose Duel")
        saw("a gamepad works the menus")

        browser.point(WIDTH // 2, 10)
        browser.photograph("full-screen-button")
        browser.click_button("Full screen")
        until(lambda: browser.run("return document.fullscreenElement !== null"), lambda: "full screen")
        browser.press("Alt", "Enter")
        until(lambda: browser.run("return document.fullscreenElement === null"), lambda: "full screen end")
        check("the button enters full screen, and Alt+Enter leaves it", browser.status()["title"].endswith("Duel"))

        browser.run("canvas.getContext('webgl').getExtension('WEBGL_lose_context').loseContext()")
        browser.wait_for_page_text("has reset its graphics")
        saw("lost graphics are reported")


def bad_links(venue: Venue) -> None:
    with (venue.game_server() as link, venue.static_host(venue.site) as static_page,
          venue.chromium(webgl=False) as browser):
        browser.open(link[:-1] + ("0" if link[-1] != "0" else "1"))
        browser.wait_for_text("key is not the one in the link")
        check("another server's key is refused", venue.rooms()["rooms"] == [], venue.rooms())
        browser.wait_for_page_text("WebGL is off")
        browser.photograph("no-webgl-wrong-key")
        saw("without WebGL it says so, and still draws")

        browser.open(link_with(link, "as=%3Cimg%2Fsrc%3Dx%3E"))
        browser.wait_for_page_text("seat is not hero")
        browser.photograph("damaged-link")
        check("a damaged link is named, as text", browser.run("return message.childElementCount") == 0)
        browser.click_button("Main menu")
        browser.wait_for_text("play online")

        browser.open(f"{static_page}#room=main")
        browser.wait_for_text("WebSocket connection")
        browser.photograph("refused-socket")
        saw("a refused socket is reported")


def chat(venue: Venue) -> None:
    with venue.game_server() as link, venue.chromium(webgl=False) as browser:
        browser.open(link)
        browser.wait_for_text("start alone")
        browser.press("t")
        for code, key in (("KeyA", "a"), ("IntlBackslash", "<"), ("Numpad3", "3"), ("NumpadAdd", "+")):
            browser.devtools("Input.dispatchKeyEvent", type="keyDown", code=code, key=key, text=key)
            browser.devtools("Input.dispatchKeyEvent", type="keyUp", code=code, key=key)
        browser.press("Enter")
        browser.wait_for(lambda status: not status["text_input"] and "a<3+" in status["text"], "the whole line")
        saw("the keypad and the < key type")


def private_link(venue: Venue) -> None:
    for flags, warns in (((), True), (("--public-url", "https://example.org/"), False)):
        with venue.machine.start(venue.build / "bin/matinee-server", "--web", *flags) as server:
            server.says("link: http")
        check(f"a private address is {'' if warns else 'not '}warned of, given {flags}",
              any("only on this network" in line for line in server.lines) == warns, server.lines)


def key_names(venue: Venue) -> None:
    def press(code: str, key: str) -> None:
        for kind in ("keyDown", "keyUp"):
            browser.devtools("Input.dispatchKeyEvent", type=kind, code=code, key=key)

    with venue.static_host(venue.site) as page, venue.chromium(webgl=False, language="fr") as browser:
        browser.open(page)
        browser.choose("^palmarès$", "^les touches$")
        browser.wait_for_text("ZQSD.*WXCV")
        browser.photograph("french-keys")
        saw("a French browser is taken to have an AZERTY keyboard")
        press("KeyQ", "q")
        browser.wait_for_text("WASD.*ZXCV")
        saw("one key corrects the guess")
        press("KeyX", "ч")
        browser.wait_for_text("ZЧCV")
        saw("a key of any other layout is named once it has been pressed")


def stale(venue: Venue) -> None:
    site = Path(shutil.copytree(venue.site, venue.folder / "site"))
    index, script, content = site / "index.html", next(site.glob("main.*.js")), next(site.glob("content.*"))
    with venue.static_host(site) as page, venue.chromium(webgl=False, language="fr") as browser:
        # Dated long ago, the page stays in the browser's cache without being asked about.
        subprocess.run(["touch", "--date=2020-01-01", index], check=True)
        content.rename(site / "aside")
        browser.open(page)
        browser.wait_for_page_text("n’a pas pu être téléchargé")
        saw("a failed download is reported, in the browser's language")

        shutil.copy(script, site / "main.newer.js")
        index.write_text(index.read_text().replace(script.name, "main.newer.js"))
        browser.open(page)
        browser.wait_for_page_text("Cette page est périmée")
        browser.photograph("out-of-date")
        (site / "aside").rename(content)
        browser.click_button("Actualiser")
        browser.wait_for_text("réglages")
        check("a stale page says so, and its button fetches the new one", "périmée" not in browser.page_text())


def phone(venue: Venue) -> None:
    with (venue.game_server() as link, venue.native_player(link, "--as", "hero", "--stage", "sea"),
          venue.chromium() as browser):
        browser.set_screen(360, 640, 1, mobile=True)
        browser.devtools("Emulation.setTouchEmulationEnabled", enabled=True)
        browser.open(link_with(link, "as=understudy"))
        browser.wait_for_page_text("needs a keyboard or a gamepad")
        browser.photograph("phone")
        browser.click_button("Watch")
        browser.wait_for(lambda status: is_playing(status, "audience"), "the audience")
        browser.photograph("phone-watching")
        saw("a phone is told what playing needs, and can watch")


TESTS = {test.__name__: test
         for test in (replays, hero, understudy, music, rooms, alone, saves, screen, bad_links, private_link,
                      chat, key_names, stale, phone)}


def main() -> None:
    unknown = set(sys.argv[2:]) - set(TESTS)
    if len(sys.argv) < 2 or unknown:
        sys.exit(f"usage: browser_test.py BUILD [{'|'.join(TESTS)}]...")
    leave_the_real_network()
    machine = Machine(NETWORK)
    for name in sys.argv[2:] or TESTS:
        print("==", name, flush=True)
        with home() as folder:
            TESTS[name](Venue(Path(sys.argv[1]).resolve(), folder, machine))


if __name__ == "__main__":
    main()
