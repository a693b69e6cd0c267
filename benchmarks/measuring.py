"""How long a bot writer waits for a measure, within the default limits: `python -m benchmarks.measuring`."""

import tempfile
import time

from examples import hap_bot
from hapwhite_client import Client, measure_bids
from tests.support.servers import Server


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        for number, opponent in enumerate(("house", "perfect house")):
            # With no patience, a request that meets a rate limit fails and is not waited out.
            with Client(server.url, server.sign_up(f"bot{number}", bot=True).token, patience=0) as client:
                began = time.monotonic()
                measure_bids(client, hap_bot.bid, opponent, matches=100)
                print(f"100 matches against the {opponent}: {time.monotonic() - began:.1f} s")


if __name__ == "__main__":
    main()
