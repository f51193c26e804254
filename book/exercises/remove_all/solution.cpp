struct ListNode {
    int value;
    ListNode* next;
};

ListNode* remove_all(ListNode* head, int value) {
    if (head == nullptr) {
        return nullptr;
    }
    ListNode* rest = remove_all(head->next, value);
    if (head->value == value) {
        return rest;
    }
    head->next = rest;
    return head;
}
