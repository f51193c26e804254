import java.util.ArrayList;
import java.util.List;

class LargestFirst {
    static List<Integer> largestFirst(int[] values) {
        List<Integer> found = new ArrayList<>();
        collect(build(values), found);
        return found;
    }

    static void collect(Node node, List<Integer> found) {
        if (node == null) {
            return;
        }
        collect(node.right, found);
        found.add(node.value);
        collect(node.left, found);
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
