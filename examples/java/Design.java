// Three problems whose first promise is too weak, and the stronger one for
// each: pass more down, return more up, and name the subproblem.

import java.util.List;

class Design {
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

    /** Whether this is a search tree whose values all lie strictly between `low` and `high`. */
    static boolean within(Node node, long low, long high) {
        if (node == null) {
            return true;
        }
        if (node.value <= low || node.value >= high) {
            return false;
        }
        return within(node.left, low, node.value) && within(node.right, node.value, high);
    }

    static boolean isSearchTree(Node root) {
        return within(root, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    static class Sizes {
        int height;
        int diameter;

        Sizes(int height, int diameter) {
            this.height = height;
            this.diameter = diameter;
        }
    }

    /** The tree's number of levels, and the number of links in its longest path. */
    static Sizes measure(Node node) {
        if (node == null) {
            int height = 0, diameter = 0;
            return new Sizes(height, diameter);
        }
        Sizes left = measure(node.left);
        Sizes right = measure(node.right);
        int through = left.height + right.height;
        int height = 1 + Math.max(left.height, right.height);
        int diameter = Math.max(through, Math.max(left.diameter, right.diameter));
        return new Sizes(height, diameter);
    }

    /** The tree whose inorder is `mid` from `low` up to `high`, and whose preorder starts at `first`. */
    static Node build(List<Integer> pre, List<Integer> mid, int first, int low, int high) {
        if (low == high) {
            return null;
        }
        int value = pre.get(first);
        int split = mid.indexOf(value);
        int onLeft = split - low;
        Node left = build(pre, mid, first + 1, low, split);
        Node right = build(pre, mid, first + 1 + onLeft, split + 1, high);
        return new Node(value, left, right);
    }

    /** Every node is on the proper side of its parent, but 6 is to the left of 5. */
    static Node impostor() {
        Node left = new Node(2, new Node(1, null, null), new Node(6, null, null));
        return new Node(5, left, new Node(8, null, null));
    }

    /** Its longest path misses the root. */
    static Node lopsided() {
        Node left = new Node(2, new Node(1, null, null), null);
        Node right = new Node(6, null, new Node(7, null, null));
        return new Node(8, new Node(4, left, right), null);
    }

    /** A node's subtrees follow it in brackets, with `-` for an empty one. */
    static String treeText(Node node) {
        if (node == null) {
            return "-";
        }
        if (node.left == null && node.right == null) {
            return "" + node.value;
        }
        return node.value + "(" + treeText(node.left) + ", " + treeText(node.right) + ")";
    }

    /** Reads `[--lang zh|en]`. */
    static boolean isChinese(String[] args) {
        for (String word : args) {
            if (!List.of("--lang", "zh", "en").contains(word)) {
                System.err.printf("error: this example takes no size, but was given %s%n", word);
                System.exit(2);
            }
        }
        return List.of(args).contains("zh");
    }

    public static void main(String[] args) {
        boolean zh = isChinese(args);
        Node built = build(List.of(5, 2, 1, 4, 8, 7), List.of(1, 2, 4, 5, 7, 8), 0, 0, 6);
        for (Node tree : List.of(impostor(), lopsided(), built)) {
            System.out.println(treeText(tree));
            if (isSearchTree(tree)) {
                System.out.println(zh ? "  是二叉搜索树" : "  a search tree");
            } else {
                System.out.println(zh ? "  不是二叉搜索树" : "  not a search tree");
            }
            Sizes sizes = measure(tree);
            String line = zh ? "  高度 %d，直径 %d%n" : "  height %d, diameter %d%n";
            System.out.printf(line, sizes.height, sizes.diameter);
        }
    }
}
