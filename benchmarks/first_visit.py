"""a first visit to the home page from a phone, at 150 ms and 1.6 Mbit/s"""

import statistics
import time

import httpx

from benchmarks.serving.bench import Bench, report
from tests.browser.chromium import PHONE, launch

VISITS, REPLAYS = 5, 100
LINE = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}


def _visit(browser, url: str) -> tuple[float, list[str]]:
    """The seconds until Play can be pressed, and every address that was asked for."""
    with browser.new_context(**PHONE) as context:
        page, asked = context.new_page(), []
        context.new_cdp_session(page).send("Network.emulateNetworkConditions", LINE)
        page.on("request", lambda request: asked.append(request.url))
        page.goto(url, wait_until="commit")
        shown = "() => [...document.querySelectorAll('button')].some((it) => it.textContent.includes('Play the house'))"
        seconds = page.wait_for_function(f"() => ({shown})() && performance.now()").json_value() / 1000
        time.sleep(1)
        return seconds, asked


def run(bench: Bench) -> None:
    with bench.server() as server, httpx.Client(trust_env=False) as http:
        match = server.sign_up("ann").post("matches/", {"opponent": "house"})
        with launch() as browser:
            visits = [_visit(browser, server.url) for _ in range(VISITS + 1)][1:]
        asked = visits[-1][1]
        files = [url for url in asked if "/api/" not in url]
        report("files; calls to the API", f"{len(files)}; {len(asked) - len(files)}")
        report("until Play can be pressed", f"median {statistics.median(each[0] for each in visits):.2f} s")

        def cpu_for(urls: list[str]) -> float:
            began = bench.cpu_seconds(server)
            for url in urls * REPLAYS:
                http.get(url).raise_for_status()
            return bench.cpu_seconds(server) - began

        read = cpu_for([f"{server.url}/api/v1/matches/{match['id']}/"] * 5) / 5
        report("the server's CPU, in reads of a match", f"{cpu_for(asked) / read:.1f}")
