#include <utility>
#include <vector>

void hanoi(int n, int source, int target, int spare, std::vector<std::pair<int, int>>& moves) {
    if (n == 0) {
        return;
    }
    hanoi(n - 1, source, spare, target, moves);
    moves.push_back({source, target});
    hanoi(n - 1, spare, target, source, moves);
}

std::vector<std::pair<int, int>> hanoi_moves(int n) {
    std::vector<std::pair<int, int>> moves;
    hanoi(n, 0, 2, 1, moves);
    return moves;
}
