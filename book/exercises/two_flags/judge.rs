use crate::judge::Judge;
use crate::shared::solvers::counter;
use queens_boards::diagnosis::Scope;

pub fn judge() -> Judge {
    counter(Scope::Flags)
}
