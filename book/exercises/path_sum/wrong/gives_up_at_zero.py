# It gives up once nothing is left, though a node may hold 0.
# Fails on: path_sum([0], 0)
def path_sum(values, total):
    return has_path(build(values), total)


def has_path(node, total):
    if node is None or total <= 0:
        return False
    rest = total - node.value
    if node.left is None and node.right is None:
        return rest == 0
    return has_path(node.left, rest) or has_path(node.right, rest)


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
