# 八皇后
import sys

sys.setrecursionlimit(10000)


class Solver:
    def count_solutions(self, n):
        self.total = 0
        self.place(n, [])
        return self.total

    def place(self, n, queens):
        print("=7", queens)
        self.total += len(queens) == n
        for col in range(n):
            if all(abs(col - c) not in (0, len(queens) - r) for r, c in enumerate(queens)):
                self.place(n, queens + [col])


def main():
    print(Solver().count_solutions(20))


size = int(input("n? "))
print("size", size)
main()
