import java.util.ArrayList;
import java.util.List;

class Dice {
    static List<List<Integer>> dice(int count, int total) {
        List<List<Integer>> found = new ArrayList<>();
        roll(count, total, new ArrayList<>(), found);
        return found;
    }

    static void roll(int count, int left, List<Integer> chosen, List<List<Integer>> found) {
        if (chosen.size() == count) {
            if (left == 0) {
                found.add(new ArrayList<>(chosen));
            }
            return;
        }
        for (int face = 1; face <= 6; face++) {
            if (face <= left) {
                chosen.add(face);
                roll(count, left - face, chosen, found);
                chosen.remove(chosen.size() - 1);
            }
        }
    }
}
