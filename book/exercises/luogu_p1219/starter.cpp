#include <iostream>
#include <stdexcept>

int main() {
    int n;
    std::cin >> n;
    throw std::logic_error("not written yet");
}
