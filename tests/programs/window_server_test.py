"""Two real windows, each behind a router of its own, meet on a server."""
import json
import subprocess
import time
from pathlib import Path

from desktop import DesktopTest, repeat
from internet import Internet, Service
from terminal import PATIENCE, is_real_time, listed_games

PASSWORD = 'Open sesame 7'


def states_in(folder, game):
    """Whole lines only, since the file may be growing."""
    lines = [line for file in Path(folder).glob(f'games/{game}-*.jsonl') for line in file.read_bytes().split(b'\n')[:-1]]
    return [json.loads(line) for line in lines if b'"t":"state"' in line]


def saved_by(window, game):
    return states_in(Path(window.environment['HOME'], '.local/share/hanpan'), game)


def paste(window, text):
    subprocess.run(['xclip', '-selection', 'clipboard'], input=text.encode(), env=window.environment,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    repeat(lambda: time.sleep(0.02), lambda: clipboard(window) == text)
    window.press('ctrl+a', 'ctrl+v')


def clipboard(window):
    return subprocess.run(['xclip', '-selection', 'clipboard', '-out'], env=window.environment, capture_output=True,
                          text=True, timeout=PATIENCE, check=False).stdout


class WindowServerTest(DesktopTest):
    def setUp(self):
        internet = self.enterContext(Internet())
        self.minji, self.alex = internet.home(), internet.home()
        self.service = Service(self, wrap=internet.server.command, HANPAN_PASSWORD=PASSWORD)

    def window_at(self, laptop, name, **variables):
        return self.open_window('--name', name, '--animations', 'off', wrap=laptop.command, **variables)

    def introduce_server(self):
        """Returns the home folder in which the window has remembered it."""
        window = self.window_at(self.minji, '민지')
        window.press('i')
        paste(window, self.service.invitation)
        window.press('Return')
        self.service.logs('refused', why='password_needed')
        self.type_password(window, PASSWORD.lower(), 'refused', why='wrong_password')
        self.type_password(window, PASSWORD, 'opened')
        window.close()
        home = window.environment['HOME']
        self.assertEqual(Path(home, '.config/hanpan/server.json').stat().st_mode & 0o777, 0o600)
        return home

    def type_password(self, window, password, event, **fields):
        def attempt():
            window.press('ctrl+a')
            window.type(password)
            window.press('Return')
            time.sleep(0.3)

        repeat(attempt, lambda: self.service.count(event, **fields))

    def meet(self, game, home):
        opener, guest = self.window_at(self.minji, '민지', HOME=home), self.window_at(self.alex, 'Alex')
        opener.press(listed_games().index(game) + 1, 'i', 'Return')
        self.service.logs('opened', game=game, address=self.minji.address)
        repeat(lambda: opener.press('k'), lambda: clipboard(opener).startswith(self.service.invitation + '/'))
        line = clipboard(opener)
        guest.press('j')
        paste(guest, f'“{line[:50]}\n{line[50:].upper()}”')
        guest.press('Return')
        self.service.logs('joined', name='Alex', address=self.alex.address)
        return opener, guest

    def test_each_game_is_played_to_its_end_through_a_restart(self):
        home, service = self.introduce_server(), self.service
        for game in listed_games():
            with self.subTest(game):
                windows = self.meet(game, home)

                def play_until(holds, presses=1):
                    repeat(lambda: [window.press(*['Return'] * presses) for window in windows], holds)

                play_until(lambda: service.count('started', game=game))
                play_until(lambda: is_real_time(game) or len(states_in(service.folder, game)) > 10)
                service.stop()
                self.assertEqual(service.count('finished', game=game), 0)
                service.start()
                repeat(lambda: time.sleep(0.02), lambda: all(
                    service.count('joined', address=laptop.address) for laptop in (self.minji, self.alex)))
                play_until(lambda: service.count('finished', game=game), presses=8)
                self.assertEqual(service.count('left'), 0)
                for window in windows:
                    if not is_real_time(game):
                        self.expect_whole_game(window, game)
                    self.assertEqual(window.stderr, '')
                    window.close()

    def expect_whole_game(self, window, game):
        def result(states):
            return next((state['view'] for state in states if state['outcome']), None)

        repeat(lambda: time.sleep(0.02), lambda: result(saved_by(window, game)))
        self.assertEqual(result(saved_by(window, game)), result(states_in(self.service.folder, game)))

    def test_a_wrong_fingerprint_and_a_wrong_password_are_refused_in_words(self):
        other = self.service.invitation[:-64] + 'a' * 64
        for invitation, words in (other, 'its fingerprint differs'), (self.service.invitation, "not the server's password"):
            refused = self.run_cli('open', invitation, '--game', 'town', status=1, wrap=self.minji.command,
                                   HANPAN_PASSWORD='guess')
            self.assertIn(words, refused.stderr)
        # Of the first, the server heard nothing at all.
        self.assertEqual([line.get('why') for line in self.service.stop().messages('log')], ['wrong_password', None])
