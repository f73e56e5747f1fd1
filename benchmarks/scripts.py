"""A class set of 30 in each of several scripts, beside the same in English."""

import tempfile
from pathlib import Path

from common import FORTY, SPRTPRINT, roster, run, write_rows

QUESTIONS = {
    "en": "What is {} plus 17?",
    "ar": "ما ناتج {} + 17؟",
    "hi": "{} में 17 जोड़ने पर कितना होगा?",
    "zh": "{} 加 17 等于多少？",
}


def main(folder: Path) -> None:
    names, seconds = roster(folder / "class.csv", 30), {}
    for language, stem in QUESTIONS.items():
        rows = [[stem.format(n), n + 17, n + 16, n + 18, n + 7, "A"] for n in range(40)]
        bank = write_rows(folder / "bank.csv", [["question", *"ABCD", "answer"], *rows])
        command = [SPRTPRINT, "test", bank, *FORTY, "--roster", names, "--language", language]
        seconds[language], peak = run([*command, "-o", language, "--force"], folder, 9)
        size = (folder / language / "student.pdf").stat().st_size / 1000
        ratio = seconds[language] / seconds["en"]
        took = f"{seconds[language]:5.2f} s {ratio:5.2f} times"
        print(f"{language} {took} {peak:4.0f} MB {size:4.0f} kB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
