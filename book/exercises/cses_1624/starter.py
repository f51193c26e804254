import sys


def main():
    lines = sys.stdin.read().split()
    blocked = [[square == "*" for square in line] for line in lines]
    raise NotImplementedError


if __name__ == "__main__":
    main()
