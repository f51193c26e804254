# The smallest node takes its right subtree with it.
# Fails on: drop_smallest(1(-, 2))
def drop_smallest(root):
    if root is None:
        return None
    if root.left is None:
        return None
    root.left = drop_smallest(root.left)
    return root


class Node:
    def __init__(self, value, left, right):
        self.value = value
        self.left = left
        self.right = right
