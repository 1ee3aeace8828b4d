// Calls a solution for each row on descriptor 3, and answers on descriptor 4.
"use strict";

const fs = require("fs");
const vm = require("vm");

const SOURCE = "solution.js";
const [owner, name, order] = process.argv.slice(2);

/** @param {string} line */
function answer(line) {
    fs.writeSync(4, line.replaceAll("\n", " ").slice(0, 400) + "\n");
}

/**
 * @param {unknown} error
 * @returns {string}
 */
function describe(error) {
    const place = error instanceof Error && /solution\.js:(\d+)/.exec(error.stack ?? "");
    return place ? `${error} (line ${place[1]})` : String(error);
}

/**
 * A module that is not installed is taken for test code's, and does nothing.
 * @param {string} module
 * @returns {unknown}
 */
function requireOrIgnore(module) {
    try {
        return require(module);
    } catch {
        /** @type {() => unknown} */
        const nothing = new Proxy(() => nothing, { get: () => nothing });
        return nothing;
    }
}

/**
 * The lookup is handed out before the file runs, so that test code in it can fail harmlessly.
 * @returns {any} the class, or else the function
 */
function load() {
    const text = fs.readFileSync(SOURCE, "utf8");
    const start = "(function (stonegameKeep, require, module, exports) { ";
    const wrapped = `${start}stonegameKeep(() => ${owner || name}); ${text}\n})`;
    const run = vm.runInThisContext(wrapped, SOURCE);

    /** @type {() => unknown} */
    let lookup = () => undefined;
    try {
        run((/** @type {() => unknown} */ kept) => (lookup = kept), requireOrIgnore, {}, {});
    } catch (error) {
        if (typeof lookup() !== "function") throw error;
    }
    return lookup();
}

/** @returns {Generator<number[]>} */
function* rows() {
    const buffer = Buffer.alloc(1 << 16);
    let line = "";
    for (let size; (size = fs.readSync(3, buffer)) > 0; ) {
        line += buffer.toString("latin1", 0, size);
        if (!line.endsWith("\n")) continue;
        yield line.trim().split(" ").slice(1).map(Number);
        line = "";
    }
}

/** @param {any} solution */
function serve(solution) {
    answer("= ready");
    for (const row of rows()) {
        const given = [...order].map((letter) => (letter === "r" ? row : row.length));
        try {
            const holder = owner && (name in solution ? solution : new solution());
            answer(`= ${holder ? holder[name](...given) : solution(...given)}`);
        } catch (error) {
            answer(`! ${describe(error)}`);
        }
    }
}

console.log = console.table = console.debug = console.info = () => {};
try {
    serve(load());
} catch (error) {
    answer(`! ${describe(error)}`);
}
