import java.io.*;
class Objects {
    static class Node { int val; Node next; Node(int val, Node next) { this.val = val; this.next = next; } }
    static class Holder { int[] cells = new int[3]; }
    static class Noisy extends java.util.ArrayList<Integer> {
        public java.util.Iterator<Integer> iterator() { System.out.print("called"); return null; } }
    static Node reverse(Node head) {
        if (head.next == null) return head;
        Node last = reverse(head.next);
        head.next.next = head;
        head.next = null;
        return last; }
    static void fill(int[] cells, int[] rounds) {
        for (int at : rounds) {
            if (at == 1) continue;
            cells[at] = 7; }
        System.out.print("filled"); }
    static Node chain() { return new Node(1, new Node(2, new Node(3, null))); }
    public static void main(String[] args) {
        Holder holder = new Holder();
        Noisy noisy = new Noisy();
        fill(holder.cells, new int[] {0, 1, 2});
        fill(holder.cells, new int[0]);
        Node leaf = reverse(chain()).next.next;
        Node[] twins = {new Node(4, leaf), new Node(5, leaf)};
        System.out.flush();
        try (PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out))) { out.print(twins.length + "\n"); }
        System.err.print("aside");
        chain();
    }
}
