long long count_from(unsigned all, unsigned columns, unsigned falling, unsigned rising) {
    if (columns == all) {
        return 1;
    }
    long long total = 0;
    unsigned free = all & ~(columns | falling | rising);
    while (free != 0) {
        unsigned queen = free & -free;
        free -= queen;
        total += count_from(all, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
    }
    return total;
}

long long count_solutions(int n) {
    return count_from((1u << n) - 1, 0, 0, 0);
}
