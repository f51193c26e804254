// What LeetCode declares for its solutions. A glob gives way to the program's own names.
#[allow(unused_imports)]
mod queens_supplied { pub use ::std::{cell::RefCell, rc::Rc}; }
#[allow(unused_imports)]
use self::queens_supplied::*;

pub struct Solution;

#[derive(PartialEq, Eq, Clone, Debug)]
pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
impl ListNode { pub fn new(val: i32) -> Self { ListNode { val, next: None } } }

#[derive(PartialEq, Eq, Debug)]
pub struct TreeNode { pub val: i32, pub left: Option<Rc<RefCell<TreeNode>>>, pub right: Option<Rc<RefCell<TreeNode>>> }
impl TreeNode { pub fn new(val: i32) -> Self { TreeNode { val, left: None, right: None } } }
