from collections.abc import Mapping


def cheapest_pairs(costs: Mapping[tuple[int, int], int]) -> list[tuple[int, int]]:
    """As many of these pairs as can sit at once, at the least cost in all."""
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in costs.items())
    chosen = networkx.min_weight_matching(graph)
    return [pair for pair in costs if pair in chosen or pair[::-1] in chosen]
