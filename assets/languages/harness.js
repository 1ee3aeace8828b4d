// Calls a solution for each row on descriptor 3, and answers on descriptor 4.
"use strict";

const fs = require("fs");
const { createRequire } = require("module");
const vm = require("vm");

const SOURCE = "solution.js";
const [owner, name, order] = process.argv.slice(2);
let hasLoaded = false;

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
    const [words] = String(error).split("\n");
    return place ? `${words} (line ${place[1]})` : words;
}

/** The little that solutions use of lodash, which LeetCode provides. */
const someOfLodash = {
    /** @param {number[]} numbers */
    sum: (numbers) => numbers.reduce((sum, number) => sum + number, 0),
    /** @param {number[]} numbers */
    max: (numbers) => Math.max(...numbers),
    /** @param {number[]} numbers */
    min: (numbers) => Math.min(...numbers),
    /**
     * @param {number} count
     * @param {(index: number) => unknown} make
     */
    times: (count, make = (index) => index) => Array.from({ length: count }, (_, k) => make(k)),
    /** @param {number[]} bounds */
    range(...bounds) {
        const [from, to, step = to < from ? -1 : 1] = bounds.length > 1 ? bounds : [0, ...bounds];
        return Array.from({ length: Math.ceil((to - from) / step) }, (_, k) => from + k * step);
    },
    /**
     * @param {(...given: unknown[]) => unknown} work
     * @param {(...given: unknown[]) => unknown} keyOf
     */
    memoize(work, keyOf = (first) => first) {
        const known = new Map();
        return (/** @type {unknown[]} */ ...given) => {
            const key = keyOf(...given);
            if (!known.has(key)) known.set(key, work(...given));
            return known.get(key);
        };
    },
};

const lodash = new Proxy(someOfLodash, {
    get(known, member) {
        if (member in known || typeof member === "symbol") return Reflect.get(known, member);
        return () => {
            throw new Error(`Cannot find module 'lodash', for its ${member}`);
        };
    },
});

/**
 * A module that is not installed is taken for test code's: it does nothing while the file loads.
 * @param {string} module
 * @returns {unknown}
 */
function requireOrIgnore(module) {
    try {
        return createRequire(`${process.env.STONEGAME_FOLDER}/`)(module);
    } catch (error) {
        if (module === "lodash") return lodash;
        /** @type {() => unknown} */
        const use = () => {
            if (hasLoaded) throw error;
            return nothing;
        };
        const nothing = new Proxy(use, { get: use });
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
    hasLoaded = true;
    answer("= ready");
    for (const row of rows()) {
        const values = [row, row.length, 0, row.length - 1];
        const given = [...order].map((letter) => values["rn0l".indexOf(letter)]);
        try {
            const holder = owner && (name in solution ? solution : new solution());
            answer(`= ${holder ? holder[name](...given) : solution(...given)}`);
        } catch (error) {
            answer(`! ${describe(error)}`);
        }
    }
}

Object.assign(globalThis, { _: lodash });
if (!process.env.STONEGAME_PRINTS)
    console.log = console.table = console.debug = console.info = () => {};
try {
    serve(load());
} catch (error) {
    answer(`! ${describe(error)}`);
}
