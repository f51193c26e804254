def first():
    raise NotImplementedError


def second():
    raise NotImplementedError


def third():
    raise NotImplementedError
