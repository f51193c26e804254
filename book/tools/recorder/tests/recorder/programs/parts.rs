type Link<T> = Option<Box<Node<T>>>;
struct Node<T: Copy> { key: T, left: Link<T> }
struct Tally { total: i32, cells: Vec<i32> }
impl Tally { fn add(&mut self) { self.total += 5; mark(&mut self.cells); } }
fn mark(part: &mut [i32]) { part[0] = 7; part[1] = 8; }
fn halve(part: &mut [i32]) { mark(&mut part[2..]) }
fn grow(part: &mut Vec<i32>) { part.push(9); }
fn hang(part: &mut Link<i32>) {
    match part {
        Some(node) => hang(&mut node.left),
        None => *part = Some(Box::new(Node { key: 7, left: None })),
    }
}
fn main() {
    let mut list = vec![1, 2, 3, 4];
    halve(&mut list);
    let mut grid = vec![vec![1, 2], vec![3, 4]];
    mark(&mut grid[1]);
    grow(&mut grid[0]);
    let mut tree = Some(Box::new(Node { key: 1, left: None }));
    hang(&mut tree);
    let mut tally = Tally { total: 0, cells: vec![1, 2] };
    tally.add();
}
