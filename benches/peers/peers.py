"""Pairs the field on standard input with the peer that the argument names. See benches/performance/peers.rs."""

import sys
import time
from collections.abc import Callable

Field = list[tuple[int, set[int]]]
Pairer = Callable[[], list[tuple[int, int]]]


def with_rustworkx(field: Field) -> Pairer:
    import rustworkx

    most = max(points for points, _ in field)
    # One squared point of gap outweighs the heights of all the gaps together.
    scale = len(field) * most + 1
    ceiling = most * most * scale + most + 1

    def worth(first: int, second: int) -> int:
        return ceiling - (0 if first == second else (first - second) ** 2 * scale + max(first, second))

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(len(field)))
    for a, (points, met) in enumerate(field):
        graph.add_edges_from([(a, b, worth(points, field[b][0])) for b in range(a + 1, len(field)) if b not in met])
    return lambda: list(rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int))


def with_cardarena(field: Field) -> Pairer:
    from cardarena_tournament_core import Player, Swiss

    swiss = Swiss([Player(id=str(index), name=str(index)) for index in range(len(field))])
    # It has no public way to take over a state.
    swiss._points = {str(index): points for index, (points, _) in enumerate(field)}
    swiss._played_pairs = {frozenset([str(a), str(b)]) for a, (_, met) in enumerate(field) for b in met}
    return lambda: [(int(one.player1.id), int(one.player2.id)) for one in swiss.pair().matchups if one.player2]


def main() -> None:
    lines = [[int(word) for word in line.split()] for line in sys.stdin]
    prepare = {"rustworkx": with_rustworkx, "cardarena": with_cardarena}[sys.argv[1]]
    pair = prepare([(line[0], set(line[1:])) for line in lines])
    began = time.perf_counter()
    tables = pair()
    print(time.perf_counter() - began)
    for first, second in tables:
        print(first, second)


if __name__ == "__main__":
    main()
