def seatings(n, gap):
    raise NotImplementedError
