"""The name that the terminal shares with the window."""
import json
import subprocess
import tempfile
from pathlib import Path

from terminal import TerminalTest


class OwnName(TerminalTest):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.config = folder.name
        self.file = Path(folder.name) / 'hanpan/settings.json'
        self.file.parent.mkdir()

    def sit(self, *flags):
        return self.host('football', '--bots', 1, *flags, stdin=subprocess.PIPE, XDG_CONFIG_HOME=self.config)

    def test_a_name_is_kept_for_next_time_beside_the_other_settings_as_they_are_then(self):
        self.file.write_text(json.dumps({'format': 1, 'name': 'Ann', 'volume': 10}))
        host = self.sit()
        host.says('^At the table: Ann, ')
        self.file.write_text(json.dumps({'format': 1, 'name': 'Ann', 'volume': 30, 'language': 'ko'}))
        host.type('/name 민지\n/quit\n')
        self.assertIn('saved for next time: 민지', host.finish().text)
        self.assertEqual(json.loads(self.file.read_bytes()), {'format': 1, 'name': '민지', 'volume': 30, 'language': 'ko'})
        self.sit().says('^At the table: 민지, ')

    def test_the_flag_is_for_one_run(self):
        self.sit('--name', 'Ben').says('^At the table: Ben, ')
        self.sit().says('^At the table: tester, ')

    def test_a_newer_versions_settings_are_not_saved_over(self):
        self.file.write_text('{"format":99}')
        host = self.sit('--name', 'Ben')
        host.type('/name Cy\n')
        host.says('Try again in the lobby')
        self.assertIn('newer Hanpan', host.stderr)
        self.assertNotIn('saved', host.text)
        self.assertEqual(self.file.read_text(), '{"format":99}')
