"""Three problems whose first promise is too weak, and the stronger one for
each: pass more down, return more up, and name the subproblem."""

import argparse
import math


class Node:
    def __init__(self, value, left, right):
        self.value = value
        self.left = left
        self.right = right


def within(node, low, high):
    """Whether this is a search tree whose values all lie strictly between `low` and `high`."""
    if node is None:
        return True
    if node.value <= low or node.value >= high:
        return False
    return within(node.left, low, node.value) and within(node.right, node.value, high)


def is_search_tree(root):
    return within(root, -math.inf, math.inf)


class Sizes:
    def __init__(self, height, diameter):
        self.height = height
        self.diameter = diameter


def measure(node):
    """The tree's number of levels, and the number of links in its longest path."""
    if node is None:
        height, diameter = 0, 0
        return Sizes(height, diameter)
    left = measure(node.left)
    right = measure(node.right)
    through = left.height + right.height
    height = 1 + max(left.height, right.height)
    diameter = max(through, left.diameter, right.diameter)
    return Sizes(height, diameter)


def build(pre, mid, first, low, high):
    """The tree whose inorder is `mid` from `low` up to `high`, and whose preorder starts at `first`."""
    if low == high:
        return None
    value = pre[first]
    split = mid.index(value)
    on_left = split - low
    left = build(pre, mid, first + 1, low, split)
    right = build(pre, mid, first + 1 + on_left, split + 1, high)
    return Node(value, left, right)


def impostor():
    """Every node is on the proper side of its parent, but 6 is to the left of 5."""
    left = Node(2, Node(1, None, None), Node(6, None, None))
    return Node(5, left, Node(8, None, None))


def lopsided():
    """Its longest path misses the root."""
    left = Node(2, Node(1, None, None), None)
    right = Node(6, None, Node(7, None, None))
    return Node(8, Node(4, left, right), None)


def tree_text(node):
    """A node's subtrees follow it in brackets, with `-` for an empty one."""
    if node is None:
        return "-"
    if node.left is None and node.right is None:
        return str(node.value)
    return f"{node.value}({tree_text(node.left)}, {tree_text(node.right)})"


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--lang", choices=["en", "zh"])
    zh = parser.parse_args().lang == "zh"
    built = build([5, 2, 1, 4, 8, 7], [1, 2, 4, 5, 7, 8], 0, 0, 6)
    for tree in [impostor(), lopsided(), built]:
        print(tree_text(tree))
        if is_search_tree(tree):
            print("  是二叉搜索树" if zh else "  a search tree")
        else:
            print("  不是二叉搜索树" if zh else "  not a search tree")
        sizes = measure(tree)
        line = "  高度 {}，直径 {}" if zh else "  height {}, diameter {}"
        print(line.format(sizes.height, sizes.diameter))


if __name__ == "__main__":
    main()
