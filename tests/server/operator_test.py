"""The control socket, bans and reloading, with the real server and bots. Usage: BIN_DIR [TEST...]"""

import json
import os
import shutil
import signal
import socket
import stat
import subprocess
import sys
import urllib.request
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from harness import PATIENCE_SECONDS, Child, Word, check, home, run_tests, until

BIN = Path(sys.argv[1]).resolve()
SERVER = BIN / "matinee-server"
LEVELS = Path(__file__).resolve().parents[2] / "levels"
ON_LOOPBACK = ("--bind", "127.0.0.1", "--port", "0")


def run(*flags: Word) -> subprocess.CompletedProcess[str]:
    return subprocess.run([SERVER, *flags], capture_output=True, text=True, timeout=2 * PATIENCE_SECONDS)


def do(command: str, status: int = 0) -> Any:
    result = run("--control", "control", "--do", command)
    if result.returncode != status:
        raise AssertionError(f"{command!r} should give status {status}: {result}")
    return json.loads(result.stdout)


def members() -> list[Any]:
    return [member for room in do("rooms")["rooms"] for member in room["members"]]


class Server(Child):
    def __init__(self, *flags: Word) -> None:
        super().__init__(SERVER, *ON_LOOPBACK, "--control", "control", *flags)
        self.address = self.says("listening on").split()[-1]
        self.bots = ExitStack()

    def bot(self, *flags: Word) -> Child:
        return self.bots.enter_context(Child(BIN / "matinee-bot", "--join", self.address, "--skill", "idle", *flags))

    def player(self, name: str, *flags: Word) -> Child:
        joins = sum("joined room" in line for line in self.lines)
        bot = self.bot("--name", name, *flags)
        self.says("joined room", joins + 1)
        return bot

    def metric(self, name: str) -> float:
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(self.says("metrics on").split()[-1]) as page:
            return float(dict(line.rsplit(" ", 1) for line in page.read().decode().splitlines())[name])

    def metric_becomes(self, name: str, value: float) -> None:
        until(lambda: self.metric(name) == value, lambda: f"{name} at {value}")


@contextmanager
def serving(*flags: Word) -> Iterator[Server]:
    with Server(*flags) as server, server.bots:
        yield server


def ends_saying(bot: Child, words: str) -> None:
    bot.says(words)
    check(f"the player reads {words!r}, and gives up", bot.process.wait(PATIENCE_SECONDS) == 1, bot.lines)


def connect() -> socket.socket:
    client = socket.socket(socket.AF_UNIX)
    client.connect("control")
    client.settimeout(PATIENCE_SECONDS)
    return client


def test_the_socket_is_private_and_replaces_only_a_stale_one() -> None:
    check("with no server, the answer says so", "no server is listening" in do("rooms", 3)["error"])
    Path("control").write_text("notes")
    check("a file is refused", "is not a socket" in run(*ON_LOOPBACK, "--control", "control").stderr)
    check("and kept", Path("control").read_text() == "notes")
    os.remove("control")
    mask = os.umask(0)
    with serving() as first:
        os.umask(mask)
        check("its mode is 0600", stat.S_IMODE(os.stat("control").st_mode) == 0o600)
        second = run(*ON_LOOPBACK, "--control", "control")
        check("a live one is refused", second.returncode == 1 and "is listening on it" in second.stderr, second)
        check("and still answers", do("rooms") == {"ok": True, "draining": False, "rooms": []})
        first.process.kill()
    do("rooms", 3)
    with serving():
        Path("server.ini").write_text("control = control\n")
        check("--config names it", "kick NAME" in run("--config", "server.ini", "--do", "help").stdout)
    check("it is removed at exit", not os.path.exists("control"))
    check("a long path is named", "at most 107 bytes" in run(*ON_LOOPBACK, "--control", "x" * 108).stderr)
    check("--do needs a socket", run("--do", "rooms").returncode == 2)
    for mistake in ("dance", "kick", "rooms now", "unban Ada", "kick a\nb", "say " + "é" * 201,
                    "kick " + "x" * 2000):
        check(f"{mistake[:12]!r} is a usage error", not do(mistake, 2)["ok"])


def test_players_are_kicked_by_any_name() -> None:
    with serving() as server:
        stays = server.player("Stays")
        names = {"Mary  Ann": "Mary  Ann", "Zoe\u0308 小明": "Zoë 小明", " edge ": '" edge "', "10.0.0.1": "10.0.0.1"}
        for name, typed in names.items():
            bot = server.player(name)
            check(f"{typed} is found", [gone["name"] for gone in do(f"kick {typed}")["removed"]] == [name])
            ends_saying(bot, "operator has removed you")
        check("a notice reaches whoever is left", do("say Zurück in 5 %s")["told"] == 1)
        server.says("told 1 clients: Zurück in 5 %s")
        check("an unknown name fails", "no player is named" in do("kick stays", 1)["error"])
        twin = server.player("Stays", "--room", "a\u202e\"b")
        check("a terminal gets no override", "\u202e" not in run("--control", "control", "--do", "rooms").stdout)
        matches = do("kick Stays", 1)["matches"]
        check("two of one name are listed", [match["room"] for match in matches] == ["main", "a\u202e\"b"], matches)
        do(f"kick {matches[1]['id']}")
        ends_saying(twin, "operator has removed you")
        check("the other plays on", stays.process.poll() is None and len(members()) == 1)


def test_a_ban_outlasts_a_restart() -> None:
    with serving() as server:
        bot = server.player("192.0.2.7")
        check("an address wins over a name", "double quotes" in do("ban 192.0.2.7")["note"] and members())
        check("quotes make it a name", do('ban "192.0.2.7"')["address"] == "127.0.0.1")
        ends_saying(bot, "banned your address")
        check("IPv6 is banned by its /64", do("ban 2001:DB8::1:2")["address"] == "2001:db8::/64")
    with serving("--metrics", "127.0.0.1:0") as server:
        ends_saying(server.bot(), "banned your address")
        server.metric_becomes('matinee_refusals_total{cause="banned"}', 1)
        listed = do("bans")["bans"]
        check("all are kept", [ban["address"] for ban in listed] == ["127.0.0.1", "192.0.2.7", "2001:db8::/64"])
        check("with the name", listed[0]["note"].endswith(' "192.0.2.7"'), listed)
        do("unban 127.0.0.1")
        check("a second unban fails", "is not banned" in do("unban 127.0.0.1", 1)["error"])
        server.player("Back")


def test_the_ban_file_may_be_edited_and_a_broken_one_is_left_alone() -> None:
    file = Path("bans.txt")
    file.write_text("# mine\r\n192.0.2.1 ; rude", encoding="utf-16")
    with serving("--ban-file", file) as server:
        do("ban 192.0.2.2")
        do("unban 192.0.2.2")
        check("what was typed is kept", file.read_text() == "# mine\n192.0.2.1 ; rude\n", file.read_bytes())
        file.write_text("192.0.2.1\n192.0.2.9\n")
        check("a ban that only the file has can be lifted", do("unban 192.0.2.9")["ok"])
        check("and is gone", file.read_text() == "192.0.2.1\n")
        bot = server.player("Ada")
        file.write_text("192.0.2.1\n127.0.0.1\n")
        check("a reload enforces it", do("reload")["removed"][0]["name"] == "Ada")
        ends_saying(bot, "banned your address")
        file.write_text("192.0.2.1\n192.0.2\n")
        check("a reload names the line", "bans.txt:2: " in do("reload", 1)["error"])
        check("a ban says that it is not saved", "not saved" in do("ban 192.0.2.3", 1)["error"])
        check("but holds, with the old ones", len(do("bans")["bans"]) == 3)
    start = run(*ON_LOOPBACK, "--ban-file", file)
    check("it stops a start", start.returncode == 1 and "bans.txt:2: " in start.stderr, start)
    check("and is as it was", file.read_text() == "192.0.2.1\n192.0.2\n")


def test_a_reload_takes_up_settings() -> None:
    config = Path("server.ini")
    config.write_text("max-rooms = 3\nname = Old\n")
    with serving("--config", config, "--name", "Flag") as server:
        first = server.player("Ada")
        Path("password").write_text("greasepaint\n")
        config.write_text("max-rooms = 1\nname = New\nport = 1\npassword-file = password\nrecord = replays\n")
        answer = do("reload")
        check("flags still win", answer["changed"] == ["password-file", "max-rooms", "password"], answer)
        check("the rest is named", answer["needs_restart"] == ["record"], answer)
        ends_saying(server.bot(), "wants a password")
        ends_saying(server.bot("--password-file", "password", "--room", "second"), "the server is full")
        config.write_text("max-rooms = 2\ncolour = red\n")
        Path("password").write_text("")
        problems = do("reload", 1)["problems"]
        check("each broken file is named", [line.split(":")[0] for line in problems] == ["server.ini", "password"])
        server.process.send_signal(signal.SIGHUP)
        server.says("reloaded with problems", 2)
        ends_saying(server.bot(), "wants a password")
        config.write_text("max-rooms = 4\n")
        check("more rooms than at the start need one", do("reload")["needs_restart"] == ["max-rooms"])
        server.player("Bea", "--room", "second")
        check("the first player was never disturbed", first.process.poll() is None and len(members()) == 2)


def test_a_password_from_a_pipe_survives_a_reload() -> None:
    os.mkfifo("pipe")
    with Child("sh", "-c", "echo greasepaint >pipe"), serving("--password-file", "pipe") as server:
        check("the answer says so", "only at the start" in do("reload")["warnings"][0])
        ends_saying(server.bot(), "wants a password")


def test_a_reload_takes_up_stages() -> None:
    folder = Path("stages")
    folder.mkdir()
    for name in ("changes", "breaks", "goes", "same"):
        shutil.copy(LEVELS / "pit.tmj", folder / f"{name}.tmj")
    shutil.copy(LEVELS / "loft.tmj", folder / "changes.tmj")
    with serving("--stages", folder, "--metrics", "127.0.0.1:0", "--record", "replays") as server:
        hero = server.player("Ada", "--stage", "changes")
        shutil.copy(LEVELS / "sea.tmj", folder / "changes.tmj")
        (folder / "breaks.tmj").write_text("{")
        (folder / "goes.tmj").rename(folder / "新.tmj")
        answer = do("reload", 1)
        check("each is listed", answer["stages"] == {"added": ["新"], "changed": ["changes"], "removed": ["goes"]})
        check("the broken one is named", "breaks.tmj" in answer["error"] and "old one stays" in answer["error"], answer)
        server.metric_becomes("matinee_withdrawn_stages", 1)
        server.metric_becomes("matinee_last_reload_successful", 0)
        server.player("Bea", "--stage", "breaks", "--room", "b")
        server.player("Cy", "--stage", "新", "--room", "c")
        ends_saying(server.bot("--stage", "goes", "--room", "d"), 'has no stage "goes"')
        check("the running room plays on", hero.stop() == 0, hero.lines)
        server.metric_becomes("matinee_withdrawn_stages", 0)
        shutil.rmtree(folder)
        check("a missing folder removes none", do("reload", 1)["stages"]["removed"] == [])
    for replay in Path("replays").iterdir():
        check("its replay is whole", run("--verify", replay).returncode == 0)


def test_clients_that_stall_or_flood_keep_nobody_out() -> None:
    Path("bans.txt").write_text("".join(f"10.0.{n // 256}.{n % 256} # {'x' * 99}\n" for n in range(9999)))
    with serving("--ban-file", "bans.txt") as server, ExitStack() as clients:
        server.player("Ada")
        for _ in range(40):
            clients.enter_context(connect()).sendall(b"roo")
        check("silent ones give way", len(members()) == 1)
        clients.enter_context(connect()).sendall(b"bans\n")
        check("one that never reads holds up no other", len(do("bans")["bans"]) == 9999)
        do("ban 192.0.2.1")
        check("the limit is named", "limit of 10000 bans" in do("ban 192.0.2.2", 1)["error"])
        for sent, words in ((b"x" * 5000, b"at most 1023 bytes"), (b"kick \xff\0\n", b"UTF-8"), (b"ROOMS\r\n", b"Ada")):
            client = clients.enter_context(connect())
            client.sendall(sent)
            check(f"{sent[:8]!r} is answered", words in client.makefile("rb").readline())
        with connect() as hasty:
            hasty.sendall(b"kick Ada")
        server.says("kicked by the operator")


def test_it_all_works_without_threads() -> None:
    os.environ["PAPER_MATINEE_THREADS"] = "0"
    Path("stages").mkdir()
    with serving("--stages", "stages") as server:
        del os.environ["PAPER_MATINEE_THREADS"]
        shutil.copy(LEVELS / "pit.tmj", "stages/new.tmj")
        check("a reload", do("reload")["stages"]["added"] == ["new"])
        bot = server.player("Ada", "--stage", "new")
        check("it has one thread", len(os.listdir(f"/proc/{server.process.pid}/task")) == 1)
        do("ban Ada")
        ends_saying(bot, "banned your address")
        check("a drain answers first", do("drain") == {"ok": True, "draining": True, "rooms": 0})
        check("and then ends it", server.process.wait(PATIENCE_SECONDS) == 0)


@contextmanager
def in_a_new_folder() -> Iterator[None]:
    with home() as folder:
        os.chdir(folder)
        yield
        os.chdir("/")


run_tests(globals(), sys.argv[2:], in_a_new_folder)
