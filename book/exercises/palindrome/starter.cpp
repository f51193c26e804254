#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

int palindrome(const std::string& word) {
    throw std::logic_error("not written yet");
}
