"""The window, seen from outside."""
import ctypes
import mmap
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from desktop import WINDOW
from figures import FRAME, Beside, RatioUnder, Row, Under
from terminal import PATIENCE, Running
from workbench import BIN, cpu_ms_so_far, memory_mb

TARGETS = ['hanpan', 'empty_window_bench']
WIDTH, HEIGHT = 1280, 800
HOME = [WINDOW, '--name', 'Alex']


class Screen:
    """A display whose pixels are read from memory, so that watching them asks nothing of the X server."""

    def __init__(self, bench):
        self.bench = bench
        folder = tempfile.TemporaryDirectory(dir='/dev/shm')
        bench.addCleanup(folder.cleanup)
        self.name = bench.display(f'{WIDTH}x{HEIGHT}', '-fbdir', folder.name, '-nocursor')
        with open(Path(folder.name) / 'Xvfb_screen0', 'rb') as file:
            self.memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        # The same home each time, so that every launch but the first finds its caches.
        self.environment = bench.environment(DISPLAY=self.name, NO_AT_BRIDGE='1')
        self.xlib, self.xtest = ctypes.CDLL('libX11.so.6'), ctypes.CDLL('libXtst.so.6')
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.connection = ctypes.c_void_p(self.xlib.XOpenDisplay(self.name.encode()))
        bench.addCleanup(self.xlib.XCloseDisplay, self.connection)

    def rows(self):
        """Every twentieth row. The pixels are the end of the file."""
        starts = (len(self.memory) - (HEIGHT - y) * WIDTH * 4 for y in range(10, HEIGHT, 20))
        return [self.memory[start:start + WIDTH * 4] for start in starts]

    def ms_until_changed(self, action):
        before, began = self.rows(), time.perf_counter()
        action()
        while self.rows() == before:
            assert time.perf_counter() - began < PATIENCE, 'nothing was drawn'
            time.sleep(0.001)
        return (time.perf_counter() - began) * 1000

    def open(self, command):
        self.program = Running(command, self.environment, subprocess.DEVNULL)
        self.bench.addCleanup(self.program.close)

    def launch_ms(self, command):
        taken = self.ms_until_changed(lambda: self.open(command))
        self.program.close()
        time.sleep(0.2)
        return taken

    def press(self, key):
        code = self.xlib.XKeysymToKeycode(self.connection, self.xlib.XStringToKeysym(key.encode())) & 0xff
        for is_down in 1, 0:
            self.xtest.XTestFakeKeyEvent(self.connection, code, is_down, 0)
        self.xlib.XFlush(self.connection)


def in_use(screen, where, command, keys):
    screen.ms_until_changed(lambda: screen.open(command))
    pid = screen.program.process.pid
    time.sleep(8)  # Until the sound device has been closed again.
    before = cpu_ms_so_far(pid)
    time.sleep(5)
    share = (cpu_ms_so_far(pid) - before) / 5000
    yield Row(f'at rest {where}: CPU, as a share of a core', share * 100, '%', goal=Under(1))
    yield Row(f'at rest {where}: memory', memory_mb(pid), 'MB', goal=Under(150))

    answers = []
    for key in keys * 10:
        time.sleep(0.4 + random.random() / 50)
        answers.append(screen.ms_until_changed(lambda: screen.press(key)))
    yield Row(f'a key to its frame {where}, p50', statistics.median(answers), 'ms', FRAME)
    yield Row('the slowest of 20', max(answers), 'ms', FRAME, RatioUnder(2))
    screen.program.close()
    time.sleep(0.2)


def measure(bench):
    screen = Screen(bench)
    commands = {'hanpan': HOME, 'pioneers': ['/usr/games/pioneers'], 'empty': [BIN / 'empty_window_bench']}
    rounds = [{name: screen.launch_ms(command) for name, command in commands.items()} for _ in range(10)]
    launch = {name: statistics.median(times[name] for times in rounds[1:]) for name in commands}
    yield Row('launch to the first drawn frame', launch['hanpan'], 'ms', Beside('Pioneers', launch['pioneers']),
              RatioUnder(0.5))
    yield Row('the same', launch['hanpan'], 'ms', Beside('an empty SFML window', launch['empty']))
    yield from in_use(screen, 'at home', HOME, ['s', 'Escape'])
    yield from in_use(screen, 'at a table', [*HOME, '--local', 'marble', '--players', 'human,human'], ['Escape'] * 2)
