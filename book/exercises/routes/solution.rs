pub fn routes(maze: &mut [Vec<u32>], row: usize, col: usize) -> usize {
    if maze[row][col] == 0 {
        return 0;
    }
    if row == maze.len() - 1 && col == maze[0].len() - 1 {
        return 1;
    }
    maze[row][col] = 0;
    let mut total = 0;
    for near in neighbours(maze, row, col) {
        total += routes(maze, near[0], near[1]);
    }
    maze[row][col] = 1;
    total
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
