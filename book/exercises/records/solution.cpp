#include <algorithm>

struct Node {
    int value;
    Node* left;
    Node* right;
};

int records_from(const Node* node, int needed) {
    if (node == nullptr) {
        return 0;
    }
    int own = node->value >= needed ? 1 : 0;
    int below = std::max(needed, node->value + 1);
    return own + records_from(node->left, below) + records_from(node->right, below);
}

int records(const Node* root) {
    return records_from(root, 0);
}
