def is_safe(columns, row):
    raise NotImplementedError
