"""Learns a direction and a weight for each cue, so that the sum of a question's cues lies near the
sum of its answer's.

The loss is cross-entropy over a softmax of the cosines with all entries, and the optimizer is Adam.
Cues are dropped at random, so that no answer rests on one word. Only the signs of a direction are
shipped, so for the later epochs the loss sees only those (a straight-through estimator)."""

import math
from collections import Counter

import numpy as np
from examples import Cues, Example, Material
from scipy import sparse

SIZE = 320  # GIST_SIZE in gist.h
USUAL_WEIGHT = 40  # as in gist.c

LEAST_USES = 2
LEAST_PAIR_USES = 18
EPOCHS = 14
UNROUNDED_EPOCHS = 4
BATCH = 768
RATE = 0.012
FIRST_SPREAD = 0.005
DAMPING = 1.0  # Adam's epsilon; a large one keeps rare cues from leaping
SHARPNESS = 15
QUESTION_DROPOUT = 0.3
ENTRY_DROPOUT = 0.2
LATER_ANSWER = 0.8  # what each answer counts for, beside the one before it


def priors(material: Material, examples: list[Example]) -> dict[str, float]:
    """The cues worth learning, each with a first weight: the rarer, the greater."""
    texts = [entry.cues for entry in material.entries.values()] + [each.cues for each in examples]
    weights = {}
    for key, uses in sorted(Counter(key for cues in texts for key in cues).items()):
        if uses < (LEAST_PAIR_USES if "+" in key else LEAST_USES):
            continue
        if key.startswith("#"):
            cards = len(material.bringers.get(key, []))
            weights[key] = min(4, max(1, math.log(4000 / max(cards, 1))))
        else:
            weights[key] = math.sqrt(5 * math.log(len(texts) / uses))
    return weights


def matrix(rows: list[Cues], columns: list[str]) -> sparse.csr_matrix:
    places = {key: place for place, key in enumerate(columns)}
    cells = [(value, row, places[key]) for row, cues in enumerate(rows) for key, value in cues.items() if key in places]
    values, *indices = zip(*cells)
    return sparse.csr_matrix((values, indices), shape=(len(rows), len(columns)), dtype="f")


def inputs(texts: list[Cues], weights: dict[str, float]) -> sparse.csr_matrix:
    weighted = matrix(texts, list(weights)) @ sparse.diags(list(weights.values()))
    lengths = np.sqrt(weighted.multiply(weighted).sum(1).A1 + 1e-6)
    return (sparse.diags(1 / lengths) @ weighted).astype("f").tocsr()


def answer_shares(example: Example) -> Cues:
    shares = {answer: LATER_ANSWER**place for place, answer in enumerate(example.answers)}
    total = sum(shares.values())
    return {answer: share / total for answer, share in shares.items()}


def with_dropout(texts: sparse.csr_matrix, share: float, random: np.random.Generator) -> sparse.csr_matrix:
    kept = texts.copy()
    kept.data *= random.random(len(kept.data)) > share
    kept.eliminate_zeros()
    return kept


def rounded(vectors: np.ndarray) -> np.ndarray:
    return np.copysign(np.abs(vectors).mean(1, keepdims=True), vectors)


class Gists:
    def __init__(self, texts: sparse.csr_matrix, vectors: np.ndarray) -> None:
        sums = texts @ vectors
        self.texts = texts
        self.lengths = np.linalg.norm(sums, axis=1, keepdims=True) + 1e-6
        self.values = sums / self.lengths

    def gradient(self, by_value: np.ndarray) -> np.ndarray:
        """That of the cues' vectors, given that of these gists."""
        across = by_value - self.values * (by_value * self.values).sum(1, keepdims=True)
        return self.texts.T @ (across / np.maximum(self.lengths, 0.05))


def gradient(questions: Gists, entries: Gists, answers: sparse.coo_matrix, weights: np.ndarray) -> np.ndarray:
    errors = np.exp(SHARPNESS * questions.values @ entries.values.T)
    errors *= (weights / errors.sum(1))[:, None]
    errors[answers.row, answers.col] -= answers.data * weights[answers.row]
    return questions.gradient(errors @ entries.values) + entries.gradient(errors.T @ questions.values)


def learn(material: Material, examples: list[Example]) -> dict[str, np.ndarray]:
    random = np.random.default_rng(0)
    first_weights = priors(material, examples)
    entries = inputs([entry.cues for entry in material.entries.values()], first_weights)
    questions = inputs([example.cues for example in examples], first_weights)
    answers = matrix([answer_shares(example) for example in examples], list(material.entries))
    weights = np.array([example.weight for example in examples], "f")

    vectors = random.normal(0, FIRST_SPREAD, (len(first_weights), SIZE)).astype("f")
    mean, square = np.zeros_like(vectors), np.zeros_like(vectors)
    steps = 0
    for epoch in range(EPOCHS):
        for batch in np.array_split(random.permutation(len(examples)), len(examples) // BATCH):
            seen = vectors if epoch < UNROUNDED_EPOCHS else rounded(vectors)
            slope = gradient(
                Gists(with_dropout(questions[batch], QUESTION_DROPOUT, random), seen),
                Gists(with_dropout(entries, ENTRY_DROPOUT, random), seen),
                answers[batch].tocoo(),
                weights[batch],
            )
            steps += 1
            mean = 0.8 * mean + 0.2 * slope
            square = 0.99 * square + 0.01 * slope * slope
            spread = np.sqrt(square / (1 - 0.99**steps))
            vectors -= RATE * (1 - epoch / EPOCHS) * mean / (spread + DAMPING)
    return {key: weight * vector for (key, weight), vector in zip(first_weights.items(), vectors)}


def as_xml(vectors: dict[str, np.ndarray]) -> str:
    weights = {key: float(np.abs(vector).mean()) for key, vector in vectors.items()}
    usual = float(np.median([weight for key, weight in weights.items() if key.isalpha()]))
    lines = [
        f"{key} {round(USUAL_WEIGHT * weights[key] / usual)} {np.packbits(vector > 0).tobytes().hex()}\n"
        for key, vector in vectors.items()
    ]
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        "<!-- Written by scripts/fit-lookup. -->\n"
        f'<associations game="swu">\n{"".join(sorted(lines))}</associations>\n'
    )
