def swap_pairs(head):
    raise NotImplementedError


class ListNode:
    def __init__(self, value, next):
        self.value = value
        self.next = next
