#!/usr/bin/env python3
"""How long Chromium takes from opening a link to showing the Understudy's seat. usage: time_to_seat.py BUILD"""

import statistics
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parents[1] / "server"))
from browsers import Chromium  # noqa: E402
from harness import Machine, home, leave_the_real_network  # noqa: E402
from venue import NETWORK, Venue, link_with  # noqa: E402

VISITS = 3
LATENCY_MS = 50
MEGABITS = (20, 5)
# The title names the role once the stage has been drawn.
STOPWATCH = """
    const watch = () => document.title.includes('The Understudy') ? window.seatedAt = performance.now()
                                                                  : requestAnimationFrame(watch);
    requestAnimationFrame(watch);
"""


def seconds_to_seat(browser: Chromium, link: str) -> float:
    browser.open(link)
    browser.wait_for(lambda _: browser.run("return window.seatedAt"), "the seat")
    return float(browser.run("return seatedAt")) / 1000


def visit_twice(build: Path, machine: Machine, megabits: int) -> tuple[float, float]:
    """With a new profile, and then with the cache that this has filled."""
    with home() as folder:
        venue = Venue(build, folder, machine)
        with (venue.game_server() as link, venue.native_player(link, "--as", "hero", "--stage", "orchard"),
              venue.chromium() as browser):
            browser.devtools("Page.addScriptToEvaluateOnNewDocument", source=STOPWATCH)
            browser.devtools("Network.enable")
            browser.devtools("Network.emulateNetworkConditions", offline=False, latency=LATENCY_MS,
                             downloadThroughput=megabits * 1e6 / 8, uploadThroughput=1e6 / 8)
            invitation = link_with(link, "as=understudy")
            return seconds_to_seat(browser, invitation), seconds_to_seat(browser, invitation)


def main() -> None:
    leave_the_real_network()
    machine = Machine(NETWORK)
    for megabits in MEGABITS:
        visits = [visit_twice(Path(sys.argv[1]).resolve(), machine, megabits) for _ in range(VISITS)]
        for name, seconds in zip(("first visit", "cached"), zip(*visits)):
            print(f"{megabits} Mbit/s, {name}: {statistics.median(seconds):.1f} s "
                  f"({min(seconds):.1f} to {max(seconds):.1f})", flush=True)


if __name__ == "__main__":
    main()
