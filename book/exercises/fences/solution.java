import java.util.ArrayList;
import java.util.List;

class Fences {
    static List<List<Integer>> fences(int posts, int colours) {
        List<List<Integer>> found = new ArrayList<>();
        paint(posts, colours, new ArrayList<>(), found);
        return found;
    }

    static void paint(int posts, int colours, List<Integer> chosen, List<List<Integer>> found) {
        if (chosen.size() == posts) {
            found.add(new ArrayList<>(chosen));
            return;
        }
        for (int colour = 0; colour < colours; colour++) {
            if (chosen.isEmpty() || chosen.get(chosen.size() - 1) != colour) {
                chosen.add(colour);
                paint(posts, colours, chosen, found);
                chosen.remove(chosen.size() - 1);
            }
        }
    }
}
