class Crash {
    static int deep(int n) { return deep(n + 1) + 1; }
    public static void main(String[] args) {
        java.util.Scanner input = new java.util.Scanner(System.in);
        int k = input.nextInt();
        if (k == 0) k = (new int[4])[k - 1];
        if (k == 1) new java.util.ArrayList<>(java.util.Arrays.asList(1, 2, 3, 4)).get(4);
        if (k == 2) deep(0);
        if (k == 3) throw new UnsupportedOperationException("not written yet");
        if (k == 4) k = (new int[4][])[0][0];
        if (k == 5) k /= k - 5;
        if (k == 6) input.nextInt();
        java.util.Arrays.asList(1).add(2);
    }
}
