class Solution:
    def solveNQueens(self, n):
        raise NotImplementedError
