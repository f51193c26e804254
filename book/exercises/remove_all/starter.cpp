#include <stdexcept>

struct ListNode {
    int value;
    ListNode* next;
};

ListNode* remove_all(ListNode* head, int value) {
    if (head == nullptr) {
        return nullptr;
    }
    throw std::logic_error("not written yet");
}
