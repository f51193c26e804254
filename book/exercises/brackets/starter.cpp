#include <stdexcept>
#include <string>
#include <vector>

std::vector<std::string> brackets(int pairs) {
    throw std::logic_error("not written yet");
}
