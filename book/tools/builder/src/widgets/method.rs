//! The solvers that the stepper can show.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Plain,
    Flags,
    Bitmask,
}

impl Method {
    pub const ALL: [Method; 3] = [Method::Plain, Method::Flags, Method::Bitmask];

    /// The name of its module.
    pub fn id(self) -> &'static str {
        match self {
            Method::Plain => "plain",
            Method::Flags => "flags",
            Method::Bitmask => "bitmask",
        }
    }

    pub fn function(self) -> &'static str {
        match self {
            Method::Plain => "place",
            Method::Flags | Method::Bitmask => "count_from",
        }
    }

    /// The chapter whose examples have it in the other languages.
    pub fn chapter(self) -> &'static str {
        match self {
            Method::Plain => "backtracking",
            Method::Flags | Method::Bitmask => self.id(),
        }
    }
}
