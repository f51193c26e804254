import sys
from collections import deque
from functools import lru_cache

total = 0


class Node:
    def __init__(self, value, left=None):
        self.value = value
        self.left = left


class Counter:
    def __init__(self):
        self.marks = set()

    def mark(self, n):
        if n:
            self.marks.add(n)
            self.mark(n - 1)


def fill(cells, at):
    global total
    if at == len(cells):
        return
    for digit in (1, 2):
        cells[at] = digit
        total += 1
        fill(cells, at + 1)


def height(node):
    return 1 + height(node.left) if node else 0


def countdown(n):
    if n:
        yield n
        yield from countdown(n - 1)


def outer():
    found = 0

    def inner(n):
        nonlocal found
        found += 1
        return sum(inner(part) for part in range(n)) + 1

    return inner(3)


def risky(n):
    if n == 0:
        raise ValueError("bottom")
    risky(n - 1)


@lru_cache(maxsize=None)
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def show(*things, **named):
    return len(things)


factorial = lambda n: n * factorial(n - 1) if n else 1
fill([0] * int(input()), 0)
Counter().mark(2)
ring = Node(1)
ring.left = ring
try:
    risky(2)
except ValueError as error:
    print(error, end=" ")
print(height(Node(1, Node(2))), list(countdown(3)), outer(), factorial(4), fib(10))
show("皇后\t\"", 2.5, None, deque([True]), {"b": 1, "a": {}}, list(range(500)), 2**70)
sys.stdout.buffer.write("皇后\n".encode())
