struct ListNode {
    int value;
    ListNode* next;
};

ListNode* swap_pairs(ListNode* head) {
    if (head == nullptr || head->next == nullptr) {
        return head;
    }
    ListNode* second = head->next;
    head->next = swap_pairs(second->next);
    second->next = head;
    return second;
}
