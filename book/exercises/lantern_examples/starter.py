def three_nodes():
    raise NotImplementedError


def one_path():
    raise NotImplementedError


def both_sides():
    raise NotImplementedError
