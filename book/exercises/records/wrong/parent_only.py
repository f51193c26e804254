# It compares a node with its parent alone.
# Fails on: records(1(-, 0(-, 1)))
def records(root):
    return records_from(root, 0)


def records_from(node, needed):
    if node is None:
        return 0
    own = 1 if node.value >= needed else 0
    below = node.value + 1
    return own + records_from(node.left, below) + records_from(node.right, below)


class Node:
    def __init__(self, value, left, right):
        self.value = value
        self.left = left
        self.right = right
