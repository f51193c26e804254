def calls_on_three():
    raise NotImplementedError


def tries_on_three():
    raise NotImplementedError


def tries_on_five():
    raise NotImplementedError
