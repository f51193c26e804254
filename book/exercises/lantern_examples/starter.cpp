#include <stdexcept>

long long three_nodes() {
    throw std::logic_error("not written yet");
}

long long one_path() {
    throw std::logic_error("not written yet");
}

long long both_sides() {
    throw std::logic_error("not written yet");
}
