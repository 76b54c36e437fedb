"""The questions that look-up learns from, each with the entries that answer it."""

import json
import random
import subprocess
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

Cues = dict[str, float]

ROOT = Path(__file__).resolve().parents[2]
TABLE_TALK = ROOT / "scripts/lookup/table-talk.tsv"

# What an example of each kind counts for.
TALK = 2.0
TALK_WITH_A_CARD_ADDED = 0.7
ASK = 1.0
ASK_WITH_ITS_CARD = 0.3
QUIZ = 0.8
RULE_ALONE = 1.0
# A rule that more cards than this bring into play says little about any of them.
COMMONPLACE = 500


@dataclass
class Query:
    text: str
    style: str
    answers: list[str]  # the best first

    def is_answered_by(self, entry: str) -> bool:
        whole_guide = "swu:relaxed"
        return entry in self.answers or (whole_guide in self.answers and entry.startswith(whole_guide))


@dataclass
class Example:
    cues: Cues
    answers: list[str]
    weight: float
    source: Query | None = None  # if it is table talk


@dataclass
class Item:
    id: str
    card: bool
    parent: str
    links: list[str]
    cues: Cues


@dataclass
class Probe:
    program: str
    content: Path = ROOT

    def run(self, mode: str, lines: list[str]) -> list[Any]:
        text = "".join(" ".join(line.split()) + "\n" for line in lines)
        words = [self.program, str(self.content), mode]
        done = subprocess.run(words, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True)
        return [json.loads(line) for line in done.stdout.splitlines()]


def read_queries(path: Path) -> list[Query]:
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:]]
    return [Query(text, style, answers.split()) for text, style, answers in rows]


def rule_cue(entry: str) -> str:
    return "#" + entry.partition(":")[2]


def merged(one: Cues, other: Cues) -> Cues:
    return one | {key: max(strength, one.get(key, 0)) for key, strength in other.items()}


def elements(folder: str, tags: tuple[str, ...]) -> list[ElementTree.Element]:
    trees = [ElementTree.parse(path) for path in sorted((ROOT / folder).rglob("*.xml"))]
    return [element for tree in trees for element in tree.iter() if element.tag in tags]


class Material:
    """The entries and cards as look-up sees them, and every example that can be made of them."""

    def __init__(self, probe: Probe, talk: list[Query]) -> None:
        items = [Item(**item) for item in probe.run("items", [])]
        self.probe = probe
        self.random = random.Random(0)
        self.entries = {item.id: item for item in items if not item.card}
        self.cards = {item.id: item for item in items if item.card}
        self.bringers: dict[str, list[Item]] = defaultdict(list)  # by a rule's cue
        for card in self.cards.values():
            for key in card.cues:
                if key.startswith("#"):
                    self.bringers[key].append(card)
        self.examples = self.from_talk(talk) + self.from_asks() + self.from_quiz() + self.from_rules()

    def lineage(self, entry: str) -> list[str]:
        return [entry, *self.lineage(self.entries[entry].parent)] if entry in self.entries else []

    def from_talk(self, talk: list[Query]) -> list[Example]:
        """Talk that names no card is also learned with one that brings its answer into play."""
        examples = []
        for query, cues in zip(talk, self.probe.run("cues", [query.text for query in talk])):
            unknown = [answer for answer in query.answers if answer not in self.entries]
            if unknown:
                raise SystemExit(f'{TABLE_TALK}: "{query.text}": there is no {unknown[0]}')
            examples.append(Example(cues, query.answers, TALK, query))
            rules = [rule_cue(rule) for answer in query.answers for rule in self.lineage(answer)]
            lists = [self.bringers.get(rule, []) for rule in rules]
            cards = [card for cards in lists if len(cards) < COMMONPLACE for card in cards]
            if cards and not any(key.startswith("#") for key in cues):
                both = merged(cues, self.random.choice(cards).cues)
                examples.append(Example(both, query.answers, TALK_WITH_A_CARD_ADDED, query))
        return examples

    def from_asks(self) -> list[Example]:
        """Titles count as asks. Those of a ruling on cards also lead to the rules that it cites."""
        asks = [
            (self.entries[element.attrib["id"]], text)
            for element in elements("rulings/swu", ("rule", "ruling", "term"))
            if element.get("id") in self.entries and "title" in element.attrib
            for text in [element.attrib["title"], *(ask.text or "" for ask in element.findall("ask"))]
        ]
        examples = []
        for (entry, _), cues in zip(asks, self.probe.run("cues", [text for _, text in asks])):
            examples.append(Example(cues, [entry.id], ASK))
            cards = [self.cards[link] for link in entry.links if link in self.cards]
            rules = [link for link in entry.links if link in self.entries]
            if cards and rules:
                both = merged(cues, self.random.choice(cards).cues)
                examples.append(Example(both, [entry.id, *rules], ASK_WITH_ITS_CARD))
        return examples

    def from_quiz(self) -> list[Example]:
        questions = elements("questions/swu", ("question",))
        texts = [question.findtext("text", "") for question in questions]
        examples = []
        for question, cues in zip(questions, self.probe.run("cues", texts)):
            cited = [entry for entry in question.get("cites", "").split() if entry in self.entries]
            if cited:
                examples.append(Example(cues, cited, QUIZ))
        return examples

    def from_rules(self) -> list[Example]:
        """A rule that a card brings into play leads to itself and to those below it."""
        families = defaultdict(list)
        for entry in self.entries:
            for rule in self.lineage(entry):
                if rule_cue(rule) in self.bringers:
                    families[rule_cue(rule)].append(entry)
        return [Example({key: 1}, family, RULE_ALONE) for key, family in families.items()]
