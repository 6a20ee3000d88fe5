"""How soon play goes on after a host is killed, a host falls silent, and a guest's network returns.

    tools/offline python3 tests/bench/recovery.py
"""
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / 'programs'))

from partition_test import Partition  # noqa: E402

RUNS = 5


def host_killed(table, players, _):
    players[0].process.kill()
    return players[1:]


def host_silent(table, players, _):
    table.wifi.cut_off(table.computers[0])
    return players[1:]


def network_returns(table, players, run):
    table.wifi.cut_off(table.computers[1])
    time.sleep(3.2 + 1.3 * run)
    table.wifi.mend()
    return players[1:2]


def seconds_after(mishap, run):
    table = Partition()
    try:
        affected = mishap(table, table.sit_down(3), run)
        began = time.monotonic()
        for player in affected:
            player.sends('welcome')
            player.sends('state')
        return time.monotonic() - began
    finally:
        table.doCleanups()


for mishap in host_killed, host_silent, network_returns:
    seconds = [seconds_after(mishap, run) for run in range(RUNS)]
    print(f'{mishap.__name__}: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s', flush=True)
