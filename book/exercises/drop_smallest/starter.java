class DropSmallest {
    static Node dropSmallest(Node root) {
        throw new UnsupportedOperationException("not written yet");
    }

    static class Node {
        int value;
        Node left;
        Node right;

        Node(int value, Node left, Node right) {
            this.value = value;
            this.left = left;
            this.right = right;
        }
    }
}
