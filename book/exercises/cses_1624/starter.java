import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        boolean[][] blocked = new boolean[8][8];
        for (int row = 0; row < 8; row++) {
            String line = input.next();
            for (int col = 0; col < 8; col++) {
                blocked[row][col] = line.charAt(col) == '*';
            }
        }
        throw new UnsupportedOperationException("not written yet");
    }
}
