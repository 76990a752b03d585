// What both scripts read from the reference implementation.
"use strict";
const { parseURL, parseURLWithValidationErrors } = require("whatwg-url");

const parts = ["href", "origin", "protocol", "username", "password", "host", "hostname", "port", "pathname", "search", "hash"];

// parse returns the URL record, or null, and the names of the validation
// errors. It returns undefined if there is a base and it does not parse.
function parse(input, base) {
  const baseURL = base === undefined ? undefined : parseURL(base);
  return baseURL === null ? undefined : parseURLWithValidationErrors(input, { baseURL });
}

module.exports = { parts, parse };
