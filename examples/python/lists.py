"""Recursion that changes a structure. Each function returns the first node of
what it has made, and its caller stores that in a link."""

import argparse


class ListNode:
    def __init__(self, value, next):
        self.value = value
        self.next = next


def try_join(head, other):
    """Meant to put `other` at the end of the list, but changes only its own `head`."""
    if head is not None:
        try_join(head.next, other)
    else:
        head = other


def join(head, other):
    """The list of `head`'s nodes, then `other`'s."""
    if head is None:
        return other
    head.next = join(head.next, other)
    return head


def merge(a, b):
    """One sorted list of all the nodes of two sorted lists."""
    if a is None:
        return b
    if b is None:
        return a
    if a.value <= b.value:
        a.next = merge(a.next, b)
        return a
    b.next = merge(a, b.next)
    return b


def reverse(head):
    """The same nodes in the opposite order."""
    if head is None or head.next is None:
        return head
    new_head = reverse(head.next)
    head.next.next = head
    head.next = None
    return new_head


class Node:
    def __init__(self, value, left, right):
        self.value = value
        self.left = left
        self.right = right


def insert(node, value):
    """The search tree of `node`'s values and `value`."""
    if node is None:
        return leaf(value)
    if value < node.value:
        node.left = insert(node.left, value)
    elif value > node.value:
        node.right = insert(node.right, value)
    return node


def leaf(value):
    return Node(value, None, None)


def sample():
    return Node(5, Node(2, leaf(1), leaf(4)), Node(8, leaf(7), None))


def chain(values):
    head = None
    for value in reversed(values):
        head = ListNode(value, head)
    return head


def list_text(head):
    if head is None:
        return ""
    if head.next is None:
        return str(head.value)
    return f"{head.value} -> {list_text(head.next)}"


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
    head, other = chain([1, 2]), chain([3, 4])
    try_join(head, other)
    print(("没接上：" if zh else "Link lost: ") + list_text(head))
    print(("连接后：" if zh else "Joined:    ") + list_text(join(head, other)))
    merged = merge(chain([2, 5]), chain([1, 7]))
    print(("合并后：" if zh else "Merged:    ") + list_text(merged))
    print(("反转后：" if zh else "Reversed:  ") + list_text(reverse(chain([1, 2, 3]))))
    print(("插入后：" if zh else "Inserted:  ") + tree_text(insert(sample(), 3)))


if __name__ == "__main__":
    main()
