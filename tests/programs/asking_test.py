"""A person at the terminal, in seat 0 of a game of football, which opens with a choice of two kicks."""
import os
import subprocess

import wire
from terminal import TerminalTest

PROMPT = r'Type a number from 1 to (\d+), or press Enter for (\d+)\.'


class Asking(TerminalTest):
    def table(self, stdin=subprocess.PIPE):
        host = self.host('football', '--name', 'Ann', stdin=stdin)
        guest = wire.guest(self, host.port, 'Ben')
        guest.receive('welcome')
        return host, guest

    def begin(self, host, guest):
        guest.send(t='ready')
        guest.receive('state')
        return host.says(PROMPT)

    def kick_of(self, guest):
        return next(event['kind'] for event in guest.receive('state')['events'] if event['e'] == 'kick')

    def test_enter_takes_the_suggestion_and_a_number_its_entry(self):
        for typed, kick in ('\n', 'kickoff'), ('2\n', 'onside'), (' ２. \r\n', 'onside'):
            with self.subTest(typed):
                host, guest = self.table()
                self.assertEqual(self.begin(host, guest).groups(), ('2', '1'))
                host.type(typed)
                self.assertEqual(self.kick_of(guest), kick)

    def test_anything_else_makes_no_move_and_is_asked_again(self):
        host, guest = self.table()
        self.begin(host, guest)
        for typed in '0', '3', '-1', 'one', '1 1', '1x', '.', '9' * 30, '1' * 10_000:
            host.type(typed + '\n')
            host.says(PROMPT)
        host.type('2\n')
        self.assertEqual(self.kick_of(guest), 'onside')

    def test_the_table_is_heard_and_can_be_spoken_to_while_a_question_waits(self):
        host, guest = self.table()
        self.begin(host, guest)
        host.type('/say ' + 'x' * 201 + '\n/say one moment\n')
        host.says('not sent')
        self.assertEqual(guest.receive('chat')['text'], 'one moment')
        guest.send(t='chat', text='{0} %s hurry')
        host.says(r'^Ben says: \{0\} %s hurry$')
        guest.hang_up()
        host.says(r'Ben \(offline\)')

    def test_a_scripts_lines_wait_for_their_questions(self):
        host, guest = self.table()
        host.type('2\n')
        self.begin(host, guest)
        self.assertEqual(self.kick_of(guest), 'onside')

    def test_a_key_pressed_too_early_at_a_terminal_answers_nothing(self):
        keyboard, terminal = os.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        host, guest = self.table(stdin=terminal)
        os.write(keyboard, b'\n\n')  # The first says that Ann is ready.
        host.says('Nothing is asked')
        self.begin(host, guest)
        os.write(keyboard, b'2\n')
        self.assertEqual(self.kick_of(guest), 'onside')

    def test_when_the_input_ends_a_bot_plays_on_and_that_is_said_once(self):
        host = self.host('football', '--bots', 1).finish()
        self.assertEqual(host.text.count('a bot plays on'), 1)

    def test_with_json_the_menu_is_json_too(self):
        host = self.host('football', '--bots', 1, '--json', stdin=subprocess.PIPE)
        self.assertRegex(host.sends('note')['text'], PROMPT)
        host.type('2\n')
        self.assertIn('onside', [event.get('kind') for event in host.sends('state')['events']])
