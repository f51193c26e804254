#include <vector>
struct Node { int key; Node* left; };
void hang(Node*& part) {
    if (part) hang(part->left);
    else part = new Node{7, nullptr};
}
int main() {
    Node* tree = new Node{1, nullptr};
    hang(tree);
    std::vector<std::vector<bool>> seen(2, std::vector<bool>(3));
    seen[1][2] = true;
    seen[1][3] = true;
}
