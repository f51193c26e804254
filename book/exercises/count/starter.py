def count_solutions(n):
    raise NotImplementedError
