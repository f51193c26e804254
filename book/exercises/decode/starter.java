import java.util.ArrayList;
import java.util.List;

class Decode {
    static List<List<String>> decode(String digits) {
        throw new UnsupportedOperationException("not written yet");
    }
}
