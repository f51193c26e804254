#include <stdexcept>

long long all_different() {
    throw std::logic_error("not written yet");
}

long long unequal_ends() {
    throw std::logic_error("not written yet");
}

long long equal_ends() {
    throw std::logic_error("not written yet");
}
