# Data of each shape that has a picture. The input names the function to run.


class Node:
    def __init__(self, val, left=None, right=None):
        self.val, self.left, self.right = val, left, right


class Link:
    def __init__(self, val, next=None):
        self.val, self.next = val, next


def height(node):
    if node is None:
        return 0
    right = height(node.right)
    return 1 + max(height(node.left), right)


def reverse(head):
    if head.next is None:
        return head
    last = reverse(head.next)
    head.next.next = head
    head.next = None
    return last


def search(items, target, lo, hi):
    if lo > hi:
        return -1
    mid = (lo + hi) // 2
    if items[mid] == target:
        return mid
    if items[mid] < target:
        return search(items, target, mid + 1, hi)
    return search(items, target, lo, mid - 1)


def choose(items, i, k):
    # Neither items[k] here nor "items[k]" below is a subscript.
    if k == 0 or i == len(items):
        return len("items[k]")
    return items[i] + choose(items, i + 1, k - 1)


def fib(n, memo):
    if n in memo:
        return memo[n]
    if n < 2:
        return n
    memo[n] = fib(n - 1, memo) + fib(n - 2, memo)
    return memo[n]


def walk(maze, seen, row, col):
    if row == 2 or col == 3 or maze[row][col] == "#" or seen[row][col]:
        return
    seen[row][col] = True
    walk(maze, seen, row, col + 1)
    walk(maze, seen, row + 1, col)


def total(items):
    if len(items) == 1:
        return items[0]
    return total(items[:len(items) // 2]) + total(items[len(items) // 2:])


def visit(graph, vertex, seen):
    seen.append(vertex)
    for other in graph[vertex]:
        if other not in seen:
            visit(graph, other, seen)


def move(n, source, target, spare):
    if n > 0:
        move(n - 1, source, spare, target)
        target.append(source.pop())
        move(n - 1, spare, target, source)


def factorial(n):
    return 1 if n == 0 else n * factorial(n - 1)


def chain(n):
    head = None
    for val in range(n, 0, -1):
        head = Link(val, head)
    return head


def main(name):
    if name == "height":
        leaf = Node(3)
        height(Node(1, Node(2, leaf), leaf))
    elif name == "reverse":
        reverse(chain(3))
    elif name == "long":
        reverse(chain(20))
    elif name == "search":
        search([2, 5, 8, 12, 16], 12, 0, 4)
    elif name == "choose":
        choose([4, 5, 6], 0, 2)
    elif name == "fib":
        fib(5, {})
    elif name == "walk":
        walk(["..#", "..."], [[False] * 3 for _ in range(2)], 0, 0)
    elif name == "total":
        total([7, 1, 4, 2])
    elif name == "visit":
        visit({"a": ["b", "c"], "b": ["c"], "c": ["a"]}, "a", [])
    elif name == "move":
        move(2, [2, 1], [], [])
    else:
        factorial(3)


main(input())
