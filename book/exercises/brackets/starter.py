def brackets(pairs):
    raise NotImplementedError
