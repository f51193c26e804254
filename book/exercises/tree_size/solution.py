def calls_on_three():
    return 6


def tries_on_three():
    return 18


def tries_on_five():
    return 220
