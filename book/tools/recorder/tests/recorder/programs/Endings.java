class Endings {
    static long down(long n, int how) {
        if (n == 0 && how == 1) return new int[] {1, 2}[how + 5];
        if (n == 0 && how == 2) System.exit(3);
        return down(n - 1, how) + 1; }
    static void spin(long n) {
        while (n != 0)
            n -= 2; }
    static long fib(int n) {
        return n < 2 ? n : fib(n - 1) + fib(n - 2); }
    public static void main(String[] args) {
        int how = new java.util.Scanner(System.in).nextInt();
        System.out.print("start");
        if (how < 4) down(2, how);
        if (how == 4) spin(1);
        System.out.println(" " + fib(how == 5 ? 20 : 99));
    }
}
