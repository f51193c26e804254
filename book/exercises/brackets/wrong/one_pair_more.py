# It only puts a pair round, before or after a shorter answer.
# Fails on: brackets(4)
def brackets(pairs):
    if pairs == 0:
        return [""]
    found = set()
    for text in brackets(pairs - 1):
        found.update(["(" + text + ")", "()" + text, text + "()"])
    return list(found)
