def depth_on_six():
    raise NotImplementedError


def depth_on_three():
    raise NotImplementedError


def next_three_tries():
    raise NotImplementedError
