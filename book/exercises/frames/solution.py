def depth_on_six():
    return 7


def depth_on_three():
    return 3


def next_three_tries():
    return [(3, 3), (2, 1), (2, 2)]
