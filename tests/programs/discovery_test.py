"""Finding and joining tables between computers that have no route to the internet."""
import subprocess
import time

from lan import Lan
from terminal import TerminalTest


class Discovery(TerminalTest):
    def setUp(self):
        self.lan = Lan()
        self.addCleanup(self.lan.close)
        self.ann, self.ben = self.lan.computer(), self.lan.computer()
        self.wifi = self.lan.network({self.ann: '192.168.7.2/24', self.ben: '192.168.7.3/24'}, 'wlan0')

    def host_on(self, computer, *words):
        host = self.start('host', '--game', 'football', '--option', 'minutes=3', '--bot', 'easy', '--json', *words,
                          wrap=computer.command)
        host.port, host.room = host.sends('listening')['port'], host.sends('welcome')['room']
        return host

    def find_from(self, computer, expected=0):
        """Looks until that many tables have answered, and then for two more rounds of asking."""
        finder = self.start('find', '--seconds', 60 if expected else 2.5, '--json', wrap=computer.command)
        if expected:
            for _ in range(expected):
                finder.sends('table')
            time.sleep(2.5)
            finder.process.terminate()
        return finder.finish().messages()

    def play_from(self, computer, where):
        guest = self.run_cli('join', where, '--bot', 'easy', '--json', wrap=computer.command)
        self.assertIsNotNone(guest.messages('state')[-1]['outcome'])
        return guest.messages('welcome')[0]['room']

    def test_a_table_is_found_with_no_default_route(self):
        self.assertEqual(self.ben.run('ip', 'route', 'show', 'default'), '')
        host = self.host_on(self.ann, '--name', '민지')
        table, = self.find_from(self.ben, 1)
        self.assertEqual(table, table | {'t': 'table', 'address': '192.168.7.2', 'port': host.port, 'room': host.room,
                                         'game': 'football', 'host': '민지', 'open_seats': 1})
        finder = self.start('find', '--seconds', 60, wrap=self.ben.command)
        finder.says(f'^{host.room} · Football · hosted by 민지 · 1 open seat · 192.168.7.2')

    def test_the_command_that_find_prints_takes_a_seat_or_at_a_full_table_watches(self):
        self.start('host', '--game', 'football', stdin=subprocess.PIPE, wrap=self.ann.command).says('code is')
        for purpose, welcome in ('join', 'you have a seat'), ('watch', 'you are watching'):
            finder = self.start('find', '--seconds', 60, wrap=self.ben.command)
            words = finder.says(f'^  To {purpose}.*: hanpan-cli (.*)')[1].split()
            self.start(*words, stdin=subprocess.PIPE, wrap=self.ben.command).says(welcome)

    def test_find_leads_back_to_a_seat_that_was_left(self):
        self.start('host', '--game', 'football', stdin=subprocess.PIPE, wrap=self.ann.command).says('code is')
        ben = dict(wrap=self.ben.command, HOME=self.environment()['HOME'])
        for purpose in 'To join', 'Your seat is kept':
            words = self.start('find', '--seconds', 60, **ben).says(f'^  {purpose}.*: hanpan-cli (.*)')[1].split()
            guest = self.start(*words, stdin=subprocess.PIPE, **ben)
            guest.says('you have a seat')
            guest.says('Type /rules')
            guest.process.terminate()
            guest.process.wait()

    def test_tables_are_found_on_every_interface_and_on_this_computer(self):
        vpn, container = self.lan.computer(), self.lan.computer()
        self.lan.network({self.ben: '10.8.0.2/16', vpn: '10.8.3.1/16'}, 'tap0')
        self.lan.network({self.ben: '172.17.0.1/28', container: '172.17.0.2/28'}, 'docker0')
        rooms = [self.host_on(computer).room for computer in (self.ann, self.ann, vpn, container, self.ben)]
        self.assertCountEqual([table['room'] for table in self.find_from(self.ben, len(rooms))], rooms)

    def test_a_host_on_two_paths_is_listed_once(self):
        self.lan.network({self.ann: '10.0.0.2/24', self.ben: '10.0.0.3/24'})
        host = self.host_on(self.ann)
        self.assertEqual([table['room'] for table in self.find_from(self.ben, 1)], [host.room])

    def test_a_host_shows_its_likeliest_address_first(self):
        self.lan.network({self.ann: '172.17.0.1/16'}, 'docker0')
        host = self.start('host', '--game', 'football', wrap=self.ann.command)
        self.assertEqual(host.says('or at: (.+)')[1].split(', ')[:2], ['192.168.7.2', '172.17.0.1'])

    def test_a_code_joins_its_table_in_any_letter_case(self):
        hosts = [self.host_on(self.ann) for _ in range(3)]
        for host, spell in zip(hosts, (str.upper, str.lower, lambda room: f' {room.title()} ')):
            self.assertEqual(self.play_from(self.ben, spell(host.room)), host.room)
            host.finish()

    def test_with_broadcasts_dropped_nothing_is_found_and_the_typed_address_works(self):
        host = self.host_on(self.ann)
        self.wifi.drop_broadcasts()
        by_code = self.start('join', host.room, wrap=self.ben.command)
        told = self.start('find', wrap=self.ben.command)
        self.assertEqual(self.find_from(self.ben), [])
        self.assertIn('address', told.finish().text)
        self.assertIn('address', by_code.finish(1).stderr)
        self.assertEqual(self.play_from(self.ben, '192.168.7.2'), host.room)

    def test_a_table_bound_to_loopback_cannot_be_found_or_joined_from_outside(self):
        self.host_on(self.ann, '--bind', '127.0.0.1')
        self.assertEqual(self.find_from(self.ben), [])
        self.run_cli('join', '192.168.7.2', status=1, wrap=self.ben.command)

    def test_a_guest_whose_wifi_drops_is_told_so_and_shown_as_offline(self):
        host = self.host_on(self.ann, '--pace', 500)
        guest = self.start('join', '192.168.7.2', '--bot', 'easy', '--json', wrap=self.ben.command)
        for program in guest, host:
            program.sends('state')
        self.wifi.cut_off(self.ben)
        guest.sends('note', lambda note: 'cut off' in note['text'])
        host.sends('lobby', lambda lobby: not lobby['seats'][1]['online'])
