"""The manual's example runs, and its links lead somewhere."""
import re
import sys

from terminal import ROOT, TerminalTest, is_real_time, listed_games

BOT = ROOT / 'docs/example_bot.py'


def anchors_in(page):
    headings = re.findall(r'^#+ (.+)$', page.read_text(), re.MULTILINE)
    return {re.sub(r'[^\w\- ]', '', heading.lower()).replace(' ', '-') for heading in headings}


class Manual(TerminalTest):
    def start_bot(self, *words):
        return self.start(*words, wrap=lambda _, *words: (sys.executable, '-B', BOT, *words))

    def test_the_example_bot_plays_each_game_of_turns_to_its_end_in_30_lines(self):
        self.assertLessEqual(len(BOT.read_text().splitlines()), 30)
        for game in (game for game in listed_games() if not is_real_time(game)):
            with self.subTest(game):
                host = self.host(game, '--seats', 2, '--bot', 'normal', '--pace', 0, '--json')
                bot = self.start_bot('127.0.0.1', host.port).finish()
                winners = host.finish().messages('state')[-1]['outcome']['winners']
                self.assertEqual(bot.text, f'The winning seats: {winners}')

    def test_the_example_bot_says_why_it_is_refused(self):
        bot = self.start_bot('127.0.0.1', self.host('town', '--seats', 2, '--bot', 'normal', '--json').port, 'BBBBB')
        self.assertEqual((bot.process.wait(), bot.stderr), (1, 'Refused: no_such_room\n'))

    def test_each_link_leads_to_a_file_and_a_heading(self):
        for page in [*ROOT.glob('*.md'), *ROOT.glob('docs/**/*.md')]:
            for path, anchor in re.findall(r'\]\(([^)#:]*)(?:#([^)]+))?\)', page.read_text()):
                with self.subTest(f'{page.name}: {path}#{anchor}'):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors_in(target))
