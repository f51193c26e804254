class TreeHeight {
    static int treeHeight(int[] values) {
        return height(build(values));
    }

    static int height(Node node) {
        if (node == null) {
            return 0;
        }
        int left = height(node.left);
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
