import sys


def main():
    numbers = [int(word) for word in sys.stdin.read().split()]
    cases = numbers[0]
    for rank in numbers[1 : cases + 1]:
        raise NotImplementedError


if __name__ == "__main__":
    main()
