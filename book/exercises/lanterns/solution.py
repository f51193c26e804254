def lanterns(root):
    best, dark = sums(root)
    return best


def sums(node):
    if node is None:
        return 0, 0
    left_best, left_dark = sums(node.left)
    right_best, right_dark = sums(node.right)
    dark = left_best + right_best
    lit = node.value + left_dark + right_dark
    return max(lit, dark), dark


class Node:
    def __init__(self, value, left, right):
        self.value = value
        self.left = left
        self.right = right
