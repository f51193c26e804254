class RemoveAll {
    static ListNode removeAll(ListNode head, int value) {
        if (head == null) {
            return null;
        }
        throw new UnsupportedOperationException("not written yet");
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
