// Three problems whose first promise is too weak, and the stronger one for
// each: pass more down, return more up, and name the subproblem. The nodes
// last until the program ends, so none is deleted.

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

using std::cout, std::string, std::vector;

struct Node {
    int value;
    Node* left;
    Node* right;
};

// Whether this is a search tree whose values all lie strictly between `low` and `high`.
bool within(const Node* node, long long low, long long high) {
    if (node == nullptr) {
        return true;
    }
    if (node->value <= low || node->value >= high) {
        return false;
    }
    return within(node->left, low, node->value) && within(node->right, node->value, high);
}

bool is_search_tree(const Node* root) {
    return within(root, LLONG_MIN, LLONG_MAX);
}

struct Sizes {
    int height;
    int diameter;
};

// The tree's number of levels, and the number of links in its longest path.
Sizes measure(const Node* node) {
    if (node == nullptr) {
        int height = 0, diameter = 0;
        return Sizes{height, diameter};
    }
    Sizes left = measure(node->left);
    Sizes right = measure(node->right);
    int through = left.height + right.height;
    int height = 1 + std::max(left.height, right.height);
    int diameter = std::max({through, left.diameter, right.diameter});
    return Sizes{height, diameter};
}

int slot_of(const vector<int>& items, int value) {
    return std::find(items.begin(), items.end(), value) - items.begin();
}

// The tree whose inorder is `mid` from `low` up to `high`, and whose preorder starts at `first`.
Node* build(const vector<int>& pre, const vector<int>& mid, int first, int low, int high) {
    if (low == high) {
        return nullptr;
    }
    int value = pre[first];
    int split = slot_of(mid, value);
    int on_left = split - low;
    Node* left = build(pre, mid, first + 1, low, split);
    Node* right = build(pre, mid, first + 1 + on_left, split + 1, high);
    return new Node{value, left, right};
}

Node* leaf(int value) {
    return new Node{value, nullptr, nullptr};
}

// Every node is on the proper side of its parent, but 6 is to the left of 5.
Node* impostor() {
    return new Node{5, new Node{2, leaf(1), leaf(6)}, leaf(8)};
}

// Its longest path misses the root.
Node* lopsided() {
    Node* left = new Node{2, leaf(1), nullptr};
    Node* right = new Node{6, nullptr, leaf(7)};
    return new Node{8, new Node{4, left, right}, nullptr};
}

// A node's subtrees follow it in brackets, with `-` for an empty one.
string tree_text(const Node* node) {
    if (node == nullptr) {
        return "-";
    }
    string value = std::to_string(node->value);
    if (node->left == nullptr && node->right == nullptr) {
        return value;
    }
    return value + "(" + tree_text(node->left) + ", " + tree_text(node->right) + ")";
}

// Reads `[--lang zh|en]`.
bool is_chinese(char** args) {
    bool zh = false;
    for (; *args; args++) {
        string word = *args;
        if (word != "--lang" && word != "zh" && word != "en") {
            std::cerr << "error: this example takes no size, but was given " << word << "\n";
            std::exit(2);
        }
        zh = word == "zh";
    }
    return zh;
}

int main(int, char** argv) {
    bool zh = is_chinese(argv + 1);
    Node* built = build({5, 2, 1, 4, 8, 7}, {1, 2, 4, 5, 7, 8}, 0, 0, 6);
    for (Node* tree : {impostor(), lopsided(), built}) {
        cout << tree_text(tree) << "\n";
        if (is_search_tree(tree)) {
            cout << (zh ? "  是二叉搜索树\n" : "  a search tree\n");
        } else {
            cout << (zh ? "  不是二叉搜索树\n" : "  not a search tree\n");
        }
        Sizes sizes = measure(tree);
        cout << (zh ? "  高度 " : "  height ") << sizes.height;
        cout << (zh ? "，直径 " : ", diameter ") << sizes.diameter << "\n";
    }
}
