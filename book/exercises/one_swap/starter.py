def conflicts(columns):
    raise NotImplementedError


def partner(columns, row):
    raise NotImplementedError
