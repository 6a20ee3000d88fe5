"""The window on a desktop with a window manager: full screen, sizes, the clipboard, the title and the close button."""
import json
import subprocess
import time
from pathlib import Path

from desktop import WINDOW, DesktopTest, Window, repeat
from terminal import PATIENCE, Running


def wait_for(condition):
    repeat(lambda: time.sleep(0.05), condition)


class Comfort(DesktopTest):
    def desktop(self, size='1920x1080'):
        self.variables = self.environment(DISPLAY=self.display(size))
        self.settings = Path(self.variables['HOME']) / '.config/hanpan/settings.json'
        manager = Running(['openbox', '--startup', 'echo ready'], self.variables, subprocess.DEVNULL)
        self.addCleanup(manager.close)
        manager.says('ready')

    def open(self, *flags):
        window = Window([WINDOW, '--name', 'Alex', '--animations', 'off', *flags], self.variables)
        self.addCleanup(window.close)
        window.xdotool('windowactivate', '--sync', window.id)
        return window

    def ask(self, *command, **keywords):
        return subprocess.run(command, env=self.variables, capture_output=True, timeout=PATIENCE, **keywords).stdout

    def size_in_front(self):
        """Full screen is another window, so no id lasts."""
        words = self.ask('xdotool', 'getactivewindow', 'getwindowgeometry').decode().split()
        return words[-1] if words else None

    def saved(self, setting):
        return json.loads(self.settings.read_text()).get(setting) if self.settings.exists() else None

    def test_full_screen_comes_and_goes_by_either_key_and_is_remembered(self):
        self.desktop()
        window = self.open()
        self.assertEqual(self.size_in_front(), '1280x800')
        for key, size in ('F11', '1920x1080'), ('alt+Return', '1280x800'), ('alt+Return', '1920x1080'):
            window.press(key)
            wait_for(lambda: self.size_in_front() == size)
        window.close()
        wait_for(lambda: self.size_in_front() is None)
        self.open()
        self.assertEqual(self.size_in_front(), '1920x1080')

    def test_the_window_opens_at_the_size_that_it_was_closed_at_if_the_desktop_has_room(self):
        self.desktop()
        window = self.open()
        window.xdotool('windowsize', '--sync', window.id, 1100, 700)
        self.ask('wmctrl', '-ic', window.id)
        window.finish()
        wait_for(lambda: self.size_in_front() is None)
        window = self.open()
        self.assertEqual(self.size_in_front(), '1100x700')
        window.close()
        wait_for(lambda: self.size_in_front() is None)
        self.settings.write_text('{"format": 1, "window_width": 2880, "window_height": 1800}')
        self.open()
        self.assertEqual(self.size_in_front(), '1280x800')

    def test_a_larger_scale_makes_the_window_grow(self):
        self.desktop('2200x1400')
        window = self.open()
        self.assertEqual(self.size_in_front(), '1600x1000')
        window.press('s', 'shift+Tab', *['Tab'] * 7, 'Return')
        wait_for(lambda: self.size_in_front() == '1920x1200')
        self.assertEqual(self.saved('scale'), 150)

    def test_text_goes_to_and_from_other_programs(self):
        self.desktop()
        window = self.open()
        owner = Running(['xclip', '-quiet', '-selection', 'clipboard'], self.variables, subprocess.PIPE)
        self.addCleanup(owner.close)
        owner.type('\ufeff민지\r\nand\x1b Jo\n')
        owner.process.stdin.close()
        wait_for(lambda: self.ask('xclip', '-out', '-selection', 'clipboard'))
        window.press('s', 'n', 'ctrl+v', 'ctrl+shift+Left', 'ctrl+x', 'Return')
        wait_for(lambda: self.saved('name'))
        self.assertEqual(self.saved('name'), '민지 and')
        self.assertEqual(self.ask('xclip', '-out', '-selection', 'clipboard'), b'Jo')

    def test_the_title_is_marked_on_your_turn_only_while_another_window_is_in_front(self):
        self.desktop()
        window = self.open('--local', 'town', '--players', 'human,easy', '--option', 'first=fixed')

        def title():
            return self.ask('xdotool', 'getwindowname', window.id).decode().strip()

        self.assertEqual(title(), 'Hanpan')
        window.xdotool('windowminimize', '--sync', window.id)
        wait_for(lambda: title().startswith('●'))
        self.assertIn('Hanpan', title())
        window.xdotool('windowactivate', '--sync', window.id)
        wait_for(lambda: title() == 'Hanpan')

    def test_the_close_button_quits_at_once_from_home_and_asks_during_a_game(self):
        self.desktop()
        home = self.open()
        self.ask('wmctrl', '-ic', home.id)
        home.finish()

        table = self.open('--local', 'town', '--players', 'human,easy')
        wait_for(lambda: list(Path(self.variables['HOME']).rglob('*.jsonl')))
        self.pixels_at_rest(table)
        self.ask('wmctrl', '-ic', table.id)
        self.pixels_at_rest(table)
        table.press('Return', 'F11')
        wait_for(lambda: self.size_in_front() == '1920x1080')
        repeat(lambda: self.ask('wmctrl', '-c', 'Hanpan'), lambda: table.process.poll() is not None)
        table.finish()

    def pixels_at_rest(self, window):
        shots = [b'']
        repeat(lambda: (time.sleep(0.5), shots.append(self.ask('xwd', '-silent', '-nobdrs', '-id', window.id))),
               lambda: len(shots) > 2 and shots[-1] == shots[-2])
        return shots[-1]

    def test_frames_drawn_in_parts_add_up_to_a_whole_one_at_any_size(self):
        self.desktop()
        window = self.open('--local', 'football', '--players', 'human,human')
        for size in (1500, 900), (1024, 640):
            window.xdotool('windowsize', '--sync', window.id, *size)
            window.press(*['Right', 'Return'] * 5)

            def is_as_if_drawn_afresh():
                in_parts = self.pixels_at_rest(window)
                window.xdotool('windowminimize', '--sync', window.id, 'windowactivate', '--sync', window.id)
                whole = self.pixels_at_rest(window)
                return len(whole) == len(in_parts) and sum(abs(a - b) > 16 for a, b in zip(whole, in_parts)) < 100

            self.assertTrue(is_as_if_drawn_afresh())
