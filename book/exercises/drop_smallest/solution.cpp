struct Node {
    int value;
    Node* left;
    Node* right;
};

Node* drop_smallest(Node* root) {
    if (root == nullptr) {
        return nullptr;
    }
    if (root->left == nullptr) {
        return root->right;
    }
    root->left = drop_smallest(root->left);
    return root;
}
