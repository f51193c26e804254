def records(root):
    return records_from(root, 0)


def records_from(node, needed):
    if node is None:
        return 0
    own = 1 if node.value >= needed else 0
    below = max(needed, node.value + 1)
    return own + records_from(node.left, below) + records_from(node.right, below)


class Node:
    def __init__(self, value, left, right):
        self.value = value
        self.left = left
        self.right = right
