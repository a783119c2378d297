// Each LICENSES.txt holds the texts that its own target's crates ask for.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { site } from "./lib/browser.js";
import { root } from "./lib/player.js";

const licencesFor = (...targets) => execFileSync(join(root, "src/build/licences/print.sh"), targets, { encoding: "utf8" });
const textsIn = (licences) => licences.split(/^== Text \d+ ==$/m).slice(1);

/** A crate's entry in the list, with the texts that it points to. */
function termsOf(crate, licences) {
  const entry = licences.split("\n\n").find((paragraph) => paragraph.startsWith(`${crate} `));
  assert.ok(entry, `${crate} is not listed`);
  const texts = [...entry.matchAll(/: text (\d+)$/gm)].map(([, number]) => textsIn(licences)[Number(number) - 1]);
  return [entry, ...texts].join("\n");
}

test("the site has the whole texts of its crates' licences, each once, and no desktop's crates", () => {
  const licences = readFileSync(join(site, "LICENSES.txt"), "utf8");
  assert.match(termsOf("encoding_rs", licences), /Apache License[^]*END OF TERMS AND CONDITIONS/);
  assert.match(termsOf("encoding_rs", licences), /Copyright © WHATWG[^]*Redistributions in binary form/);
  assert.match(termsOf("miniquad", licences), /2019-2020 Fedor Logachev[^]*Permission is hereby granted/);
  assert.match(termsOf("Rust's standard", licences), /UNICODE LICENSE V3/);
  assert.match(termsOf("The font,", licences), /SIL OPEN FONT LICENSE/);
  assert.doesNotMatch(licences, /^(winapi|windows|objc|quad-alsa|arboard)/m);
  const texts = textsIn(licences).map((text) => text.replace(/\s/g, ""));
  assert.equal(new Set(texts).size, texts.length);
});

test("a crate with no licence file gets its authors and the standard text", () => {
  assert.match(termsOf("quad-rand", licencesFor("wasm32-unknown-unknown")), /Copyright not-fl3[^]*Permission is hereby granted/);
});

test("each desktop lists its own crates and not the others'", () => {
  const desktops = {
    "quad-alsa-sys": ["x86_64-unknown-linux-gnu"],
    winapi: ["x86_64-pc-windows-gnu"],
    "objc-rs": ["aarch64-apple-darwin", "x86_64-apple-darwin"],
  };
  for (const [crate, targets] of Object.entries(desktops)) {
    const licences = licencesFor(...targets);
    const listed = Object.keys(desktops).filter((name) => licences.includes(`\n${name} v`));
    assert.deepEqual(listed, [crate]);
  }
});
