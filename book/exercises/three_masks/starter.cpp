#include <stdexcept>

long long count_from(unsigned all, unsigned columns, unsigned falling, unsigned rising) {
    throw std::logic_error("not written yet");
}

long long count_solutions(int n) {
    return count_from((1u << n) - 1, 0, 0, 0);
}
