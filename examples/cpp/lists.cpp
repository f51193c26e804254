// Recursion that changes a structure. Each function returns the first node of
// what it has made, and its caller stores that in a link. The nodes last until
// the program ends, so none is deleted.

#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

using std::cout, std::string, std::vector;

struct ListNode {
    int value;
    ListNode* next;
};

// Meant to put `other` at the end of the list, but changes only its own `head`.
void try_join(ListNode* head, ListNode* other) {
    if (head != nullptr) {
        try_join(head->next, other);
    } else {
        head = other;
    }
}

// The list of `head`'s nodes, then `other`'s.
ListNode* join(ListNode* head, ListNode* other) {
    if (head == nullptr) {
        return other;
    }
    head->next = join(head->next, other);
    return head;
}

// One sorted list of all the nodes of two sorted lists.
ListNode* merge(ListNode* a, ListNode* b) {
    if (a == nullptr) {
        return b;
    }
    if (b == nullptr) {
        return a;
    }
    if (a->value <= b->value) {
        a->next = merge(a->next, b);
        return a;
    }
    b->next = merge(a, b->next);
    return b;
}

// The same nodes in the opposite order.
ListNode* reverse(ListNode* head) {
    if (head == nullptr || head->next == nullptr) {
        return head;
    }
    ListNode* new_head = reverse(head->next);
    head->next->next = head;
    head->next = nullptr;
    return new_head;
}

struct Node {
    int value;
    Node* left;
    Node* right;
};

Node* leaf(int value) {
    return new Node{value, nullptr, nullptr};
}

// The search tree of `node`'s values and `value`.
Node* insert(Node* node, int value) {
    if (node == nullptr) {
        return leaf(value);
    }
    if (value < node->value) {
        node->left = insert(node->left, value);
    } else if (value > node->value) {
        node->right = insert(node->right, value);
    }
    return node;
}

Node* sample() {
    return new Node{5, new Node{2, leaf(1), leaf(4)}, new Node{8, leaf(7), nullptr}};
}

ListNode* chain(const vector<int>& values) {
    ListNode* head = nullptr;
    for (auto value = values.rbegin(); value != values.rend(); ++value) {
        head = new ListNode{*value, head};
    }
    return head;
}

string list_text(const ListNode* head) {
    if (head == nullptr) {
        return "";
    }
    return std::to_string(head->value) + (head->next ? " -> " + list_text(head->next) : "");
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
    ListNode* head = chain({1, 2});
    ListNode* other = chain({3, 4});
    try_join(head, other);
    cout << (zh ? "没接上：" : "Link lost: ") << list_text(head) << "\n";
    cout << (zh ? "连接后：" : "Joined:    ") << list_text(join(head, other)) << "\n";
    ListNode* merged = merge(chain({2, 5}), chain({1, 7}));
    cout << (zh ? "合并后：" : "Merged:    ") << list_text(merged) << "\n";
    cout << (zh ? "反转后：" : "Reversed:  ") << list_text(reverse(chain({1, 2, 3}))) << "\n";
    cout << (zh ? "插入后：" : "Inserted:  ") << tree_text(insert(sample(), 3)) << "\n";
}
