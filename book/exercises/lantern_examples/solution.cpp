long long three_nodes() {
    return 5;
}

long long one_path() {
    return 11;
}

long long both_sides() {
    return 16;
}
