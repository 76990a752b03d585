// The known differences from the reference: two kinds of host that tr46 6.0.0
// wrongly accepts, and one quirk of the search setter. None excuses a trial. The
// reference is corrected in just that respect, and we must then agree with it.
"use strict";
const assert = require("node:assert/strict");
const { isDeepStrictEqual } = require("node:util");
const punycode = require("punycode/");
const tr46 = require("tr46");

const { decode } = punycode;
const { toASCII, toUnicode } = tr46;
const nonJoiner = "\u200c";

let met; // the difference that the current run has met
let correcting = false;

function corrects(difference) {
  met = difference;
  return correcting;
}

// JavaScript strings merge two decoded surrogates into one code point, which
// then encodes differently.
punycode.decode = input => {
  const label = decode(input);
  if (/[^\0-\uffff]/u.test(label) && punycode.encode(label) !== input && corrects("tr46 accepts a surrogate pair in Punycode")) {
    throw new RangeError("surrogates");
  }
  return label;
};

// A non-joiner's context ends at its neighbouring non-joiners, so each later
// one must pass without them. The "a" lets the context start with a mark.
function hasStrayNonJoiner(label) {
  const runs = label.split(nonJoiner);
  return runs.slice(2).some((run, i) => toUnicode(`a${runs[i + 1]}${nonJoiner}${run}`, { checkJoiners: true }).error);
}

function refusesNonJoiner(domain) {
  return /[^\0-\x7f]|xn--/iu.test(domain) &&
    toUnicode(domain).domain.split(".").some(hasStrayNonJoiner) &&
    corrects("tr46 accepts a stray second non-joiner");
}

tr46.toASCII = (domain, options) => {
  const result = toASCII(domain, options);
  return result !== null && refusesNonJoiner(domain) ? null : result;
};

tr46.toUnicode = (domain, options) => {
  const result = toUnicode(domain, options);
  return { ...result, error: result.error || refusesNonJoiner(domain) };
};

// The search setter drops tabs and newlines from the query, but keeps them in
// searchParams. Our list is a view of the query, and cannot hold more than it.
function setSearch(url, value) {
  url.search = value;
  if (/[\t\n\r]/u.test(value) && corrects("searchParams keeps a tab or newline that the search setter dropped")) {
    const { href } = url;
    url.search = url.search || "?";
    assert.equal(url.href, href);
  }
}

// corrected returns what run gives with the corrections, and the name of the
// difference if they change anything.
function corrected(run) {
  [met, correcting] = [undefined, false];
  const original = run();
  if (met === undefined) {
    return { facts: original };
  }
  correcting = true;
  const facts = run();
  return { facts, known: isDeepStrictEqual(facts, original) ? undefined : met };
}

module.exports = { corrected, setSearch };
