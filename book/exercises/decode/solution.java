import java.util.ArrayList;
import java.util.List;

class Decode {
    static List<List<String>> decode(String digits) {
        List<List<String>> found = new ArrayList<>();
        cut(digits, 0, new ArrayList<>(), found);
        return found;
    }

    static void cut(String digits, int start, List<String> chosen, List<List<String>> found) {
        if (start == digits.length()) {
            found.add(new ArrayList<>(chosen));
            return;
        }
        for (int end = start + 1; end <= Math.min(start + 2, digits.length()); end++) {
            String piece = digits.substring(start, end);
            if (piece.charAt(0) != '0' && Integer.parseInt(piece) <= 26) {
                chosen.add(piece);
                cut(digits, end, chosen, found);
                chosen.remove(chosen.size() - 1);
            }
        }
    }
}
