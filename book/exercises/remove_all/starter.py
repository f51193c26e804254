def remove_all(head, value):
    if head is None:
        return None
    raise NotImplementedError


class ListNode:
    def __init__(self, value, next):
        self.value = value
        self.next = next
