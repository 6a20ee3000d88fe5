import json
import re
import unicodedata

from terminal import CONTROL, HANGUL, ROOT, TerminalTest

SIM = ['sim', '--game', 'football', '--players', 'random,random']
HOST = ['host', '--game', 'football']


class CommandLine(TerminalTest):
    def test_version_is_the_projects(self):
        version = re.search(r'Hanpan VERSION (\S+)', (ROOT / 'CMakeLists.txt').read_text())[1]
        self.assertEqual(self.run_cli('--version').text, f'hanpan-cli {version}')

    def test_the_manual_has_every_command_and_flag_of_the_help(self):
        manual = (ROOT / 'docs/command-line.md').read_text(encoding='utf-8')
        commands = re.findall(r'^  ([a-z]+) ', self.run_cli('--help').text, re.MULTILINE)
        self.assertLessEqual({'host', 'join', 'find', 'serve', 'sim', 'step'}, set(commands))
        for command in commands:
            self.assertIn(f'`{command}`', manual)
            for flag in re.findall(r'--[a-z]+', self.run_cli(command, '--help').text):
                self.assertIn(f'`{flag}', manual)

    def test_the_help_is_in_the_language_asked_for_and_fits_80_columns(self):
        commands = re.findall(r'^  ([a-z]+) ', self.run_cli('--help').text, re.MULTILINE)
        for command in [[], *([name] for name in commands)]:
            with self.subTest(command):
                korean = self.run_cli(*command, '--help', LANG='ko_KR.UTF-8')
                english = self.run_cli(*command, '--help', '--lang', 'en', LANG='ko_KR.UTF-8')
                self.assertRegex(korean.text, HANGUL)
                self.assertNotRegex(english.text, HANGUL)
                self.assertEqual(self.run_cli('--lang', 'ko', *command, '-h').text, korean.text)
                self.assertEqual(self.run_cli('help', *command).text, english.text)
                for line in korean.lines + english.lines:
                    self.assertLessEqual(sum(1 + (unicodedata.east_asian_width(c) == 'W') for c in line), 80, line)

    def test_a_wrong_command_line_exits_with_2_and_names_the_cause(self):
        for cause, words in [
            ('command', []),
            ('dance', ['dance']),
            ('--loudly', [*SIM, '--loudly']),
            ('--game', ['sim', '--players', 'easy,easy']),
            ('football', ['sim', '--game', 'chess', '--players', 'easy,easy']),
            ('--players', ['sim', '--game', 'football']),
            ('normal', [*SIM, '--players', 'easy,genius']),
            ('normal', [*SIM, '--players', 'easy,easy,']),
            ('2 players', [*SIM, '--players', 'easy']),
            ('--games', [*SIM, '--games', '0']),
            ('--games', [*SIM, '--games', '1 0']),
            ('--games', [*SIM, '--games', '1.5']),
            ('--seed', [*SIM, '--seed', '-1']),
            ('--seed', [*SIM, '--seed', '9' * 20]),
            ('KEY=VALUE', [*SIM, '--option', 'minutes']),
            ('minutes', [*SIM, '--option', 'colour=red']),
            ('3 to 15', [*SIM, '--option', 'minutes=99']),
            ('en, ko', [*SIM, '--lang', 'fr']),
            ('2 players', [*HOST, '--seats', '3']),
            ('--bots', [*HOST, '--seats', '2', '--bots', '2']),
            ('--bot', [*HOST, '--bot', 'genius']),
            ('--pace', [*HOST, '--pace', '-5']),
            ('--name', [*HOST, '--name', 'x' * 21]),
            ('--name', [*HOST, '--name', ' ']),
            ('--name', [*HOST, '--name', 'a\x1b[2J']),
            ('--port', ['serve', '--port', '65536']),
            ('--tables', ['serve', '--tables', '0']),
            ('table', ['join']),
            ('--watch', ['join', '127.0.0.1', '--watch', '--bot', 'easy']),
            ('--seconds', ['find', '--seconds', 'nan']),
            ('--seconds', ['find', '--seconds', 'soon']),
        ]:
            with self.subTest(words):
                program = self.run_cli(*words, status=2)
                self.assertIn(cause, program.stderr)
                self.assertEqual(program.lines, [])

    def test_a_mistake_that_is_quoted_stays_one_line_of_text(self):
        program = self.run_cli(*SIM, '--lang', 'a\nb\x1b[2J{0}%s', status=2)
        self.assertNotRegex(program.stderr, CONTROL)
        self.assertIn('{0}%s', program.stderr)

    def test_case_spaces_and_full_width_digits_change_nothing(self):
        clean = self.run_cli(*SIM, '--games', 10, '--option', 'minutes=4', '--trace')
        typed = self.run_cli('sim', '--game', ' FootBall ', '--players', 'Random, RANDOM', '--games', ' ０１０',
                             '--option', 'Minutes = 4', '--trace')
        self.assertEqual(typed.lines[:-1], clean.lines[:-1])

    def test_the_language_is_the_systems_unless_one_is_given(self):
        self.assertRegex(self.run_cli(*SIM, LANG='ko_KR.UTF-8').text, HANGUL)
        self.assertNotRegex(self.run_cli(*SIM, '--lang', 'EN', LANG='ko_KR.UTF-8').text, HANGUL)
        self.assertRegex(self.run_cli(*SIM, '--lang', 'ko').text, HANGUL)

    def test_output_that_cannot_be_written_is_a_failure(self):
        with open('/dev/full', 'wb') as full:
            self.assertIn('output', self.run_cli(*SIM, stdout=full, status=1).stderr)

    def test_every_sentence_of_the_terminal_is_used_and_every_one_used_is_there(self):
        sources = ''.join(file.read_text(encoding='utf-8') for file in (ROOT / 'app/cli').glob('*.cpp'))
        verbs = re.findall('[a-z]+', re.search(r'names_of\(Verb\) {\s+return names\((.*?)\)', sources, re.DOTALL)[1])
        sources += ''.join(f'"terminal.help.{verb}"' for verb in verbs)
        for language in 'en', 'ko':
            sentences = json.loads((ROOT / f'assets/text/terminal/{language}.json').read_bytes())
            self.assertEqual(set(re.findall(r'"(terminal\.[a-z_.]+)"', sources)), set(sentences))
