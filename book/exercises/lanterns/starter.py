def lanterns(root):
    raise NotImplementedError


class Node:
    def __init__(self, value, left, right):
        self.value = value
        self.left = left
        self.right = right
