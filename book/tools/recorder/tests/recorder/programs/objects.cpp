#include <cstdio>
#include <vector>
struct Node { int val; Node* next; };
struct Holder { std::vector<int> cells; };
Node* reverse(Node* head) {
    if (!head->next) return head;
    Node* last = reverse(head->next);
    head->next->next = head;
    head->next = nullptr;
    return last; }
void fill(std::vector<int>& cells, std::vector<int> rounds) {
    for (int at : rounds) {
        if (at == 1) continue;
        cells[at] = 7; }
    printf("filled"); }
Node* chain() { return new Node{1, new Node{2, new Node{3, nullptr}}}; }
int main() {
    Holder holder = {{0, 0, 0}};
    fill(holder.cells, {0, 1, 2});
    fill(holder.cells, {});
    Node* leaf = reverse(chain())->next->next;
    std::vector<Node*> twins = {new Node{4, leaf}, new Node{5, leaf}};
    printf("%d\n", (int)twins.size());
    fputs("aside", stderr);
    if (freopen("elsewhere.txt", "w", stdout)) puts("elsewhere");
    fclose(stdout);
    chain();
}
