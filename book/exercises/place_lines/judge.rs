use crate::judge::Judge;
use crate::shared::solvers::solver;
use queens_boards::diagnosis::Scope;

pub fn judge() -> Judge {
    solver(Scope::Search)
}
