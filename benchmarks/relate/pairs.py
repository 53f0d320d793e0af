"""Term pairs of MF against BP with SciPy and NumPy: python pairs.py GO.obo.gz HUMAN.gaf.gz"""

import gzip
import statistics
import sys
import time
from collections import defaultdict
from functools import cache

import numpy as np
from scipy import sparse

ASPECTS = ("molecular_function", "biological_process")
# So many pairs stay in the processor's cache; about the quickest size.
BLOCK = 8192


def read_ontology(path):
    aspect, parents, current = {}, defaultdict(set), {}
    with gzip.open(path, "rt") as text:
        stanzas = text.read().split("\n[")
    for stanza in stanzas:
        tags = [line.split() for line in stanza.splitlines()[1:] if line]
        if not stanza.startswith("Term]") or ["is_obsolete:", "true"] in tags:
            continue
        term = tags[0][1]
        for tag in tags:
            if tag[0] in ("id:", "alt_id:"):
                current[tag[1]] = term
            elif tag[0] == "namespace:":
                aspect[term] = tag[1]
            elif tag[0] == "is_a:":
                parents[term].add(tag[1])
            elif tag[:2] == ["relationship:", "part_of"]:
                parents[term].add(tag[2])
    return aspect, {t: [p for p in parents[t] if aspect[p] == aspect[t]] for t in aspect}, current


def read_sides(ontology, annotations):
    """For each side a 0/1 matrix of genes by terms, and the left side's edges from child to parent."""
    aspect, parents, current = read_ontology(ontology)

    @cache
    def closure(term):
        return frozenset({term}).union(*map(closure, parents[term]))

    sides = {name: defaultdict(set) for name in ASPECTS}
    with gzip.open(annotations, "rt") as rows:
        for cells in (row.split("\t") for row in rows if not row.startswith("!")):
            term = current.get(cells[4])
            if term and aspect[term] in sides and cells[6] != "ND" and "NOT" not in cells[3]:
                sides[aspect[term]][cells[1]] |= closure(term)
    genes = sorted(set.intersection(*map(set, sides.values())))
    matrices, numberings = [], []
    for side in sides.values():
        numbers = {t: i for i, t in enumerate(sorted(set().union(*(side[g] for g in genes))))}
        places = np.array([(i, numbers[t]) for i, g in enumerate(genes) for t in side[g]], np.int32).T
        matrices.append(sparse.csr_array((np.ones(places.shape[1], np.int32), tuple(places))))
        numberings.append(numbers)
    left = numberings[0]
    return matrices[0].T.tocsr(), matrices[1], [[left[p] for p in parents[t]] for t in left]


def count(left, right, parents):
    """Of each pair: its support, the counts of its if and then terms, and its expected support."""
    counts = left @ right
    n = float(right.shape[0])
    if_counts, then_counts = left.sum(axis=1).astype(float), right.sum(axis=0).astype(float)
    s = counts.data.astype(float)
    a = np.repeat(if_counts, np.diff(counts.indptr))
    b = then_counts[counts.indices]

    # Looking pairs up in a dense row is much quicker than SciPy's indexing of a sparse matrix.
    expected = a * b / n
    dense = np.zeros(counts.shape[1])
    starts = counts.indptr
    for term, above in enumerate(parents):
        own = slice(starts[term], starts[term + 1])
        for i, parent in enumerate(above):
            row = slice(starts[parent], starts[parent + 1])
            dense[counts.indices[row]] = s[row]
            foreseen = dense[counts.indices[own]] * (if_counts[term] / if_counts[parent])
            expected[own] = np.minimum(expected[own], foreseen) if i else foreseen
    return s, a, b, expected


def formulas(n, s, a, b, expected):
    with np.errstate(divide="ignore", invalid="ignore"):
        confidence, root = s / a, np.sqrt(a * b)
        jaccard, cosine = s / (a + b - s), s / root
        return {
            "support": s / n,
            "confidence": confidence,
            "cosine": cosine,
            "all_confidence": s / np.maximum(a, b),
            "kulczynski": (confidence + s / b) / 2,
            "lift": confidence * n / b,
            "bayes_factor": s * (n - b) / (b * (a - s)),
            "centered_confidence": confidence - b / n,
            "phi": (s * n - a * b) / np.sqrt(a * b * (n - a) * (n - b)),
            "jaccard": jaccard,
            "jac_dif": jaccard * (jaccard - expected / (a + b - expected)),
            "cos_dif": cosine * (cosine - expected / root),
        }


def keep(left, right, parents):
    return formulas(float(right.shape[0]), *count(left, right, parents))


def stream(left, right, parents):
    columns = count(left, right, parents)
    for start in range(0, len(columns[0]), BLOCK):
        formulas(float(right.shape[0]), *(column[start : start + BLOCK] for column in columns))


def timed(name, job):
    seconds = []
    for _ in range(7):
        start = time.perf_counter()
        result = job()
        seconds.append(time.perf_counter() - start)
    print(name, statistics.median(seconds))
    return result


def main():
    left, right, parents = read_sides(*sys.argv[1:])
    counts = timed("counting", lambda: left @ right)
    print("pairs", counts.nnz)
    print("supports", counts.data.sum(dtype=np.int64))
    timed("streaming", lambda: stream(left, right, parents))
    for name, values in timed("keeping", lambda: keep(left, right, parents)).items():
        print(name, round(values[np.isfinite(values)].sum()))


main()
