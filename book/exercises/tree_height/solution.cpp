#include <algorithm>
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

int height(const Node* node) {
    if (node == nullptr) {
        return 0;
    }
    int left = height(node->left);
    int right = height(node->right);
    return 1 + std::max(left, right);
}

int tree_height(const std::vector<int>& values) {
    return height(build(values));
}
