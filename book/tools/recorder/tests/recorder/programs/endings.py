import sys
def down(n, how):
    if n == 0 and how == 1: return [1, 2][how + 5]
    if n == 0 and how == 2: sys.exit(3)
    return down(n - 1, how) + 1
def spin(n):
    while n != 0:
        n -= 2
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
how = int(input())
print("start", end="")
if how < 4: down(2, how)
if how == 4: spin(1)
print("", fib(20 if how == 5 else 99))
