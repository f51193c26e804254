def crash(k):
    if k == 0: return [0, 0, 0, 0][4]
    if k == 1:
        return crash(k)
    raise NotImplementedError


crash(int(input()))
