def growing_row(k):
    raise NotImplementedError
