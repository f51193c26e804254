#include <stdexcept>

int digit_sum(int n) {
    if (n == 0) {
        return 0;
    }
    int last = n % 10;
    int others = n / 10;
    throw std::logic_error("not written yet");
}
