pub fn most_gold(mine: &mut [Vec<u32>]) -> u32 {
    todo!()
}

fn neighbours(grid: &[Vec<u32>], row: usize, col: usize) -> Vec<[usize; 2]> {
    let mut squares = Vec::new();
    if col + 1 < grid[0].len() {
        squares.push([row, col + 1]);
    }
    if row + 1 < grid.len() {
        squares.push([row + 1, col]);
    }
    if col > 0 {
        squares.push([row, col - 1]);
    }
    if row > 0 {
        squares.push([row - 1, col]);
    }
    squares
}
