# It never stores what the call returns.
# Fails on: remove_all(1 → 2 → ∅, 2)
def remove_all(head, value):
    if head is None:
        return None
    rest = remove_all(head.next, value)
    if head.value == value:
        return rest
    return head


class ListNode:
    def __init__(self, value, next):
        self.value = value
        self.next = next
