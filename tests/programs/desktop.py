"""Opens the real window on a display of its own, and works it as a person would."""
import itertools
import os
import subprocess
import time

from terminal import PATIENCE, ROOT, Running, TerminalTest

WINDOW = os.environ.get('HANPAN', str(ROOT / 'build/bin/hanpan'))


def repeat(action, until):
    deadline = time.monotonic() + PATIENCE
    while not until():
        assert time.monotonic() < deadline, 'the windows are stuck'
        action()


class Window(Running):
    def __init__(self, command, environment):
        super().__init__(command, environment, subprocess.DEVNULL)
        self.environment = environment
        self.id = self.xdotool('search', '--sync', '--onlyvisible', '--name', 'Hanpan').split()[0]
        # With no window manager, keys go to the window under the pointer.
        self.point(2, 2)

    def xdotool(self, *words):
        assert self.process.poll() is None, f'the window has closed: {self.stderr}'
        return subprocess.run(['xdotool', *map(str, words)], env=self.environment, stdout=subprocess.PIPE, text=True,
                              check=True, timeout=PATIENCE).stdout

    def press(self, *keys):
        self.xdotool('key', '--delay', 20, *keys)

    def type(self, text):
        self.xdotool('type', '--delay', 20, text)

    def point(self, x, y):
        self.xdotool('mousemove', '--window', self.id, x, y)

    def click(self, x, y):
        self.point(x, y)
        self.xdotool('click', 1)


class DesktopTest(TerminalTest):
    def display(self, size='1280x800', *flags):
        # Xvfb's own choice of a number would not see the displays of other network namespaces.
        number = next(n for n in itertools.count(os.getpid() % 5000 * 10 + 100) if not os.path.exists(f'/tmp/.X11-unix/X{n}'))
        server = subprocess.Popen(['Xvfb', f':{number}', '-displayfd', '1', '-screen', '0', f'{size}x24', '-noreset', *flags],
                                  stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        assert server.stdout.readline(), 'Xvfb did not start'
        return f':{number}'

    def open_window(self, *flags, wrap=lambda *command: command, **variables):
        window = Window(wrap(WINDOW, *map(str, flags)), self.environment(DISPLAY=self.display(), **variables))
        self.addCleanup(window.close)
        return window
