#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <vector>

int seatings(int n, int gap) {
    throw std::logic_error("not written yet");
}
