mod arguments;
pub(super) mod compact;
mod errors;
mod harness;
mod syntax;

use super::{Examples, Language};
use crate::browser::{InBrowser, KEYS_WITH_BRACES, Runner};
use crate::spelling::Spelling;
use crate::toolchain::{Compiler, Tool, Toolchain};

pub static JAVA: Language = Language {
    id: "java",
    name: "Java",
    extensions: &["java"],
    spelling: Spelling::CAMEL_CASE,
    syntax: &syntax::SYNTAX,
    examples: Examples {
        file: "examples/java/{Name}.java",
        command: "java {file}",
        main: "    public static void main(String[] args) {\n        {statements}\n    }\n}\n",
    },
    browser: InBrowser {
        runner: Runner::Explorer("java"),
        keys: KEYS_WITH_BRACES,
        null: "null",
        // Java skips its assertions unless it is told otherwise.
        assertion: None,
        answer: ["return ", ";"],
        squares: ["new int[][] {", "}"],
        square: ["{", "}"],
    },
    errors: &errors::PATTERNS,
    harness: &harness::HARNESS,
    toolchain: Toolchain {
        compiler: Some(Compiler {
            tool: Tool {
                variable: "JAVAC",
                programs: &["javac"],
                arguments: &[
                    // The compiler is itself a short-lived Java program.
                    "-J-XX:TieredStopAtLevel=1",
                    "-J-XX:+UseSerialGC",
                    "-J-XX:-UsePerfData",
                    // Its errors are recognised by their English text.
                    "-J-Duser.language=en",
                    "-J-Dfile.encoding=UTF-8",
                    "-J-Dstderr.encoding=UTF-8",
                    "-encoding",
                    "UTF-8",
                    "-proc:none",
                    "-g",
                    "-d",
                    ".",
                    "{file}",
                ],
            },
            checked: &[],
            optimised: &[],
            traced: &[],
            local: &["-J-XX:-PrintWarnings"],
            dialects: &[""],
            headers: &[],
        }),
        interpreter: Some(Tool {
            variable: "JAVA",
            programs: &["java"],
            arguments: &[
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                // What the JVM has to say of this computer would pass for the program's output.
                "-XX:-PrintWarnings",
                "-XX:-OmitStackTraceInFastThrow",
                // Left alone, the heap grows with the machine and not with the need.
                "-Xms32m",
                "-Xmx384m",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-Dstderr.encoding=UTF-8",
                "-cp",
                ".",
                "{name}",
            ],
        }),
        environment: &[],
    },
};
