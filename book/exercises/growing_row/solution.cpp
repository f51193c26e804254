int growing_row(int k) {
    if (k == 0) {
        return 0;
    }
    int source = growing_row(k / 2);
    if (k % 2 == 0) {
        return source;
    }
    return 1 - source;
}
