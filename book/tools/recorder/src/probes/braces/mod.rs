//! The statements of Java and C++. Before each comes a probe that names every
//! local in scope, and says what the statement may change. From that the
//! prelude knows which of them are worth a look at the next probe.

mod effects;
mod loops;

use super::plan::{self, Binding, Plan};
use super::tree::{self, children};
use effects::Effect;
use tree_sitter::Node;

/// What differs between the two.
pub struct Dialect {
    /// What goes before the name of one of the prelude's functions.
    pub prelude: &'static str,
    /// Joins a probe to a loop's condition.
    pub then: &'static str,
    /// Whether the prelude can look at the arguments by itself, as it does at shared variables.
    pub holds_arguments: bool,
    /// Whether the prelude must be told each line, since a crash does not say where it was.
    pub notes_lines: bool,
    /// Binds what a declaration, a parameter or a loop's head declares.
    pub declare: fn(&mut Walk, Node),
    /// The kinds of node that hold code of their own, and how to walk one.
    pub nested: (&'static [&'static str], fn(&mut Walk, Node)),
    /// What goes round a returned value in place of `return` and `;`.
    pub returning: fn(&Walk, Node) -> (String, String),
    pub see: fn(&Binding) -> String,
}

pub struct Walk<'a> {
    pub plan: Plan<'a>,
    pub dialect: &'static Dialect,
    /// The names of the program's own functions.
    pub own: Vec<&'a str>,
    pub inside: Inside<'a>,
    pub checks_bounds: bool,
    pub is_c: bool,
    /// By class, the fields that a method defined elsewhere can see, and which methods are static.
    pub classes: Vec<(&'a str, Vec<&'a str>, Vec<&'a str>)>,
    /// The loops over items round here: each one's node, and what it assigns.
    pub rounds: Vec<(usize, Effect)>,
}

/// Where the walk is.
#[derive(Clone, Copy, Default)]
pub struct Inside<'a> {
    pub has_lines: bool,
    /// The declared type of what is returned, or `""`. Nothing in a lambda that has no frame.
    pub result: Option<&'a str>,
    /// The text of the function's body.
    pub body: &'a str,
    /// Of the statement that holds this lambda, and is still running.
    carried: Effect,
}

impl<'a> Inside<'a> {
    pub fn function(has_lines: bool, result: &'a str, body: &'a str) -> Inside<'a> {
        Inside {
            has_lines,
            result: Some(result),
            body,
            carried: 0,
        }
    }
}

const BLOCKS: [&str; 3] = ["block", "compound_statement", "constructor_body"];

impl Walk<'_> {
    pub fn statement(&mut self, node: Node) -> Option<()> {
        self.labelled(node, node.start_byte())
    }

    /// Java's labels stay next to their loops, so the probe may go earlier, at `start`.
    fn labelled(&mut self, node: Node, start: usize) -> Option<()> {
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            kind if BLOCKS.contains(&kind) => {
                let saved = self.plan.scoped();
                self.statements(children(node));
                self.plan.restore(saved);
            }
            "if_statement" => {
                let saved = self.plan.scoped();
                self.head(start, node, &[field("condition")?]);
                self.body(field("consequence")?, "");
                let other = field("alternative").map(|it| match it.kind() {
                    "else_clause" => children(it).pop().unwrap_or(it),
                    _ => it,
                });
                other.inspect(|&other| self.body(other, ""));
                self.plan.restore(saved);
            }
            "while_statement" | "do_statement" => self.conditional_loop(node)?,
            "for_statement" => self.counting_loop(node, start)?,
            "enhanced_for_statement" | "for_range_loop" => self.each_loop(node, start)?,
            "switch_statement" | "switch_expression" => {
                self.head(start, node, &[field("condition")?]);
                let saved = self.plan.scoped();
                children(field("body")?)
                    .into_iter()
                    .for_each(|case| self.case(case));
                self.plan.restore(saved);
            }
            "labeled_statement" => {
                let inner = children(node).pop()?;
                let start = if self.dialect.holds_arguments {
                    inner.start_byte()
                } else {
                    start
                };
                self.labelled(inner, start);
            }
            "try_statement"
            | "try_with_resources_statement"
            | "synchronized_statement"
            | "catch_clause"
            | "finally_clause" => {
                let is_code =
                    |it: &Node| BLOCKS.contains(&it.kind()) || it.kind().ends_with("_clause");
                self.statements(children(node).into_iter().filter(is_code).collect());
            }
            // Which branch is compiled is not known, so what they declare is left out.
            "preproc_if" | "preproc_ifdef" | "preproc_else" | "preproc_elif" => {
                let mut inner = children(node);
                inner.retain(|it| ![field("condition"), field("name")].contains(&Some(*it)));
                let saved = self.plan.scoped();
                self.statements(inner);
                self.plan.restore(saved);
            }
            "return_statement" => {
                self.head(start, node, &[]);
                self.returning(node);
            }
            "continue_statement" => {
                self.head(start, node, &[]);
                self.next_round(node, start);
            }
            "expression_statement" if node.named_child_count() == 0 => {}
            "declaration" | "local_variable_declaration" => self.head(start, node, &[node]),
            "case_statement" => self.case(node),
            kind if kind.ends_with("_statement") => self.head(start, node, &[node]),
            "explicit_constructor_invocation" => {}
            _ => self.nested(node),
        }
        Some(())
    }

    pub fn statements(&mut self, statements: Vec<Node>) {
        statements.into_iter().for_each(|it| _ = self.statement(it));
    }

    /// Probes before a statement, and walks the `parts` that run first.
    fn head(&mut self, start: usize, statement: Node, parts: &[Node]) {
        // The probe goes first and sees the scope as it was, but its effect is known last.
        let opening = self.opening(statement);
        let edit = self.plan.reserve(start);
        let mut effect = 0;
        for &part in parts {
            self.nested(part);
            effect |= self.declare_all(part);
            effect |= self.effect(part);
        }
        if statement.kind() == "return_statement" {
            effect = self.effect(statement);
        }
        self.plan.fill(edit, self.closing(opening, effect, "; "));
    }

    fn declare_all(&mut self, part: Node) -> Effect {
        let before = self.plan.bindings.len();
        let inner = match part.kind() {
            "condition_clause" => tree::outermost(part, &["declaration", "lambda_expression"]),
            _ => vec![part],
        };
        for node in inner
            .into_iter()
            .filter(|it| it.kind().ends_with("declaration"))
        {
            (self.dialect.declare)(self, node);
        }
        (before..self.plan.bindings.len()).fold(0, |all, at| all | self.bit(at))
    }

    fn case(&mut self, case: Node) {
        let mut inner = children(case);
        inner.retain(|it| {
            it.kind() != "switch_label" && Some(*it) != case.child_by_field_name("value")
        });
        let saved = self.plan.scoped();
        match case.kind() {
            "switch_rule" => inner.into_iter().for_each(|it| self.body(it, "")),
            "case_statement" | "switch_block_statement_group" => self.statements(inner),
            _ => _ = self.statement(case),
        }
        self.plan.restore(saved);
    }

    /// The body of a branch or a loop, which gets braces of its own.
    fn body(&mut self, body: Node, first: &str) {
        let saved = self.plan.scoped();
        self.plan.insert(body.start_byte(), format!("{{ {first}"));
        self.statement(body);
        self.plan.insert(body.end_byte(), " }");
        self.plan.restore(saved);
    }

    fn returning(&mut self, statement: Node) {
        let Some(&value) = children(statement).first() else {
            return;
        };
        if self.inside.result.is_none() {
            return self.nested(value);
        }
        let (before, after) = (self.dialect.returning)(self, value);
        let (start, end) = (statement.start_byte(), statement.end_byte());
        self.plan.replace(start..start + "return".len(), before);
        self.nested(value);
        self.plan.replace(end - 1..end, after);
    }

    pub fn nested(&mut self, node: Node) {
        let (kinds, walk) = self.dialect.nested;
        for inner in tree::outermost(node, kinds) {
            let outer = self.inside;
            self.inside.carried = effects::ALL;
            walk(self, inner);
            self.inside = outer;
        }
    }

    /// A whole probe, as a statement.
    pub fn stop(&mut self, node: Node, effect: Effect) -> String {
        let opening = self.opening(node);
        self.closing(opening, effect, "; ")
    }

    fn opening(&mut self, node: Node) -> Option<String> {
        let looks = self.inside.has_lines.then(|| self.looks())?;
        let (q, site) = (self.dialect.prelude, self.plan.site(node));
        Some(match self.dialect.notes_lines {
            true => format!("{q}here({}) && {looks} && {q}line({site}", plan::line(node)),
            false => format!("{looks} && {q}line({site}"),
        })
    }

    fn closing(&self, opening: Option<String>, effect: Effect, then: &str) -> String {
        let (q, effect) = (self.dialect.prelude, effect | self.inside.carried);
        opening.map_or(String::new(), |it| {
            format!("{q}pass({it}, {effect}L)){then}")
        })
    }

    /// An expression that looks at whichever of the function's own variables may have changed.
    pub fn looks(&self) -> String {
        let (function, mut first) = self.plan.current;
        if self.dialect.holds_arguments {
            first += self.plan.functions[function].parameters.len();
        }
        let own = self.plan.readable(first..self.plan.bindings.len());
        let sees = own
            .iter()
            .map(|it| format!(" && {}", (self.dialect.see)(it)));
        format!(
            "{}at({function}){}",
            self.dialect.prelude,
            sees.collect::<String>()
        )
    }

    /// An expression that looks at what the function shares with others.
    pub fn shared_looks(&self) -> String {
        let q = self.dialect.prelude;
        let shared = self.plan.readable(0..self.plan.current.1).into_iter();
        let shared = shared.filter(|it| it.rank == 0);
        shared.fold("true".to_owned(), |all, it| {
            format!("{all} && {q}share({}, {})", it.variable, it.code)
        })
    }
}
