#include <stdexcept>

int growing_row(int k) {
    throw std::logic_error("not written yet");
}
