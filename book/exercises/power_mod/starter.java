class PowerMod {
    static int powerMod(int base, int n, int modulus) {
        throw new UnsupportedOperationException("not written yet");
    }
}
