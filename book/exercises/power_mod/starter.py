def power_mod(base, n, modulus):
    raise NotImplementedError
