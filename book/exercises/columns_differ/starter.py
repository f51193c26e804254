def columns_differ(columns):
    raise NotImplementedError
