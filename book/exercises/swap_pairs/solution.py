def swap_pairs(head):
    if head is None or head.next is None:
        return head
    second = head.next
    head.next = swap_pairs(second.next)
    second.next = head
    return second


class ListNode:
    def __init__(self, value, next):
        self.value = value
        self.next = next
