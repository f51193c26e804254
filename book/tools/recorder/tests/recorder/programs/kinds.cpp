#include <bits/stdc++.h>
#define int long long
#define FOR(i, a, b) for (int i = (a); i <= (b); ++i)
#define rep(i, n) FOR(i, 0, (n) - 1)
using namespace std;

int total, link_, y2;
const int N = 3;
int grid[N][N];

struct Node {
    int value;
    Node* left;
};

class Counter {
    set<int> marks;
    static const int LAST = 0;

public:
    int mark(int n);
    static bool ready() { return true; }
    bool operator<(const Counter&) const { return false; }
};

int Counter::mark(int n) {
    if (n == LAST) return LAST;
    marks.insert(n);
    return mark(n - 1);
}

void fill(int cells[], int length, int at) {
    if (at == length) return;
    FOR(digit, 1, 2) {
        cells[at] = digit;
        total++;
        fill(cells, length, at + 1);
    }
}

template <class T> int height(const T* node) { return node ? 1 + height(node->left) : 0; }
constexpr int twice(int n) { return 2 * n; }
Node* none() { return NULL; }
pair<int, int> both(int n) { return {n, n}; }
unique_ptr<Node> owned() { auto node = make_unique<Node>(); return node; }
void paint(int rows[][N]) { rep(i, N) rows[i][i] = 1; }
void forward_to(int rows[][N]) { return paint(rows); }

void risky(int n) {
    if (n == 0) throw runtime_error("bottom");
    risky(n - 1);
}

int odd(int n) {
    static int calls = 0;
    int i, square[n][n];
    memset(square, 0, sizeof square);
    for (i = 0; i < n; i++) square[i][i] = ++calls;
    vector<int> row(n);
    vector<vector<bool>> flags(n, vector<bool>(n));
    for (auto& cell : row) cell = n;
    auto [a, b] = both(n);
    do i--; while (i > 0);
    switch (n) {
        case 1: { int one = 1; i += one; break; }
        default: i += 2;
    }
    if (int k = a + b; k > 100) goto end; else if (k) i++;
#ifdef NEVER
    int hidden = 1;
#endif
    while (int left = 5 - i) i += left;
end:
    return i;
}

void show(string text, char letter, map<string, tuple<double, bool, int>> table, vector<int> many, stack<int> pile, bitset<3> bits, const char* word) {}

signed main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    int cells[n];
    rep(i, n) cells[i] = 0;
    fill(cells, n, 0);
    Counter().mark(Counter::ready() ? 2 : 0);
    Node* ring = new Node{1, none()};
    ring->left = ring;
    int* heap = (int*)calloc(2, sizeof(int));
    heap[1] = twice(2);
    free(heap);
    forward_to(grid), owned(), odd(2);
    try { risky(2); } catch (const exception& error) { cout << error.what(); }
    int found = 0;
    auto inner = [&](auto&& self, int n) -> int {
        found++;
        int sum = 1;
        rep(part, n) sum += self(self, part);
        return sum;
    };
    function<int(int)> factorial = [&factorial](int n) { return n ? n * factorial(n - 1) : 1; };
    vector<int> many(500);
    iota(many.begin(), many.end(), 0);
    show("皇后\t\"", 'Q', {{"b", {2.5, true, -1}}}, many, stack<int>({1, 2}), 1, "word");
    cout << ' ' << height(new Node{1, new Node{2, nullptr}}) << ' ' << inner(inner, 3) << ' ' << factorial(4) << " 皇后\n";
}
