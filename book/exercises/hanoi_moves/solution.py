def hanoi_moves(n):
    moves = []
    hanoi(n, 0, 2, 1, moves)
    return moves


def hanoi(n, source, target, spare, moves):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target, moves)
    moves.append((source, target))
    hanoi(n - 1, spare, target, source, moves)
