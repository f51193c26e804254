long long calls_on_three() {
    return 6;
}

long long tries_on_three() {
    return 18;
}

long long tries_on_five() {
    return 220;
}
