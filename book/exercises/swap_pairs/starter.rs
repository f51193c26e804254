pub fn swap_pairs(head: List) -> List {
    todo!()
}

pub struct ListNode {
    value: usize,
    next: List,
}

pub type List = Option<Box<ListNode>>;
