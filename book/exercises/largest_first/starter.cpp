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

void collect(const Node* node, std::vector<int>& found) {
    found.push_back(node->value);
    collect(node->left, found);
    if (node == nullptr) {
        return;
    }
    collect(node->right, found);
}

std::vector<int> largest_first(const std::vector<int>& values) {
    std::vector<int> found;
    collect(build(values), found);
    return found;
}
