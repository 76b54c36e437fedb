"""The work behind scripts/fit-lookup."""

import argparse
import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from associations import as_xml, learn
from examples import ROOT, TABLE_TALK, Material, Probe, Query, read_queries
from scipy import optimize

ASSOCIATIONS = "rulings/swu/associations.xml"
PLAIN_QUERIES = ROOT / "tests/corpus/queries.tsv"
FOLDS = 4
SHRINKAGE = 1e-4


@dataclass
class Found:
    """The entries that look-up weighs for one query."""

    signs: np.ndarray  # a row for each
    right: np.ndarray  # whether each answers it


def look_up(probe: Probe, queries: list[Query]) -> list[Found]:
    lists = probe.run("signs", [query.text for query in queries])
    return [
        Found(np.array(list(signs.values())), np.array([query.is_answered_by(entry) for entry in signs]))
        for query, signs in zip(queries, lists)
    ]


def cross_validate(material: Material, talk: list[Query], plain: list[Query]) -> tuple[list[Found], list[Found]]:
    """Looks up each query with associations that were learned without it. Talk of the style
    "general" names few cards and comes in runs of near twins, so it is only learned from."""
    tested = [query for query in talk if query.style != "general"]
    found_talk, found_plain = [], []
    with tempfile.TemporaryDirectory() as scratch:
        probe = Probe(material.probe.program, Path(scratch))
        for folder in ("rulings", "cards"):
            shutil.copytree(ROOT / folder, probe.content / folder)
        for fold in range(FOLDS):
            left_out = {query.text for query in tested[fold::FOLDS]}
            rest = [each for each in material.examples if not each.source or each.source.text not in left_out]
            (probe.content / ASSOCIATIONS).write_text(as_xml(learn(material, rest)), encoding="utf-8")
            found_talk += look_up(probe, tested[fold::FOLDS])
            found_plain += look_up(probe, plain[fold::FOLDS])
    return found_talk, found_plain


def fit_weights(lists: list[Found]) -> np.ndarray:
    """Makes it as likely as possible that a softmax of the scores picks an entry that answers."""
    lists = [found for found in lists if found.right.any()]
    signs = np.vstack([found.signs for found in lists])
    right = np.concatenate([found.right for found in lists])
    owners = np.repeat(np.arange(len(lists)), [len(found.right) for found in lists])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(signs @ weights)
        of_all, of_right = np.bincount(owners, odds), np.bincount(owners, odds * right)
        slope = (odds / of_all[owners] - odds * right / of_right[owners]) @ signs / len(lists)
        return np.log(of_all / of_right).mean() + SHRINKAGE * weights @ weights, slope + 2 * SHRINKAGE * weights

    return optimize.minimize(loss, np.zeros(signs.shape[1]), jac=True, method="L-BFGS-B").x


def report(name: str, lists: list[Found], weights: np.ndarray) -> None:
    best = [found.right[np.argsort(-found.signs @ weights)[:5]] for found in lists if len(found.right)]
    first, five = sum(right[0] for right in best), sum(right.any() for right in best)
    print(f"{len(lists)} {name}: first {first / len(lists):.1%}, in five {five / len(lists):.1%}")


def print_weights(material: Material, talk: list[Query]) -> None:
    found_talk, found_plain = cross_validate(material, talk, read_queries(PLAIN_QUERIES))
    weights = fit_weights(found_talk + found_plain)
    header = (ROOT / "src/corpus/search/blend.h").read_text(encoding="utf-8")
    for name, weight in zip(re.findall(r"^ +(SIGN_\w+),", header, re.MULTILINE), weights, strict=True):
        print(f"    [{name}] = {weight:.1f},")
    report("in table talk", found_talk, weights)
    report("plain queries", found_plain, weights)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/fit-lookup")
    parser.add_argument("probe")
    parser.add_argument("--weights", action="store_true")
    arguments = parser.parse_args()
    talk = read_queries(TABLE_TALK)
    material = Material(Probe(arguments.probe), talk)
    if arguments.weights:
        print_weights(material, talk)
    else:
        (ROOT / ASSOCIATIONS).write_text(as_xml(learn(material, material.examples)), encoding="utf-8")


if __name__ == "__main__":
    main()
