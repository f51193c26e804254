#include <stdexcept>

struct Node {
    int value;
    Node* left;
    Node* right;
};

Node* drop_smallest(Node* root) {
    throw std::logic_error("not written yet");
}
