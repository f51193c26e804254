class SwapPairs {
    static ListNode swapPairs(ListNode head) {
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
