def three_nodes():
    return 5


def one_path():
    return 11


def both_sides():
    return 16
