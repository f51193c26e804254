#include <stdexcept>

long long calls_on_three() {
    throw std::logic_error("not written yet");
}

long long tries_on_three() {
    throw std::logic_error("not written yet");
}

long long tries_on_five() {
    throw std::logic_error("not written yet");
}
