import java.util.ArrayList;
import java.util.List;

class Brackets {
    static List<String> brackets(int pairs) {
        List<String> found = new ArrayList<>();
        fill(new StringBuilder(), pairs, pairs, found);
        return found;
    }

    static void fill(StringBuilder text, int toOpen, int toClose, List<String> found) {
        if (toClose == 0) {
            found.add(text.toString());
            return;
        }
        if (toOpen > 0) {
            text.append('(');
            fill(text, toOpen - 1, toClose, found);
            text.deleteCharAt(text.length() - 1);
        }
        if (toClose > toOpen) {
            text.append(')');
            fill(text, toOpen, toClose - 1, found);
            text.deleteCharAt(text.length() - 1);
        }
    }
}
