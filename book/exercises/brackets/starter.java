import java.util.ArrayList;
import java.util.List;

class Brackets {
    static List<String> brackets(int pairs) {
        throw new UnsupportedOperationException("not written yet");
    }
}
