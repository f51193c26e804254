import java.util.ArrayList;
import java.util.List;

class Handfuls {
    static List<List<Integer>> handfuls(int[] coins) {
        List<List<Integer>> found = new ArrayList<>();
        take(coins, 0, new ArrayList<>(), found);
        return found;
    }

    static void take(int[] coins, int start, List<Integer> chosen, List<List<Integer>> found) {
        found.add(new ArrayList<>(chosen));
        for (int i = start; i < coins.length; i++) {
            if (i > start && coins[i] == coins[i - 1]) {
                continue;
            }
            chosen.add(coins[i]);
            take(coins, i + 1, chosen, found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
