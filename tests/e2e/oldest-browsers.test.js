// Holds the page's script and the game's wasm to the oldest browsers, by MDN's compatibility data.
// eslint holds the script's syntax.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { site } from "./lib/browser.js";
import { root, scratch } from "./lib/player.js";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** As the README and the page's own message say. */
const OLDEST = { safari_ios: 15.1, safari: 15.1, chrome: 96, chrome_android: 96, firefox: 91 };
/** Used only after a check, or with a `catch` that has another way, or only a wish. Whatever is beside `?.` counts too. */
const GUARDED = ["Navigator.share", "Navigator.vibrate", "Clipboard.readText", "CanvasRenderingContext2D.imageSmoothingQuality"];
const WORKERS = ["offline.js", "worker.js"];
/** The features since WebAssembly 1.0 that wasm-validate allows unless told not to, with their names at MDN. It refuses all others. */
const WASM_FEATURES = {
  "saturating-float-to-int": "non-trapping-float-to-int-conversions",
  "sign-extension": "sign-extension-operations",
  simd: "fixed-width-SIMD",
  "multi-value": "multi-value",
  "bulk-memory": "bulk-memory-operations",
  "reference-types": "reference-types",
};

function browsersWithout(feature) {
  const has = ([browser, oldest]) =>
    [feature.__compat.support[browser]].flat().some(({ version_added, flags, prefix, alternative_name }) => {
      return parseFloat(String(version_added).replace("≤", "")) <= oldest && !(flags || prefix || alternative_name);
    });
  return Object.entries(OLDEST).filter((pair) => !has(pair)).map(([browser]) => browser);
}

/** MDN's entry for a member of a type that TypeScript names. */
function entryOf(typeName, member) {
  const owner = typeName.replace(/^Readonly|Constructor$/g, "");
  const builtins = mdn.javascript.builtins;
  const entries = mdn.api[owner] ?? builtins[/\dArray$/.test(owner) ? "TypedArray" : owner];
  return entries?.[member] ?? entries?.[`${member}_static`];
}

/** The name and MDN's entry of what a node uses, if that is the browser's. */
function featureAt(node, checker) {
  const isBrowsers = () => checker.getSymbolAtLocation(node)?.declarations?.some((each) => /lib\.[\w.]+\.d\.ts$/.test(each.getSourceFile().fileName));
  if (ts.isPropertyAccessExpression(node) && isBrowsers()) {
    const type = checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(node.expression)));
    const declarers = checker.getSymbolAtLocation(node).declarations.map((each) => each.parent.name?.text);
    const owners = [type.symbol?.name, ...declarers, node.expression.getText(), "Element", "Window"];
    const owner = owners.find((name) => name && entryOf(name, node.name.text));
    return owner && { name: `${owner}.${node.name.text}`, entry: entryOf(owner, node.name.text) };
  }
  if (ts.isIdentifier(node) && node.parent.name !== node && isBrowsers()) {
    const entry = mdn.api[node.text] ?? mdn.api.Window[node.text] ?? mdn.javascript.builtins[node.text];
    return entry && { name: node.text, entry };
  }
  if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) {
    return { name: "lookbehind", entry: mdn.javascript.regular_expressions.lookbehind_assertion };
  }
}

/** What the files use unguarded, though one of the oldest browsers lacks it. */
function tooNewIn(files, library) {
  const options = { allowJs: true, strict: true, types: [], module: ts.ModuleKind.ES2022, lib: ["lib.esnext.d.ts", library] };
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const found = [];
  const visit = (node) => {
    const feature = featureAt(node, checker);
    const isOptional = node.questionDotToken || (node.parent?.questionDotToken && node.parent.expression === node);
    if (feature && !isOptional && !GUARDED.includes(feature.name) && browsersWithout(feature.entry).length > 0) {
      found.push(`${basename(node.getSourceFile().fileName)}: ${feature.name}`);
    }
    ts.forEachChild(node, visit);
  };
  files.filter((file) => file.endsWith(".js")).forEach((file) => visit(program.getSourceFile(file)));
  return found;
}

test("the page's script uses nothing that the oldest browsers lack", () => {
  const folder = join(root, "assets/web");
  const page = readdirSync(folder).filter((name) => /\.[jt]s$/.test(name) && !WORKERS.includes(name));
  const canary = join(scratch(), "canary.js");
  writeFileSync(canary, "AbortSignal.timeout(1); [1].at(0); structuredClone(1); navigator.userActivation?.isActive;");
  const found = tooNewIn([...page.map((name) => join(folder, name)), canary], "lib.dom.d.ts");
  assert.deepEqual(found, ["canary.js: AbortSignal.timeout", "canary.js: Array.at", "canary.js: structuredClone"]);
  assert.deepEqual(tooNewIn(WORKERS.map((name) => join(folder, name)), "lib.webworker.d.ts"), []);
});

test("the wasm uses no feature that the oldest browsers lack", () => {
  const lacking = Object.keys(WASM_FEATURES).filter((name) => browsersWithout(mdn.webassembly[WASM_FEATURES[name]]).length > 0);
  const modules = readdirSync(site, { recursive: true }).filter((name) => name.endsWith(".wasm"));
  assert.equal(modules.length, 2);
  for (const module of modules) execFileSync("wasm-validate", [...lacking.map((name) => `--disable-${name}`), join(site, module)]);
});

test("the page and the README name those browsers", () => {
  const names = `iOS ${OLDEST.safari_ios}, Safari ${OLDEST.safari}, Chrome ${OLDEST.chrome} or Firefox ${OLDEST.firefox}`;
  for (const file of ["assets/web/index.html", "README.md"]) {
    assert.ok(readFileSync(join(root, file), "utf8").replace(/\s+/g, " ").includes(names), file);
  }
});
