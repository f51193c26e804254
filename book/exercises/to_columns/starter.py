def to_columns(queens):
    columns = [0] * len(queens)
    for row, col in queens:
        raise NotImplementedError
    return columns
