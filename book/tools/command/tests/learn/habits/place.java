// 八皇后 class of 2024
package com.example.chess;

import java.util.*;

class List {}

public final class EightQueens {
    static Scanner in = new Scanner(System.in);

    private static class Solver {
        private final Set<java.util.List<Integer>> found = new HashSet<>();

        private Set<java.util.List<Integer>> solve(long n) {
            solve(n, new ArrayList<>());
            return found;
        }

        private void solve(long n, ArrayList<Integer> queens) {
            System.out.println("=7 " + queens);
            if (queens.size() == n) found.add(new ArrayList<>(queens));
            next:
            for (int col = 0; col < n; col++) {
                for (int row = 0; row < queens.size(); row++) {
                    int apart = Math.abs(col - queens.get(row));
                    if (apart == 0 || apart == queens.size() - row) continue next;
                }
                queens.add(col);
                solve(n, queens);
                queens.remove(queens.size() - 1);
            }
        }
    }

    public static void main(String[] args) {
        System.out.println(new Solver().solve(in.nextInt()));
    }
}
