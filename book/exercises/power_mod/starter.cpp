#include <stdexcept>

int power_mod(int base, int n, int modulus) {
    throw std::logic_error("not written yet");
}
