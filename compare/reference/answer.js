// Answers the differential command. Each line in is an array of trials, and each
// line out an array of answers. This mirrors differential/trial.go.
"use strict";
const readline = require("node:readline");
const tr46 = require("tr46");
const { URL, URLSearchParams } = require("whatwg-url");
const { corrected } = require("./known.js");
const { parts, parse, assign } = require("./observe.js");

const specialSchemes = ["http", "https", "ws", "wss", "ftp", "file"];

function hostKind({ scheme, host }) {
  if (host === null || host === "") {
    return host === null ? "none" : "empty";
  }
  if (typeof host !== "string") {
    return Array.isArray(host) ? "IPv6" : "IPv4";
  }
  return specialSchemes.includes(scheme) ? "domain" : "opaque";
}

// https://url.spec.whatwg.org/#concept-domain-to-unicode
function domainToUnicode(domain) {
  const result = tr46.toUnicode(domain, { checkBidi: true, checkJoiners: true });
  return result.error ? domain : result.domain;
}

function paramFacts(params) {
  return [`params ${params}`, `size ${params.size}`, ...Array.from(params, ([name, value]) => `pair ${name} = ${value}`)];
}

function urlFacts(url) {
  return [...parts.map(part => `${part} ${url[part]}`), ...paramFacts(url.searchParams)];
}

function editParams(params, { op, name = "", value = "" }) {
  const args = { append: [name, value], set: [name, value], delete: [name], deleteValue: [name, value], sort: [] }[op];
  params[op === "deleteValue" ? "delete" : op](...args);
}

function lookupFacts(params, { name = "", value = "" }) {
  return [`has ${params.has(name)} ${params.has(name, value)}`, `get ${params.get(name) ?? ""}`, `getAll ${params.getAll(name).join("|")}`];
}

function runParams({ input, edits = [] }) {
  const params = new URLSearchParams(input);
  const facts = paramFacts(params);
  for (const edit of edits) {
    facts.push(...lookupFacts(params, edit));
    editParams(params, edit);
    facts.push(...paramFacts(params));
  }
  return facts;
}

function runURL({ input, base, edits = [] }) {
  const parsed = parse(input, base);
  if (parsed === undefined) {
    return ["the base fails"];
  }
  const facts = [`parses ${parsed.url !== null}`, `errors ${parsed.validationErrors.join(" ")}`];
  if (parsed.url === null) {
    return facts;
  }
  const url = new URL(input, base);
  const kind = hostKind(parsed.url);
  facts.push(`kind ${kind}`, `unicode ${kind === "domain" ? domainToUnicode(url.hostname) : url.hostname}`, ...urlFacts(url));
  for (const edit of edits) {
    facts.push(...lookupFacts(url.searchParams, edit));
    if (parts.includes(edit.op)) {
      assign(url, edit.op, edit.value ?? "");
    } else {
      editParams(url.searchParams, edit);
    }
    facts.push(...urlFacts(url));
  }
  return facts;
}

readline.createInterface({ input: process.stdin }).on("line", line => {
  const answers = JSON.parse(line).map(trial => corrected(() => (trial.params ? runParams : runURL)(trial)));
  console.log(JSON.stringify(answers));
});
