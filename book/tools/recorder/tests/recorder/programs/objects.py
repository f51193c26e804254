class Node:
    def __init__(self, val, next):
        self.val, self.next = val, next
class Holder:
    def __init__(self, cells):
        self.cells = cells
def reverse(head):
    if head.next is None: return head
    last = reverse(head.next)
    head.next.next = head
    head.next = None
    return last
def fill(cells, rounds):
    for at in rounds:
        if at == 1: continue
        cells[at] = 7
    print("filled", end="")
def chain():
    return Node(1, Node(2, Node(3, None)))
def main():
    holder = Holder([0, 0, 0])
    fill(holder.cells, [0, 1, 2])
    fill(holder.cells, [])
    leaf = reverse(chain()).next.next
    twins = [Node(4, leaf), Node(5, leaf)]
    print(len(twins))
main()
