pub fn most_gold(mine: &mut [Vec<u32>]) -> u32 {
    let mut most = 0;
    for row in 0..mine.len() {
        for col in 0..mine[0].len() {
            most = most.max(dig(mine, row, col));
        }
    }
    most
}

fn dig(mine: &mut [Vec<u32>], row: usize, col: usize) -> u32 {
    let gold = mine[row][col];
    if gold == 0 {
        return 0;
    }
    mine[row][col] = 0;
    let mut most = 0;
    for near in neighbours(mine, row, col) {
        most = most.max(dig(mine, near[0], near[1]));
    }
    mine[row][col] = gold;
    gold + most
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
