#include <stdio.h>
long down(long n, int how) {
    if (n == 0 && how == 1) return *(volatile int*)0;
    if (n == 0 && how == 2) exit(3);
    return down(n - 1, how) + 1; }
void spin(long long n) {
    while (n != 0)
        n -= 2; }
void main() {
    int how, *chosen = malloc(sizeof(int));
    scanf("%d", chosen);
    how = *chosen;
    printf("start");
    if (how < 4) down(2, how);
    if (how == 4) spin(1);
    printf(" %d\n", fib(how == 5 ? 20 : 99));
    return;
}
int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
