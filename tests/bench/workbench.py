"""What a group is given to measure with."""
import json
import os
import re
import resource
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from desktop import DesktopTest
from terminal import CLI, ROOT, Running

BIN = ROOT / 'build/bin'
SERVE = (CLI, 'serve', '--bind', '127.0.0.1', '--port', 0, '--json')


class Bench(DesktopTest):
    """Has the tests' ways to start programs, windows and displays, and ends them all after its `with` block."""

    def __init__(self, peers=None):
        super().__init__()
        self.peers = peers

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.doCleanups()

    def folder(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        return Path(folder.name)

    def listen(self, *command, **variables):
        """Starts a server. It has its `listening` message, and `start_ms` until that came."""
        environment = self.environment(**variables)
        began = time.perf_counter()
        server = Running(list(map(str, command)), environment, subprocess.DEVNULL)
        self.addCleanup(server.close)
        server.listening = server.sends('listening')
        server.start_ms = (time.perf_counter() - began) * 1000
        return server

    def figures_of(self, program, *words, **variables):
        """Runs one of build/bin's programs that print a JSON object a line, and merges those."""
        printed = subprocess.run([BIN / program, *map(str, words)], env=self.environment(**variables),
                                 stdout=subprocess.PIPE, text=True, check=True).stdout
        return {name: figure for line in printed.splitlines() for name, figure in json.loads(line).items()}

    def load(self, server, tables, moves_a_second, seconds, with_tls=False):
        """Plays at the server's tables, flat out if the rate is 0. Returns load/main.cpp's figures, and `peak_mb`."""
        pid, doors = server.process.pid, server.listening
        door = (doors['tls_port'], doors['fingerprint']) if with_tls else (doors['port'], '')
        return self.figures_of('load_bench', *door, pid, tables, moves_a_second, seconds) | {
            'peak_mb': memory_mb(pid, 'VmHWM')}

    def cpu_ms(self, *words, given=os.devnull):
        """The processor's time for one run of hanpan-cli, on all its threads."""
        before = cpu_ms_of_children()
        with open(given, 'rb') as stdin:
            subprocess.run([CLI, *map(str, words)], env=self.environment(), stdin=stdin, stdout=subprocess.DEVNULL,
                           check=True)
        return cpu_ms_of_children() - before


def memory_mb(pid, field='VmRSS'):
    return int(re.search(rf'{field}:\s*(\d+)', Path(f'/proc/{pid}/status').read_text())[1]) / 1024


def cpu_ms_of_children():
    """Of those that have ended."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (usage.ru_utime + usage.ru_stime) * 1000


def cpu_ms_so_far(pid):
    return sum(int(thread.read_text().split()[0]) for thread in Path(f'/proc/{pid}/task').glob('*/schedstat')) / 1e6


def medians(runs):
    """Of each figure, over several runs' dictionaries."""
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}
