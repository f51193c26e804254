def columns_differ(columns):
    for row in range(len(columns)):
        for above in range(row):
            if columns[above] == columns[row]:
                return False
    return True
