def tree_height(values):
    return height(build(values))


def height(node):
    if node is None:
        return 0
    left = height(node.left)
    right = height(node.right)
    return 1 + max(left, right)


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
