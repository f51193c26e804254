# Every order of some numbers, by a search that has no arguments and prints as it goes.
import sys

n = int(input())
path = []


def extend():
    if len(path) == n:
        print(path)
        return
    for item in range(n):
        if item in path:
            continue
        path.append(item)
        extend()
        path.pop()


extend()
print("done", file=sys.stderr)
