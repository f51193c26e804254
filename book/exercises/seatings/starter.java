import java.util.ArrayList;
import java.util.List;

class Seatings {
    static int seatings(int n, int gap) {
        throw new UnsupportedOperationException("not written yet");
    }
}
