"""A line that is being typed at a real terminal, while the table goes on."""
import wire
from screen import Screen
from terminal import TerminalTest


class Typing(TerminalTest):
    def sit(self, columns=80, **keywords):
        self.screen = Screen(self, columns)
        self.usual_mode = self.screen.mode
        self.screen.start('host', '--game', 'town', '--name', 'Ann', '--bind', '127.0.0.1', '--port', 0, **keywords)
        self.guest = wire.guest(self, int(self.screen.shows(r'on port (\d+)')[1]), 'Ben')
        self.screen.shows(r'(?s)Ben is here.*when you are ready\.\Z')

    def type(self, keys, last_rows):
        self.screen.type(keys)
        self.screen.shows(f'^{last_rows}\\Z')

    def test_news_goes_above_the_line_which_can_still_be_edited(self):
        self.sit()
        self.type('/say 안녕하세오', '/say 안녕하세오')
        self.guest.send(t='chat', text='hi')
        self.screen.shows(r'ready\.\nBen says: hi\n/say 안녕하세오\Z')
        self.type('\x7f', '/say 안녕하세')
        self.type('요\r', 'Ben says: hi\n/say 안녕하세요\nAnn says: 안녕하세요')

    def test_a_line_of_any_length_is_moved_whole_and_takes_nothing_with_it(self):
        self.sit(columns=40)
        for number, rows in enumerate([['a' * 39], ['a' * 40], ['a' * 40, 'b'], ['a' + '한' * 19, '판' * 20, 'c']]):
            with self.subTest(rows):
                before = self.screen.text
                self.type(''.join(rows), '\n'.join(rows))
                self.guest.send(t='chat', text=str(number))
                self.screen.shows(f'Ben says: {number}\n' + '\n'.join(rows) + r'\Z')
                self.type('\x7fz', '\n'.join(rows)[:-1] + 'z')
                self.type('\x15', f'Ben says: {number}')
                self.assertEqual(self.screen.text, f'{before}\nBen says: {number}')

    def test_a_word_can_be_erased_and_arrows_type_nothing(self):
        self.sit()
        self.type('/say good bye \x17\x1b[A\x1bOD\x1b[1;5C\x1b[3~\x1bluck\x04\r', 'Ann says: good luck')

    def test_the_terminal_is_left_as_it_was_found(self):
        for keys, words in (('/quit\r/quit\r', '^status 0'), ('half\x03', '^status 0'), ('\x1c', 'status 131'),
                            ('\x04', 'a bot plays on')):
            with self.subTest(keys):
                self.sit(before='ulimit -c 0;', after='; echo status $?')
                self.assertNotEqual(self.screen.mode, self.usual_mode)
                self.screen.type(keys)
                self.screen.shows(words)
                self.assertEqual(self.screen.mode, self.usual_mode)

    def test_the_shell_has_the_terminal_while_the_program_is_suspended(self):
        self.sit()
        self.type('/say back', '/say back')
        self.screen.type('\x1a')
        self.screen.shows('Stopped')
        self.assertEqual(self.screen.mode, self.usual_mode)
        self.type('fg\r', '/say back')
        self.type(' again\r', 'Ann says: back again')

    def test_a_terminal_is_left_alone_if_it_is_dumb_or_the_output_is_piped(self):
        for keywords in {'before': 'TERM=dumb'}, {'after': '| cat'}:
            with self.subTest(keywords):
                self.sit(**keywords)
                self.assertEqual(self.screen.mode, self.usual_mode)
                self.type('/say hi\r', 'Ann says: hi')
