"""The measurements behind scripts/benchmark. Commands that are compared run in turn, so that a
busy machine slows them alike."""

import os
import pty
import random
import re
import shutil
import sqlite3
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

FOLDERS = ("rulings", "questions", "cards")


@dataclass
class Job:
    name: str
    words: list[str]
    until: bytes | None = None  # run on a terminal, and stop the clock when this appears
    seconds: list[float] = field(default_factory=list)

    def run(self, env: dict[str, str]) -> None:
        reader, writer = pty.openpty() if self.until else os.pipe()
        start = time.perf_counter()
        stdin = writer if self.until else subprocess.DEVNULL
        with subprocess.Popen(self.words, stdin=stdin, stdout=writer, stderr=writer, env=env) as child:
            os.close(writer)
            seen = b""
            while not (self.until and self.until in seen) and (chunk := os.read(reader, 1 << 20)):
                seen = seen[-200:] + chunk
            if self.until:
                child.kill()
            elif child.wait():
                sys.exit(f"{self.name} failed: {seen[-300:]!r}")
            self.seconds.append(time.perf_counter() - start)
        os.close(reader)

    def megabytes(self, env: dict[str, str]) -> float:
        done = subprocess.run(["/usr/bin/time", "-f", "%M", *self.words], env=env, text=True,
                              stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                              stderr=subprocess.PIPE, check=True)
        return int(done.stderr.split()[-1]) / 1024


def compare(title: str, jobs: list[Job], env: dict[str, str], rounds: int) -> None:
    """Prints each job's median time, also as a multiple of the first job's."""
    for _ in range(rounds + 1):
        for job in jobs:
            job.run(env)
    medians = [statistics.median(job.seconds[1:]) for job in jobs]
    print(f"\n{title}")
    for job, median in zip(jobs, medians):
        print(f"  {job.name:<28}{median * 1000:8.1f} ms{median / medians[0]:7.2f}x"
              f"{job.megabytes(env):7.1f} MB")


def xml_files(content: Path) -> list[Path]:
    return sorted(path for folder in FOLDERS for path in (content / folder).rglob("*.xml"))


def measure(title: str, program: str, content: Path, env: dict[str, str], rounds: int) -> None:
    files = xml_files(content)
    size = sum(path.stat().st_size for path in files) / 1e6
    folders = [str(content / folder) for folder in FOLDERS]
    compare(f"{title}: {len(files)} files, {size:.1f} MB", [
        Job("xmllint --noout", ["xmllint", "--noout", *map(str, files)]),
        Job("building the index", [program, "check", "--write-index", str(content / "index.db")]),
    ], env, max(rounds // 10, 2))
    question = "can my leader deploy while it is exhausted"
    compare("Starting", [
        Job("rg -i", ["rg", "-i", "excess damage", *folders]),
        Job("lookup, two words", [program, "lookup", "excess damage"]),
        Job("lookup, a question", [program, "lookup", question]),
        Job("the prompt", [program], b"swjudge> "),
        Job("a quiz's first question", [program, "quiz"], b"answer> "),
        Job("sim, one situation", [program, "sim", "swu:7.5.7e"]),
        Job("study", [program, "study"], b"answer> "),
        Job("stats", [program, "stats"]),
    ], env, rounds)


def measure_pairs(program: str, env: dict[str, str], count: int) -> None:
    """Times `try` on a seeded sample of pairs of cards, each by the least CPU time of three runs."""
    listing = subprocess.run([program, "list", "--game", "swu", "--kind", "card", "--json"], env=env,
                             check=True, capture_output=True, text=True).stdout
    ids = re.findall(r'"id": "([^"]+)"', listing)
    chance = random.Random(1)

    def milliseconds(pair: list[str]) -> float:
        with subprocess.Popen([program, "try", pair[0], "on", pair[1]], env=env,
                              stdout=subprocess.DEVNULL) as child:
            _, status, usage = os.wait4(child.pid, 0)
        if status:
            sys.exit(f"try failed on {pair}")
        return (usage.ru_utime + usage.ru_stime) * 1000

    pairs = [chance.sample(ids, 2) for _ in range(count)]
    times = sorted((min(milliseconds(pair) for _ in range(3)), pair) for pair in pairs)
    print(f"\ntry, on {count} pairs")
    for name, place in (("median", count // 2), ("95th percentile", count * 95 // 100), ("slowest", -1)):
        print(f"  {name:<28}{times[place][0]:8.1f} ms  {' on '.join(times[place][1])}")


def multiply(content: Path, target: Path, times: int) -> None:
    """Copies the content with every entry, question and card there so many times."""
    shutil.copytree(content, target)
    for path in xml_files(content):
        text = path.read_text(encoding="utf-8")
        swu_cards = '<cards game="swu"' in text
        for copy in range(1, times if swu_cards or re.search("<(entries|questions) ", text) else 1):
            renamed = re.sub(r'( id="\w+:|<card name="| formerly=")', rf"\g<1>copy{copy}-", text)
            (target / path.relative_to(content)).with_stem(f"{path.stem}-{copy}").write_text(
                renamed, encoding="utf-8")


def record_answers(program: str, env: dict[str, str], count: int) -> None:
    """Adds answers, spread over the last 500 days, to a progress file that the program makes."""
    subprocess.run([program, "study", "--limit", "30", "--plan"], env=env, check=True,
                   stdout=subprocess.DEVNULL)
    listing = subprocess.run([program, "list", "--kind", "question", "--json"], env=env, check=True,
                             capture_output=True, text=True).stdout
    ids = re.findall(r'"id": "([^"]+)"', listing)
    chance = random.Random(1)
    moments = (int(time.time()) - 500 * 86400 * (count - i) // count for i in range(count))
    db = sqlite3.connect(Path(env["SWJUDGE_HOME"]) / "profiles/default.db")
    with db:
        db.executemany("INSERT INTO answers VALUES(?, ?, ?, ?, 'quiz', ?, 0, ?, 0, 'a', NULL, NULL)",
                       ((i + 1, f"answer-{i}", at, at // 86400 - 1, chance.choice(ids),
                         chance.random() < 0.8) for i, at in enumerate(moments)))
    db.close()


def main() -> None:
    scratch = Path(sys.argv[1])
    program = str(scratch / "bin/swjudge")
    content = scratch / "share/swjudge"
    env = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "TERM": "xterm",
           "SWJUDGE_HOME": str(scratch / "home")}
    measure("The corpus", program, content, env, 100)
    measure_pairs(program, env, 400)
    for path in sys.argv[2:]:
        compare("All outcomes", [Job(Path(path).name, [program, "sim", path, "--outcomes", "--json"])],
                env, 20)
    large = scratch / "large"
    multiply(content, large, 10)
    env["SWJUDGE_CONTENT"] = str(large)
    record_answers(program, env, 500_000)
    measure("Ten times the corpus, with 500,000 answers", program, large, env, 20)


if __name__ == "__main__":
    main()
