use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::io::{self, BufWriter, Write};

static mut TOTAL: u32 = 0;

struct Node {
    value: i32,
    left: Option<Box<Node>>,
}

/// No `Debug` can be derived for it.
struct Rule {
    test: Box<dyn Fn(u32) -> bool>,
}

struct Counter {
    marks: HashSet<u32>,
}

impl Counter {
    fn mark(&mut self, n: u32) {
        if n > 0 {
            self.marks.insert(n);
            self.mark(n - 1)
        }
    }
}

fn fill(cells: &mut [u8], at: usize) {
    if at == cells.len() {
        return;
    }
    for digit in 1..=2 {
        cells[at] = digit;
        unsafe { TOTAL += 1 };
        fill(cells, at + 1);
    }
}

fn height(node: &Option<Box<Node>>) -> usize {
    match node {
        Some(node) if node.value > 0 => 1 + height(&node.left),
        _ => 0,
    }
}

mod sums {
    pub fn outer() -> u32 {
        fn inner(n: u32, found: &mut u32) -> u32 {
            *found += 1;
            (0..n).map(|part| inner(part, found)).sum::<u32>() + 1
        }
        let mut found = 0;
        inner(3, &mut found)
    }
}

const fn double(n: u32) -> u32 {
    n * 2
}

fn first<'a, T: PartialEq>(items: &'a mut Vec<T>, wanted: T) -> Option<&'a mut T> {
    let at = items.iter().position(|item| *item == wanted)?;
    items.get_mut(at)
}

fn evens(n: u32) -> impl Iterator<Item = u32> {
    (0..n).map(double)
}

fn show<T>(text: &str, letter: char, map: HashMap<&str, (f64, bool)>, long: Vec<u32>, any: T) {}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let mut cells = vec![0; line.trim().parse().unwrap()];
    fill(&mut cells, 0);
    Counter { marks: HashSet::new() }.mark(2);
    let leaf = Some(Box::new(Node { value: 2, left: None }));
    let tree = Some(Box::new(Node { value: 1, left: leaf }));

    struct Recursive<'a> {
        factorial: &'a dyn Fn(&Recursive, u32) -> u32,
    }
    let it = Recursive { factorial: &|it, n| if n == 0 { 1 } else { n * (it.factorial)(it, n - 1) } };

    // Only the borrow checker knows that `cells` cannot be read while `slot` lives.
    let slot = first(&mut cells, 2).unwrap();
    *slot = 7;
    let mut moved = vec![1];
    moved.push(2);
    let log = RefCell::new(moved);
    let note = |n| log.borrow_mut().push(n);
    note(3);
    let late;
    let rule = Rule { test: Box::new(|n| n > 1) };
    if (rule.test)(2) { late = 1 } else { late = 2 }
    let mut stack = vec![1, 2];
    'all: while let Some(top) = stack.pop() {
        for cell in cells.iter_mut() {
            *cell += top;
            if top == 1 {
                continue 'all;
            }
        }
    }
    let Some(last) = evens(3).last() else { return Ok(()) };
    let mut rounds = 0;
    while rounds < 2 {
        rounds += 1
    }
    let rounds = loop {
        break rounds + late;
    };
    show("皇后\t\"", 'Q', HashMap::from([("b", (2.5, true)), ("a", (0.0, false))]), (0..500).collect(), 1);
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{} {} {} {cells:?} {last} {rounds} 皇后", height(&tree), sums::outer(), (it.factorial)(&it, 4))
}
