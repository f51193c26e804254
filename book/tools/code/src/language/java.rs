use super::{Blocks, Compiler, Examples, Language, Spelling, Syntax, Tool, Toolchain};

pub static JAVA: Language = Language {
    id: "java",
    name: "Java",
    extensions: &["java"],
    spelling: Spelling {
        camel_case: true,
        words: &[],
    },
    syntax: Syntax {
        comment: "//",
        long_comment: ("/*", "*/"),
        blocks: Blocks::Braces,
        modifiers: &["public", "private", "static", "final"],
        attributes: &["@"],
    },
    examples: Examples {
        file: "examples/java/{Name}.java",
        command: "java {file}",
        main: "    public static void main(String[] args) {\n        {statements}\n    }\n}\n",
    },
    grammar: || tree_sitter_java::LANGUAGE.into(),
    errors: &crate::errors::JAVA,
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
            dialects: &[""],
        }),
        interpreter: Some(Tool {
            variable: "JAVA",
            programs: &["java"],
            arguments: &[
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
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
