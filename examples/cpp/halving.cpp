// Calls on half of a problem: binary search, fast powers and quicksort. Then
// Euclid's algorithm, as a tail call and as a loop.

#include <cstdlib>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

using std::cout, std::string, std::vector;

// Whether `target` is in the sorted slots from `low` up to, but not including, `high`.
bool search(const vector<int>& items, int target, int low, int high) {
    if (low == high) {
        return false;
    }
    int middle = (low + high) / 2;
    if (items[middle] == target) {
        return true;
    }
    if (target < items[middle]) {
        return search(items, target, low, middle);
    }
    return search(items, target, middle + 1, high);
}

// `base` to the power `n`.
long long power(long long base, int n) {
    if (n == 0) {
        return 1;
    }
    long long half = power(base, n / 2);
    if (n % 2 == 0) {
        return half * half;
    }
    return half * half * base;
}

// Moves the range's last item to just after all that are smaller, and returns its slot.
int partition(vector<int>& items, int low, int high) {
    int pivot = items[high - 1];
    int split = low;
    for (int slot = low; slot < high - 1; slot++) {
        if (items[slot] < pivot) {
            std::swap(items[slot], items[split]);
            split += 1;
        }
    }
    std::swap(items[split], items[high - 1]);
    return split;
}

// Sorts the slots from `low` up to, but not including, `high`.
void quicksort(vector<int>& items, int low, int high) {
    if (high - low <= 1) {
        return;
    }
    int split = partition(items, low, high);
    quicksort(items, low, split);
    quicksort(items, split + 1, high);
}

// The greatest number that divides both `a` and `b`.
int gcd(int a, int b) {
    if (b == 0) {
        return a;
    }
    return gcd(b, a % b);
}

int gcd_loop(int a, int b) {
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

string spaced(const vector<int>& items) {
    string text;
    for (int item : items) {
        text += (text.empty() ? "" : " ") + std::to_string(item);
    }
    return text;
}

// Reads `[--lang zh|en]`.
bool is_chinese(char** args) {
    bool zh = false;
    for (; *args; args++) {
        string word = *args;
        if (word != "--lang" && word != "zh" && word != "en") {
            std::cerr << "error: this example takes no size, but was given " << word << "\n";
            std::exit(2);
        }
        zh = word == "zh";
    }
    return zh;
}

int main(int, char** argv) {
    bool zh = is_chinese(argv + 1);
    vector<int> items = {6, 2, 7, 1, 5, 3, 4};
    cout << (zh ? "排序前：" : "Unsorted: ") << spaced(items) << "\n";
    quicksort(items, 0, 7);
    cout << (zh ? "排序后：" : "Sorted:   ") << spaced(items) << "\n";

    for (int target : {16, 17}) {
        string number = std::to_string(target);
        if (search({2, 5, 8, 12, 16, 23, 38}, target, 0, 7)) {
            cout << (zh ? "找到了 " + number : number + " is there") << "\n";
        } else {
            cout << (zh ? "没有 " + number : number + " is not there") << "\n";
        }
    }
    cout << "2^50 = " << power(2, 50) << "\n";
    string also = zh ? "，用循环算也是 " : ", and by the loop ";
    cout << "gcd(48, 18) = " << gcd(48, 18) << also << gcd_loop(48, 18) << "\n";
}
