"""Gives the tests in tests/app/display the display that they need."""
import subprocess
from pathlib import Path

from desktop import WINDOW, DesktopTest


class Drawing(DesktopTest):
    def test_what_needs_a_display(self):
        program = Path(WINDOW).with_name('app_display_tests')
        self.assertEqual(subprocess.run([program], env=self.environment(DISPLAY=self.display())).returncode, 0)
