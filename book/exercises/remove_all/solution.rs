pub fn remove_all(head: List, value: usize) -> List {
    let Some(mut head) = head else {
        return None;
    };
    let rest = remove_all(head.next, value);
    if head.value == value {
        return rest;
    }
    head.next = rest;
    Some(head)
}

pub struct ListNode {
    value: usize,
    next: List,
}

pub type List = Option<Box<ListNode>>;
