// Pairs the field on standard input with LEMON. The formats are in benches/performance/peers.rs.

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <iterator>
#include <set>
#include <sstream>
#include <string>
#include <vector>

int main() {
    std::vector<long long> points;
    std::vector<std::set<int>> met;
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream numbers(line);
        numbers >> points.emplace_back();
        met.emplace_back(std::istream_iterator<int>(numbers), std::istream_iterator<int>());
    }
    const int size = static_cast<int>(points.size());
    // One squared point of gap outweighs the heights of all the gaps together.
    const long long scale = size * *std::max_element(points.begin(), points.end()) + 1;

    using Graph = lemon::SmartGraph;
    Graph graph;
    Graph::EdgeMap<long long> weights(graph);
    for (int entrant = 0; entrant < size; ++entrant) graph.addNode();
    for (int a = 0; a < size; ++a) {
        for (int b = a + 1; b < size; ++b) {
            if (met[a].count(b)) continue;
            const long long gap = points[a] - points[b];
            weights[graph.addEdge(Graph::nodeFromId(a), Graph::nodeFromId(b))] =
                gap == 0 ? 0 : -(gap * gap * scale + std::max(points[a], points[b]));
        }
    }

    const auto began = std::chrono::steady_clock::now();
    lemon::MaxWeightedPerfectMatching<Graph, Graph::EdgeMap<long long>> matching(graph, weights);
    if (!matching.run()) return 1;
    std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count() << '\n';
    for (int entrant = 0; entrant < size; ++entrant) {
        const int mate = Graph::id(matching.mate(Graph::nodeFromId(entrant)));
        if (entrant < mate) std::cout << entrant << ' ' << mate << '\n';
    }
}
