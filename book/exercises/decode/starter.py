def decode(digits):
    raise NotImplementedError
