#include <stdexcept>
#include <vector>

bool can_pay(const std::vector<int>& coins, int amount) {
    throw std::logic_error("not written yet");
}
