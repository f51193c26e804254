//! The form in which a language says how its programs are compiled and run.

/// The commands of a local engine, which runs them in the program's folder. In
/// an argument, `{file}`, `{name}`, `{dialect}` and `{exe}` are filled in.
pub struct Toolchain {
    pub compiler: Option<Compiler>,
    /// What runs the program. With none, it is the executable that was compiled.
    pub interpreter: Option<Tool>,
    pub environment: &'static [(&'static str, &'static str)],
}

pub struct Compiler {
    pub tool: Tool,
    /// More arguments for each kind of [`Build`].
    pub checked: &'static [&'static str],
    pub optimised: &'static [&'static str],
    pub traced: &'static [&'static str],
    /// More arguments on the reader's own computer, which an outside service is not given.
    pub local: &'static [&'static str],
    /// Tried in turn until one accepts the file. The errors are those of the first.
    pub dialects: &'static [&'static str],
    /// By name, the headers that we supply. Each goes into the folder `supplied`, if the
    /// program or a `local` argument names it.
    pub headers: &'static [(&'static str, &'static str)],
}

pub struct Tool {
    /// An environment variable that names the program to use.
    pub variable: &'static str,
    /// Otherwise, the first of these that is installed.
    pub programs: &'static [&'static str],
    pub arguments: &'static [&'static str],
}

impl Compiler {
    pub fn arguments(&self, build: Build) -> &'static [&'static str] {
        match build {
            Build::Checked => self.checked,
            Build::Optimised => self.optimised,
            Build::Traced => self.traced,
        }
    }
}

/// Overflow and bounds are checked in all, as far as the language can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Build {
    /// Quick to compile, and no recursion is turned into a loop.
    Checked,
    /// For a program that turns out to be slow.
    Optimised,
    /// For finding the line of a crash in a backtrace.
    Traced,
}
