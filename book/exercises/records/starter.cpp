#include <algorithm>
#include <stdexcept>

struct Node {
    int value;
    Node* left;
    Node* right;
};

int records(const Node* root) {
    throw std::logic_error("not written yet");
}
