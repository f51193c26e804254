class RemoveAll {
    static ListNode removeAll(ListNode head, int value) {
        if (head == null) {
            return null;
        }
        ListNode rest = removeAll(head.next, value);
        if (head.value == value) {
            return rest;
        }
        head.next = rest;
        return head;
    }

    static class ListNode {
        int value;
        ListNode next;

        ListNode(int value, ListNode next) {
            this.value = value;
            this.next = next;
        }
    }
}
