#include <vector>

struct Node {
    int value;
    Node* left;
    Node* right;
};

Node* build(const std::vector<int>& values) {
    Node* root = nullptr;
    for (int value : values) {
        Node** spot = &root;
        while (*spot != nullptr) {
            spot = value < (*spot)->value ? &(*spot)->left : &(*spot)->right;
        }
        *spot = new Node{value, nullptr, nullptr};
    }
    return root;
}

bool has_path(const Node* node, int total) {
    if (node == nullptr) {
        return false;
    }
    int rest = total - node->value;
    if (node->left == nullptr && node->right == nullptr) {
        return rest == 0;
    }
    return has_path(node->left, rest) || has_path(node->right, rest);
}

bool path_sum(const std::vector<int>& values, int total) {
    return has_path(build(values), total);
}
