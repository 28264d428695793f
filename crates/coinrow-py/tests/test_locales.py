import os
import subprocess
import sys

import pytest

import coinrow


def test_text_and_errors_follow_the_locale_and_fields_do_not():
    assert coinrow.set_locale("zh_Hant") == "zh-TW"
    solution = coinrow.solve("III", [3, 2, 10, 4])
    assert (str(solution), solution.outcome, solution.to_move) == ("先手獲勝，13 比 6。", "win", "first")
    with pytest.raises(coinrow.Error, match="不是數字"):
        coinrow.solve("III", [None])
    with pytest.raises(coinrow.Error, match="沒有.*語言"):
        coinrow.set_locale("xx")


def test_a_report_is_explained_in_the_same_language():
    def canWinNim(n):
        return n % 4 == 0

    coinrow.set_locale("zh-CN")
    report = coinrow.check("leetcode-292", canWinNim)
    assert report.verdict == "wrong-answer" and report.patch
    assert report.text.startswith("答案错误") and "重新检查" in report.text and 'lang="zh-CN"' in report.html


def test_it_starts_in_the_language_of_the_system():
    code = "import coinrow; print(coinrow.solve('I', 3))"
    environment = {**os.environ, "LC_ALL": "zh_CN.UTF-8", "PYTHONUTF8": "1"}
    printed = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, check=True).stdout
    assert printed.decode().strip() == "后手获胜。"
