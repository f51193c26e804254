#include <cstdlib>

bool same_diagonal(int row_a, int col_a, int row_b, int col_b) {
    int row_distance = row_b - row_a;
    int column_distance = col_b - col_a;
    return row_distance == column_distance;
}
