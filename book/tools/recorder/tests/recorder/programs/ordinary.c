#include <stdio.h>
#include <stdlib.h>

typedef enum { false, true } bool;
typedef struct node { int class; struct node* next; } Node;

Node* push(Node* this, int value) {
    Node* new = malloc(sizeof(Node));
    new->class = value;
    new->next = this;
    return new;
}

Node* none(void) { return NULL; }

int compare(const void* a, const void* b) {
    const int *x = a, *y = b;
    return *x - *y;
}

void main() {
    char word[9];
    int n, pair[] = {2, 1};
    scanf_s("%s %d", word, 9, &n);
    int grid[n][n];
    for (int at = 0; at < n * n; at++) grid[at / n][at % n] = false;
    qsort(pair, 2, sizeof(int), compare);
    printf("%s %d %d %d\n", word, try(n, grid, 0, 0), push(none(), 7)->class, pair[0]);
}

int try(int n, int grid[n][n], int row, int col) {
    if (row == n || col == n || (grid[row][col] & true)) return 0;
    grid[row][col] = true;
    return 1 + try(n, grid, row + 1, col) + try(n, grid, row, col + 1);
}
