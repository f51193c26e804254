pub fn area(grid: &mut [Vec<u32>], row: usize, col: usize) -> usize {
    if grid[row][col] == 0 {
        return 0;
    }
    grid[row][col] = 0;
    let mut size = 1;
    for near in neighbours(grid, row, col) {
        size += area(grid, near[0], near[1]);
    }
    size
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
