#include <algorithm>

struct Node {
    int value;
    Node* left;
    Node* right;
};

struct Sums {
    int best;
    int dark;
};

Sums sums(const Node* node) {
    if (node == nullptr) {
        return Sums{0, 0};
    }
    Sums left = sums(node->left);
    Sums right = sums(node->right);
    int dark = left.best + right.best;
    int lit = node->value + left.dark + right.dark;
    return Sums{std::max(lit, dark), dark};
}

int lanterns(const Node* root) {
    return sums(root).best;
}
