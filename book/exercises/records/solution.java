class Records {
    static int records(Node root) {
        return recordsFrom(root, 0);
    }

    static int recordsFrom(Node node, int needed) {
        if (node == null) {
            return 0;
        }
        int own = node.value >= needed ? 1 : 0;
        int below = Math.max(needed, node.value + 1);
        return own + recordsFrom(node.left, below) + recordsFrom(node.right, below);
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
