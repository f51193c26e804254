pub fn first() -> Vec<(usize, usize)> {
    todo!()
}

pub fn second() -> Vec<(usize, usize)> {
    todo!()
}

pub fn third() -> Vec<(usize, usize)> {
    todo!()
}
