#include <stdexcept>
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
    throw std::logic_error("not written yet");
}

bool path_sum(const std::vector<int>& values, int total) {
    return has_path(build(values), total);
}
