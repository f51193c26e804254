class Solver:
    def __init__(self, n):
        self.n, self.count = n, 0
        self.cols, self.d1, self.d2 = set(), set(), set()

    def dfs(self, r):
        if r >= self.n:
            self.count += 1
            return
        c = 0
        while c < self.n:
            if c not in self.cols and r - c not in self.d1 and r + c not in self.d2:
                self.cols.add(c); self.d1.add(r - c); self.d2.add(r + c)
                self.dfs(r + 1)
                self.cols.remove(c); self.d1.remove(r - c); self.d2.remove(r + c)
            c += 1

def count_solutions(n):
    s = Solver(n)
    s.dfs(0)
    return s.count
