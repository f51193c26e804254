def next_solution(previous):
    n = len(previous)
    stack = list(previous)
    advance(stack)
    while stack:
        row = len(stack) - 1
        if row == n:
            return stack[:n]
        elif stack[row] == n:
            stack.pop()
            advance(stack)
        elif is_safe(stack, row):
            stack.append(0)
        else:
            advance(stack)
    return None


def advance(stack):
    if stack:
        stack[-1] += 1


def is_safe(columns, row):
    for above in range(row):
        same_column = columns[above] == columns[row]
        same_diagonal = row - above == abs(columns[row] - columns[above])
        if same_column or same_diagonal:
            return False
    return True
