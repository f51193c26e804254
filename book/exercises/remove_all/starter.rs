pub fn remove_all(head: List, value: usize) -> List {
    let Some(mut head) = head else {
        return None;
    };
    todo!()
}

pub struct ListNode {
    value: usize,
    next: List,
}

pub type List = Option<Box<ListNode>>;
