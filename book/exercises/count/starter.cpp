#include <cstdlib>
#include <stdexcept>
#include <vector>

long long count_solutions(int n) {
    throw std::logic_error("not written yet");
}
