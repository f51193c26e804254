import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int cases = input.nextInt();
        for (int asked = 0; asked < cases; asked++) {
            int rank = input.nextInt();
            throw new UnsupportedOperationException("not written yet");
        }
    }
}
