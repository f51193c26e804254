# It takes an empty tree for a path whose sum is 0.
# Fails on: path_sum([], 0)
def path_sum(values, total):
    return has_path(build(values), total)


def has_path(node, total):
    if node is None:
        return total == 0
    rest = total - node.value
    if node.left is None and node.right is None:
        return rest == 0
    children = [child for child in (node.left, node.right) if child is not None]
    return any(has_path(child, rest) for child in children)


class Node:
    def __init__(self, value):
        self.value = value
        self.left = None
        self.right = None


def build(values):
    root = None
    for value in values:
        parent, node = None, root
        while node is not None:
            parent, node = node, node.left if value < node.value else node.right
        if parent is None:
            root = Node(value)
        elif value < parent.value:
            parent.left = Node(value)
        else:
            parent.right = Node(value)
    return root
