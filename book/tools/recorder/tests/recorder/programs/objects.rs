use std::{cell::RefCell, collections::HashMap, fmt, io::Write, rc::Rc};
type Link = Rc<RefCell<Node>>;
#[derive(Debug, Clone)]
struct Node { val: i32, next: Option<Link> }
struct Noisy(u8);
impl fmt::Debug for Noisy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { print!("called"); f.write_str("noisy") } }
fn reverse(head: Link) -> Link {
    if head.borrow().next.is_none() { return head; }
    let last = reverse(head.borrow().next.clone().unwrap());
    head.borrow().next.as_ref().unwrap().borrow_mut().next = Some(head.clone());
    head.borrow_mut().next = None;
    last }
fn fill(cells: &mut HashMap<usize, u8>, rounds: &[usize]) {
    for &at in rounds {
        if at == 1 { continue; }
        cells.insert(at, 7); }
    print!("filled"); }
fn link(val: i32, next: Option<Link>) -> Link { Rc::new(RefCell::new(Node { val, next })) }
fn chain() -> Link { link(1, Some(link(2, Some(link(3, None))))) }
fn main() {
    let (mut holder, noisy) = (HashMap::new(), Noisy(1));
    fill(&mut holder, &[0, 1, 2]);
    fill(&mut holder, &[]);
    let first = chain();
    let last = reverse(first.clone());
    let twins = [link(4, Some(first.clone())), link(5, Some(first.clone()))];
    writeln!(std::io::stdout().lock(), "{}", twins.len()).unwrap();
    eprint!("{:?}", first.borrow());
}
