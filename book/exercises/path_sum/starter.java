class PathSum {
    static boolean pathSum(int[] values, int total) {
        return hasPath(build(values), total);
    }

    static boolean hasPath(Node node, int total) {
        throw new UnsupportedOperationException("not written yet");
    }

    static class Node {
        int value;
        Node left;
        Node right;

        Node(int value) {
            this.value = value;
        }
    }

    static Node build(int[] values) {
        Node root = null;
        for (int value : values) {
            Node parent = null;
            for (Node node = root; node != null; node = value < node.value ? node.left : node.right) {
                parent = node;
            }
            if (parent == null) {
                root = new Node(value);
            } else if (value < parent.value) {
                parent.left = new Node(value);
            } else {
                parent.right = new Node(value);
            }
        }
        return root;
    }
}
