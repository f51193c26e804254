// Recursion that changes a structure. Each function returns the first node of
// what it has made, and its caller stores that in a link.

import java.util.List;

class Lists {
    static class ListNode {
        int value;
        ListNode next;

        ListNode(int value, ListNode next) {
            this.value = value;
            this.next = next;
        }
    }

    /** Meant to put `other` at the end of the list, but changes only its own `head`. */
    static void tryJoin(ListNode head, ListNode other) {
        if (head != null) {
            tryJoin(head.next, other);
        } else {
            head = other;
        }
    }

    /** The list of `head`'s nodes, then `other`'s. */
    static ListNode join(ListNode head, ListNode other) {
        if (head == null) {
            return other;
        }
        head.next = join(head.next, other);
        return head;
    }

    /** One sorted list of all the nodes of two sorted lists. */
    static ListNode merge(ListNode a, ListNode b) {
        if (a == null) {
            return b;
        }
        if (b == null) {
            return a;
        }
        if (a.value <= b.value) {
            a.next = merge(a.next, b);
            return a;
        }
        b.next = merge(a, b.next);
        return b;
    }

    /** The same nodes in the opposite order. */
    static ListNode reverse(ListNode head) {
        if (head == null || head.next == null) {
            return head;
        }
        ListNode newHead = reverse(head.next);
        head.next.next = head;
        head.next = null;
        return newHead;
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

    /** The search tree of `node`'s values and `value`. */
    static Node insert(Node node, int value) {
        if (node == null) {
            return leaf(value);
        }
        if (value < node.value) {
            node.left = insert(node.left, value);
        } else if (value > node.value) {
            node.right = insert(node.right, value);
        }
        return node;
    }

    static Node leaf(int value) {
        return new Node(value, null, null);
    }

    static Node sample() {
        return new Node(5, new Node(2, leaf(1), leaf(4)), new Node(8, leaf(7), null));
    }

    static ListNode chain(int... values) {
        ListNode head = null;
        for (int at = values.length - 1; at >= 0; at--) {
            head = new ListNode(values[at], head);
        }
        return head;
    }

    static String listText(ListNode head) {
        if (head == null) {
            return "";
        }
        return head.value + (head.next == null ? "" : " -> " + listText(head.next));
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
        ListNode head = chain(1, 2), other = chain(3, 4);
        tryJoin(head, other);
        System.out.println((zh ? "没接上：" : "Link lost: ") + listText(head));
        System.out.println((zh ? "连接后：" : "Joined:    ") + listText(join(head, other)));
        ListNode merged = merge(chain(2, 5), chain(1, 7));
        System.out.println((zh ? "合并后：" : "Merged:    ") + listText(merged));
        System.out.println((zh ? "反转后：" : "Reversed:  ") + listText(reverse(chain(1, 2, 3))));
        System.out.println((zh ? "插入后：" : "Inserted:  ") + treeText(insert(sample(), 3)));
    }
}
