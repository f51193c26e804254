# The two nodes end up leading to each other.
# Fails on: swap_pairs(1 → 2 → ∅)
def swap_pairs(head):
    if head is None or head.next is None:
        return head
    second = head.next
    swap_pairs(second.next)
    second.next = head
    return second


class ListNode:
    def __init__(self, value, next):
        self.value = value
        self.next = next
