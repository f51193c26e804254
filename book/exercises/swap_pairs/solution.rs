pub fn swap_pairs(head: List) -> List {
    let Some(mut first) = head else {
        return None;
    };
    let Some(mut second) = first.next else {
        return Some(first);
    };
    first.next = swap_pairs(second.next);
    second.next = Some(first);
    Some(second)
}

pub struct ListNode {
    value: usize,
    next: List,
}

pub type List = Option<Box<ListNode>>;
