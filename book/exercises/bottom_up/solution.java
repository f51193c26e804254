import java.util.ArrayList;
import java.util.List;

class BottomUp {
    static List<Integer> bottomUp(int[] columns) {
        List<Integer> found = new ArrayList<>();
        gather(columns, 0, found);
        return found;
    }

    static void gather(int[] columns, int row, List<Integer> found) {
        if (row == columns.length) {
            return;
        }
        gather(columns, row + 1, found);
        found.add(columns[row]);
    }
}
