import java.util.ArrayList;
import java.util.List;

class HanoiMoves {
    static List<int[]> hanoiMoves(int n) {
        List<int[]> moves = new ArrayList<>();
        hanoi(n, 0, 2, 1, moves);
        return moves;
    }

    static void hanoi(int n, int source, int target, int spare, List<int[]> moves) {
        if (n == 0) {
            return;
        }
        hanoi(n - 1, source, spare, target, moves);
        moves.add(new int[] {source, target});
        hanoi(n - 1, spare, target, source, moves);
    }
}
