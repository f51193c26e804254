impl Solution {
    pub fn reverse_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        Self::onto(head, None)
    }

    fn onto(head: Option<Box<ListNode>>, done: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let Some(mut node) = head else {
            return done;
        };
        let rest = node.next.take();
        node.next = done;
        Self::onto(rest, Some(node))
    }
}
