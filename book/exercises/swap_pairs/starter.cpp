#include <stdexcept>

struct ListNode {
    int value;
    ListNode* next;
};

ListNode* swap_pairs(ListNode* head) {
    throw std::logic_error("not written yet");
}
