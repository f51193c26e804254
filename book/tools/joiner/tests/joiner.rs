//! That the joined scripts run is shown by the site's tests in a browser.

fn join(files: &[(&str, &str)]) -> Result<String, String> {
    let read = |path: &str| match files.iter().find(|(name, _)| *name == path) {
        Some((_, text)) => Ok(text.to_string()),
        None => Err(format!("cannot read {path}")),
    };
    queens_joiner::join(files[0].0, read).map_err(|error| error.to_string())
}

#[test]
fn each_module_runs_once_in_its_own_scope_after_those_that_it_imports() {
    let script = join(&[
        (
            "a/start.js",
            "import './effect.js';\nimport {\n  one as uno,\n  Two,\n} from '../b.js';\nexport const three = uno + 2;",
        ),
        (
            "a/effect.js",
            "\u{feff}import { one } from './../b.js';\r\nimported(one);\r\n",
        ),
        ("b.js", "export function one() {}\nexport class Two {}\n"),
        ("unused.js", "never();"),
    ]);
    let wanted = "(() => {
'use strict';

// b.js
const $0 = (() => {
function one() {}
class Two {}
return { one, Two };
})();

// a/effect.js
const $1 = (() => {
const one = $0.one;
imported(one);
return {  };
})();

// a/start.js
const $2 = (() => {
const uno = $0.one;
const Two = $0.Two;
const three = uno + 2;
return { three };
})();

return $2;
})()";
    assert_eq!(script.unwrap(), wanted);
}

#[test]
fn comments_that_start_a_line_are_left_out() {
    let text = "// a\n/**\n * import b\n */\nf(\n  /** @type {C} */ (c), // d\n\n  2\n  * 3);";
    let script = join(&[("a.js", text)]).unwrap();
    assert!(script.contains("{\nf(\n(c), // d\n2\n* 3);\n"), "{script}");
    assert!(join(&[("a.js", "/* a")]).is_err());
}

#[test]
fn what_it_does_not_understand_is_refused_with_its_line() {
    for (statement, cause) in [
        ("import b from './b.js';", "an import must"),
        ("import * as b from './b.js';", "an import must"),
        ("import { b } from 'package';", "an import must"),
        ("import { b } from '../b.js';", "an import must"),
        ("import { b } from \"./b.js\";", "an import must"),
        ("import { b } from './b.js'", "an import must"),
        ("import { b } from './b.js'; run('x');", "an import must"),
        ("import { b /* c */ } from './b.js';", "an import must"),
        ("  import { b } from './b.js';", "an import must"),
        ("import('./b.js');", "an import must"),
        ("export let a = 1;", "`export` must"),
        ("export default 1;", "`export` must"),
        ("export { b } from './b.js';", "`export` must"),
        ("export const { a } = b;", "`export` must"),
        ("  export const a = 1;", "`export` must"),
        ("import { c } from './b.js';", "b.js does not export `c`"),
        ("import { b } from './c.js';", "cannot read c.js"),
    ] {
        let text = format!("// A comment.\n{statement}\n");
        let other = "export const b = 1;\nconst c = 2;";
        let error = join(&[("a.js", &text), ("b.js", other)]).expect_err(statement);
        assert!(error.starts_with(&format!("a.js:2: {cause}")), "{error}");
    }
}

#[test]
fn a_cycle_is_refused_and_spelt_out() {
    let error = join(&[
        ("a.js", "import './b.js';"),
        ("b.js", "import './c.js';"),
        ("c.js", "import './b.js';"),
    ]);
    let wanted = "c.js:1: a cycle of imports: b.js → c.js → b.js";
    assert_eq!(error.unwrap_err(), wanted);
}
