long long all_different() {
    return 1;
}

long long unequal_ends() {
    return 5;
}

long long equal_ends() {
    return 5;
}
