class Lanterns {
    static int lanterns(Node root) {
        return sums(root).best;
    }

    static class Sums {
        int best;
        int dark;

        Sums(int best, int dark) {
            this.best = best;
            this.dark = dark;
        }
    }

    static Sums sums(Node node) {
        if (node == null) {
            return new Sums(0, 0);
        }
        Sums left = sums(node.left);
        Sums right = sums(node.right);
        int dark = left.best + right.best;
        int lit = node.value + left.dark + right.dark;
        return new Sums(Math.max(lit, dark), dark);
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
