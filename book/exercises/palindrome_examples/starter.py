def all_different():
    raise NotImplementedError


def unequal_ends():
    raise NotImplementedError


def equal_ends():
    raise NotImplementedError
