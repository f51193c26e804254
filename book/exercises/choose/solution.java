import java.util.ArrayList;
import java.util.List;

class Choose {
    static List<List<Integer>> choose(int n, int k) {
        List<List<Integer>> found = new ArrayList<>();
        pick(n, k, 1, new ArrayList<>(), found);
        return found;
    }

    static void pick(int n, int k, int start, List<Integer> chosen, List<List<Integer>> found) {
        if (chosen.size() == k) {
            found.add(new ArrayList<>(chosen));
            return;
        }
        for (int number = start; number <= n; number++) {
            chosen.add(number);
            pick(n, k, number + 1, chosen, found);
            chosen.remove(chosen.size() - 1);
        }
    }
}
