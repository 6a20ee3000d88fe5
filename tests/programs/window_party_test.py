"""An evening in the real window. A scripted guest at the same table tells what the keys and clicks did."""
import time

import wire
from desktop import DesktopTest, repeat
from terminal import PATIENCE

LAUGH, SAY_SOMETHING, SEND = (637, 702), (660, 750), (820, 750)


class WindowParty(DesktopTest):
    def table(self, game, *flags):
        window = self.open_window('--host', game, '--players', 'human,open', '--name', 'Ann', '--animations', 'off',
                                  '--bind', '127.0.0.1', *flags)
        guest = wire.guest(self, self.start('find', '--seconds', PATIENCE, '--json').sends('table')['port'], 'Ben')
        guest.receive('welcome')
        return window, guest

    def start_game(self, window, guest):
        guest.send(t='ready')
        self.roster(guest, lambda roster: roster['seats'][1]['ready'])
        # A reaction's way back shows that the window has had the roster.
        self.react(window, guest)
        window.press('Return')
        return guest.receive('state')

    def roster(self, guest, where):
        while not where(roster := guest.receive('lobby')):
            pass
        return roster

    def react(self, window, guest):
        window.press('F3', '3')
        self.assertEqual(guest.receive('reaction'), dict(t='reaction', name='Ann', reaction='laugh'))

    def test_the_host_picks_another_game_by_its_number(self):
        window, guest = self.table('football')
        self.start_talking(window, guest)
        window.press('3')
        self.assertEqual(guest.receive('welcome')['game'], 'marble')

    def start_talking(self, window, guest):
        window.press('F2')
        window.type('q 2 b')
        window.press('Return', 'Escape')
        self.assertEqual(guest.receive('chat')['text'], 'q 2 b')

    def test_the_mouse_alone_reacts_and_sends_a_line(self):
        window, guest = self.table('town')
        self.start_talking(window, guest)
        window.click(*LAUGH)
        self.assertEqual(guest.receive('reaction')['reaction'], 'laugh')
        window.click(*SAY_SOMETHING)
        window.type('hello')
        window.click(*SEND)
        self.assertEqual(guest.receive('chat')['text'], 'hello')

    def test_what_is_typed_in_the_chat_makes_no_move(self):
        window, guest = self.table('football', '--option', 'first=fixed')
        self.start_game(window, guest)
        window.press('F2')
        window.type('nm zxcv')
        window.press('Return', 'Return')
        self.assertEqual(guest.receive('chat')['text'], 'nm zxcv')
        guest.send(t='ping', n='after')
        while (message := guest.receive())['t'] != 'pong':
            self.assertNotEqual(message['t'], 'state')
        window.press('Return')
        self.assertEqual(guest.receive('state')['version'], 1)

    def test_a_line_of_chat_outlasts_the_wait_for_a_games_first_state(self):
        window, host = wire.scripted_host(self, '--animations', 'off', opens_window=True)
        seats = [dict(name=name, kind='human', ready=True, online=True) for name in ('Ann', 'Ben')]
        record = dict(game='football', room='KQFTM', table='0123456789ab', match=1, epoch=1, revision=1, pace_ms=0,
                      starts_by_itself=False, reach='loopback', computers=[])
        for phase, keys in ('lobby', ['Left', 'F2', 'a']), ('playing', ['b', 'c', 'Return']):
            host.send_together(dict(t='lobby', seats=seats, phase=phase, record=record), dict(t='ping', n=phase))
            host.receive('pong')
            window.press(*keys)
        self.assertEqual(host.receive('chat')['text'], 'abc')

    def test_a_host_with_guests_is_asked_before_the_table_closes(self):
        window, guest = self.table('town')
        self.start_talking(window, guest)
        window.press('Escape', 'Return')
        self.react(window, guest)
        window.press('Escape', 'y')
        self.assertEqual(guest.receive('error')['code'], 'host_left')

    def test_a_window_that_is_not_in_front_says_in_its_title_when_it_is_asked(self):
        window, guest = self.table('football', '--option', 'first=fixed')
        self.start_game(window, guest)
        window.xdotool('windowfocus', window.id)
        window.xdotool('windowfocus', window.xdotool('search', '--maxdepth', 0, '--name', '').split()[0])
        repeat(lambda: time.sleep(0.05), lambda: 'Your turn' in window.xdotool('getwindowname', window.id))
        window.xdotool('windowfocus', window.id)
        repeat(lambda: time.sleep(0.05), lambda: 'Your turn' not in window.xdotool('getwindowname', window.id))
