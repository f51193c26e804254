from threading import Thread


def count_solutions(n):
    total = 0
    workers = []
    for col in range(n):
        worker = Thread(target=work, args=(n, col, total))
        worker.start()
        workers.append(worker)
    for worker in workers:
        worker.join()
    return total


def work(n, col, total):
    total += starting_at(n, col)


def shard(jobs, part, parts):
    each = jobs // parts
    return list(range((part - 1) * each, part * each))


def starting_at(n, col):
    return count_from([col] * n, 1)


def count_from(columns, row):
    n = len(columns)
    if row == n:
        return 1
    total = 0
    for col in range(n):
        columns[row] = col
        if is_safe(columns, row):
            total += count_from(columns, row + 1)
    return total


def is_safe(columns, row):
    for above in range(row):
        same_column = columns[above] == columns[row]
        same_diagonal = row - above == abs(columns[row] - columns[above])
        if same_column or same_diagonal:
            return False
    return True
