"""What differs on Windows: paths, line ends, the console, the language and ending children. Takes coinrow.exe."""

import contextlib
import csv
import json
import os
import pty
import re
import subprocess
import sys
import tempfile
import termios
import time
import unittest
from pathlib import Path

COINROW = sys.argv.pop()
FOLDER = "第 四 週"
RIGHT = "def firstWillWin(n):\r\n    return n % 3 != 0\r\n"
WRONG = """# 硬幣排成線
def firstWillWin(n):
    dp = [False, True, True] + [False] * n
    for i in range(3, n + 1):
        dp[i] = not dp[i - 1] and not dp[i - 2]
    return dp[n]
""".replace("\n", "\r\n")
# The child has a child of its own, which writes to a file for as long as it lives.
BREEDER = """import subprocess, sys, time
subprocess.Popen([sys.executable, "-c", "import time\\nfor _ in range(600): open(%r, 'a').write('.'); time.sleep(0.1)"])
time.sleep({seconds})
print("true")
"""


class OnWindows(unittest.TestCase):
    def setUp(self):
        directory = tempfile.TemporaryDirectory()
        self.addCleanup(directory.cleanup)
        self.here = Path(directory.name)
        (self.here / FOLDER).mkdir()

    def save(self, name, text, encoding="utf-8"):
        (self.here / FOLDER / name).write_bytes(text.encode(encoding))
        return f"{FOLDER}\\{name}"

    def coinrow(self, *words, **environment):
        command, environment = ["wine", COINROW, *words], os.environ | environment
        return subprocess.run(command, cwd=self.here, env=environment, input="", capture_output=True, encoding="utf-8")

    def json(self, *words):
        ran = self.coinrow(words[0], "--json", *words[1:])
        self.assertTrue(ran.stdout, ran.stderr)
        return json.loads(ran.stdout)

    def test_reads_files_as_notepad_and_excel_save_them(self):
        for encoding in ["utf-8-sig", "utf-16", "big5"]:
            file = self.save("硬幣 表.csv", "硬幣的價值\r\n3\r\n2\r\n10\r\n4\r\n", encoding)
            self.assertEqual(self.json("solve", "III", "--file", file)["first"], 13, encoding)

    def test_reads_a_big_file_on_several_threads(self):
        file = self.save("big.txt", "1\r\n3\r\n" * 500_000)
        self.assertEqual(self.json("solve", "III", "--file", file)["first"], 1_500_000)

    def test_colours_a_pipe_only_when_asked(self):
        self.assertNotIn("\x1b", self.coinrow("solve", "I", "4").stdout)
        self.assertIn("\x1b[1mFirst", self.coinrow("solve", "I", "4", CLICOLOR_FORCE="1").stdout)

    def test_speaks_the_systems_language(self):
        # Wine takes the system's language from this variable, which the command itself must not see.
        line = f"set LC_ALL=&& set LC_MESSAGES=&& set LANG=&& Z:{COINROW} solve III 3 2 10 4"
        for system, said in [("zh_HK", "先手獲勝"), ("zh_CN", "先手获胜"), ("de_DE", "First player wins")]:
            environment = os.environ | {"LC_ALL": f"{system}.UTF-8"}
            ran = subprocess.run(["wine", "cmd", "/c", line], env=environment, input=b"", capture_output=True)
            self.assertIn(said, ran.stdout.decode())

    def test_a_console_shows_the_chinese_that_a_pipe_gets(self):
        words = ["explain", "III", "3", "2", "10", "4", "--locale", "zh-TW"]
        screen, console = pty.openpty()
        termios.tcsetwinsize(console, (50, 100))
        with subprocess.Popen(["wine", COINROW, *words], stdin=console, stdout=console, stderr=console):
            os.close(console)
            shown = b""
            # Linux ends a terminal with an error.
            with contextlib.suppress(OSError):
                while more := os.read(screen, 4096):
                    shown += more
        os.close(screen)
        self.assertEqual(re.sub(r"\x1b\[[\d?;]*\w|\r", "", shown.decode()), self.coinrow(*words).stdout)

    def test_checks_a_function_and_names_its_line(self):
        self.assertEqual(self.json("check", "I", self.save("小明 1.py", RIGHT))["verdict"], "passed")
        report = self.json("check", "I", self.save("小華 2.py", WRONG))
        self.assertEqual((report["input"].strip(), report["where"]["line"]), ("4", 5))
        self.assertNotIn("\r", report["where"]["text"])

    def test_checks_a_program_whose_lines_end_in_crlf(self):
        file = self.save("程式.py", "print('true' if int(input()) % 3 else 'false')")
        self.assertEqual(self.json("check", "last-coin", file)["verdict"], "passed")
        crash = self.json("check", "last-coin", self.save("壞.py", "n = int(input())\r\nprint(n // 0)\r\n"))
        self.assertEqual((crash["verdict"], crash["where"]["line"]), ("crash", 2))

    def test_grades_a_folder_once_told_that_it_may_be_unconfined(self):
        self.save("小明.py", RIGHT)
        self.save("小華.py", WRONG)
        self.assertIn("--unconfined", self.coinrow("grade", "I", FOLDER).stderr)
        self.coinrow("grade", "I", FOLDER, "--unconfined", "--csv", "成績 表.csv")
        rows = list(csv.DictReader((self.here / "成績 表.csv").read_text("utf-8-sig").splitlines()))
        self.assertEqual([row["verdict"] for row in rows], ["passed", "wrong-answer"])

    def test_ends_what_a_program_starts(self):
        for seconds, verdict in [(2, "passed"), (600, "timeout")]:
            pulse = self.here / f"pulse-{seconds}"
            file = self.save("breeder.py", BREEDER.format(seconds=seconds).replace("%r", f"'Z:{pulse}'"))
            report = self.json("check", "last-coin", "--input", "1", "--time-limit", "4", "--", "python", file)
            self.assertEqual(report["verdict"], verdict)
            time.sleep(0.5)
            beats = pulse.read_text()
            time.sleep(1)
            self.assertEqual(pulse.read_text(), beats)


unittest.main()
