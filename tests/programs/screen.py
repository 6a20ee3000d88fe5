"""A terminal of its own for hanpan-cli, with a shell in it: keys go in, and the rows on the screen come out."""
import re
import shlex
import subprocess
import tempfile
import time
from pathlib import Path

from terminal import CLI

PATIENCE = 60


class Screen:
    def __init__(self, test, columns=80, **variables):
        folder = tempfile.TemporaryDirectory(prefix='hanpan-screen-')
        test.addCleanup(folder.cleanup)
        self.socket = Path(folder.name) / 'tmux'
        self.environment = test.environment(LC_CTYPE='C.UTF-8', PS1='$ ', **variables)
        # Unlike bash, dash does not mend a terminal that a program has left in another mode.
        self._tmux('new-session', '-d', '-x', str(columns), '-y', '200', 'dash', '-i')
        test.addCleanup(self._tmux, 'kill-server')
        self.shows('^[$#]$')

    def _tmux(self, *words):
        return subprocess.run(['tmux', '-u', '-f', '/dev/null', '-S', self.socket, *words], env=self.environment,
                              check=True, capture_output=True, encoding='utf-8').stdout

    def type(self, keys):
        self._tmux('send-keys', '-H', *(f'{byte:x}' for byte in keys.encode()))

    def start(self, *words, before='', after=''):
        self.type(f'clear; {before} {shlex.join([CLI, *map(str, words)])} {after}\r')

    @property
    def text(self):
        return '\n'.join(row.rstrip() for row in self._tmux('capture-pane', '-p').rstrip().split('\n'))

    @property
    def mode(self):
        device = self._tmux('display-message', '-p', '#{pane_tty}').strip()
        return subprocess.run(['stty', '-g', '-F', device], check=True, capture_output=True).stdout

    def shows(self, pattern):
        """Waits until the screen has the pattern, and returns the match."""
        end = time.monotonic() + PATIENCE
        while not (found := re.search(pattern, self.text, re.MULTILINE)):
            assert time.monotonic() < end, f'no {pattern} in:\n{self.text}'
            time.sleep(0.05)
        return found
