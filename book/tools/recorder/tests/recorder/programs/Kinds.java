package chess.queens;

import java.io.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Kinds {
    static int total;
    static IntUnaryOperator factorial = n -> n == 0 ? 1 : n * Kinds.factorial.applyAsInt(n - 1);

    enum Colour { RED; Colour same() { return this; } }

    record Pair(int a, int b) { int sum() { return a + b; } }

    static class Node {
        final int value;
        Node left;

        Node(int value) { this(value, null); }

        Node(int value, Node left) { this.value = value; this.left = left; }
    }

    class Counter {
        private final Set<Integer> marks = new HashSet<>();

        void mark(int n) {
            if (n > 0) { marks.add(n); mark(n - 1); }
        }
    }

    static void fill(int cells[], int at) {
        if (at == cells.length) return;
        for (int digit = 1; digit <= 2; digit++) {
            cells[at] = digit;
            total++;
            fill(cells, at + 1);
        }
    }

    static <T extends Node> int height(T node) { return node == null ? 0 : 1 + height(node.left); }

    static int inner(int n, int[] found) {
        found[0]++;
        return IntStream.range(0, n).map(part -> inner(part, found)).sum() + 1;
    }

    static void risky(int n) throws IOException {
        if (n == 0) throw new IOException("bottom");
        else risky(n - 1);
    }

    static byte odd(int n) {
        int i, late;
        if (n > 1) late = 1; else late = 2;
        all:
        for (i = 0; ; i++)
            for (int j : new int[] {1, 2})
                if (j == 2) continue all;
                else if (i > late) break all;
        do i--; while (i > 0);
        switch (n) {
            case 1: int one = 1; i += one; break;
            default: one = 2; i += one;
        }
        switch (n) { case 1 -> i++; default -> { i--; } }
        Object any = switch (n) { case 1 -> "one"; default -> { yield "more"; } };
        if (!(any instanceof String text)) return 0;
        while (true) if (++i > text.length()) return 1;
    }

    static void show(String text, char letter, Map<String, Object> map, int[] many, Object... rest) {}

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String line;
        while ((line = in.readLine()) != null) fill(new int[Integer.parseInt(line)], 0);
        Thread worker = new Thread(null, new Runnable() {
            public void run() { new Kinds().new Counter().mark(2); }
        }, "worker", 1 << 26);
        worker.start();
        worker.join();
        Node ring = new Node(1);
        ring.left = ring;
        try (PrintWriter out = new PrintWriter(System.out)) {
            try { risky(2); } catch (IOException error) { System.out.print(error.getMessage()); } finally { total++; }
            List.of(1).forEach(n -> odd(n));
            show("皇后\t\"", 'Q', Map.of("b", 2.5, "a", new Pair(1, 2)), IntStream.range(0, 500).toArray(), Colour.RED.same());
            out.printf(" %d %d %d %s 皇后%n", height(new Node(1, new Node(2))), inner(3, new int[1]), factorial.applyAsInt(4), line);
        }
    }
}
