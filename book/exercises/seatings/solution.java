import java.util.ArrayList;
import java.util.List;

class Seatings {
    static int seatings(int n, int gap) {
        return finish(n, gap, new ArrayList<>());
    }

    static int finish(int n, int gap, List<Integer> row) {
        if (row.size() == n) {
            return 1;
        }
        int ways = 0;
        for (int guest = 1; guest <= n; guest++) {
            boolean isFar = row.isEmpty() || Math.abs(guest - row.get(row.size() - 1)) >= gap;
            if (isFar && !row.contains(guest)) {
                row.add(guest);
                ways += finish(n, gap, row);
                row.remove(row.size() - 1);
            }
        }
        return ways;
    }
}
