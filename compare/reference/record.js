// Rewrites the expected values in testdata/cases from the reference, corrected
// as in known.js. To add a case, write its comment and inputs, and run this.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const { URL } = require("whatwg-url");
const { corrected } = require("./known.js");
const { parts, parse, assign } = require("./observe.js");

const pick = (url, names) => Object.fromEntries(names.map(name => [name, String(url[name])]));

function recordParse({ comment, input, base = null }) {
  const parsed = parse(input, base ?? undefined);
  const result = parsed?.url ? pick(new URL(input, base ?? undefined), parts) : { failure: true };
  return { comment, input, base, ...result, validationErrors: parsed?.validationErrors };
}

function recordEdit(part, { comment, href, new_value }) {
  const url = new URL(href);
  assign(url, part, new_value);
  return { comment, href, new_value, expected: pick(url, ["href", part, ...(part === "search" ? ["searchParams"] : [])]) };
}

function recordHost({ comment, input }) {
  return { comment, input, output: URL.parse(`https://${input}/x`)?.host ?? null };
}

// list writes one case a line, in ASCII so that nothing is invisible or reordered.
function list(items, record) {
  const lines = items.map(item => JSON.stringify(typeof item === "string" ? item : corrected(() => record(item)).facts));
  return `[\n${lines.join(",\n")}\n]`.replace(/[^\0-~]/g, c => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function rewrite(name, format) {
  const file = path.join(__dirname, "../../testdata/cases", name);
  fs.writeFileSync(file, `${format(JSON.parse(fs.readFileSync(file, "utf8")))}\n`);
}

rewrite("states.json", cases => list(cases, recordParse));
rewrite("hosts.json", cases => list(cases, recordHost));
rewrite("edits.json", groups => {
  const lists = Object.entries(groups).map(([part, cases]) => `"${part}": ${list(cases, c => recordEdit(part, c))}`);
  return `{\n${lists.join(",\n")}\n}`;
});
