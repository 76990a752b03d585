// What both scripts ask of the reference implementation.
"use strict";
const { URL, parseURL, parseURLWithValidationErrors } = require("whatwg-url");
const { setSearch } = require("./known.js");

const parts = ["href", "origin", "protocol", "username", "password", "host", "hostname", "port", "pathname", "search", "hash"];

// parse returns the URL record, or null, and the names of the validation
// errors. It returns undefined if there is a base and it does not parse.
function parse(input, base) {
  const baseURL = base === undefined ? undefined : parseURL(base);
  return baseURL === null ? undefined : parseURLWithValidationErrors(input, { baseURL });
}

// assign runs a setter. A bad href is ignored as other bad values are, not thrown.
function assign(url, part, value) {
  if (part === "search") {
    setSearch(url, value);
  } else if (part !== "href" || URL.canParse(value)) {
    url[part] = value;
  }
}

module.exports = { parts, parse, assign };
