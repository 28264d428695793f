// A CommonJS file or an ES module as the text of one function, with every line where it was.

import { parse } from "acorn";

/** @import { ImportDeclaration, Program } from "acorn" */
/** @import { Project } from "../protocol.js" */
/** @typedef {{ text: string, rejected?: { complaint: string, line: number } }} Script */

/** A project is run many times in a row. @type {{ of: string, script: Script } | undefined} */
let latest;

/** @param {Project} project */
export function asScript(project) {
  if (latest?.of !== project.source + project.text) latest = { of: project.source + project.text, script: rewritten(project) };
  return latest.script;
}

/**
 * @param {Project} project
 * @returns {Script}
 */
function rewritten({ source, text }) {
  const isModule = source.endsWith(".mjs");
  let program;
  try {
    program = parse(text, { ecmaVersion: "latest", sourceType: isModule ? "module" : "script", allowReturnOutsideFunction: !isModule });
  } catch (error) {
    const { message, loc } = /** @type {SyntaxError & { loc?: { line: number } }} */ (error);
    if (!loc) throw error;
    const lines = text.trimEnd().split("\n");
    const line = Math.min(loc.line, lines.length);
    return { text: "", rejected: { line, complaint: `${source}:${line}\n${lines[line - 1]}\n\nSyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}` } };
  }
  const body = (isModule ? withoutModuleSyntax(text, program) : text).replace(/^#!/, "//");
  // The inner function lets the code declare any of these names itself.
  const start = isModule ? '(coinrowImport) => (async () => { "use strict";' : "(coinrowImport, require, module, exports) => (function () {";
  return { text: `${start}${body}\n}).call(${isModule ? "" : "exports"})\n//# sourceURL=${source}` };
}

/**
 * @param {string} text
 * @param {Program} program
 */
function withoutModuleSyntax(text, { body }) {
  let [imports, rest, copied] = ["", "", 0];
  /** @type {(start: number, end: number, put?: string) => void} */
  const replace = (start, end, put = "") => {
    rest += text.slice(copied, start) + put + text.slice(start, end).replace(/[^\n]/g, "");
    copied = end;
  };
  for (const statement of body) {
    if (statement.type === "ImportDeclaration") imports += bindingsOf(statement);
    if (!statement.type.startsWith("Import") && !statement.type.startsWith("Export")) continue;
    const declared = "declaration" in statement ? statement.declaration : undefined;
    if (declared) replace(statement.start, declared.start, "id" in declared && declared.id || declared.type === "VariableDeclaration" ? ";" : ";0,");
    else replace(statement.start, statement.end, ";");
  }
  return imports + (rest + text.slice(copied)).replace(/^#!/, "//").replace(/\bimport\.meta\b/g, '({ url: "file:///solution.mjs" })');
}

/** @param {ImportDeclaration} statement */
function bindingsOf({ specifiers, source }) {
  const loaded = `coinrowImport(${source.raw})`;
  const bind = (/** @type {typeof specifiers[number]} */ specifier) => {
    const name = specifier.type === "ImportSpecifier" && "name" in specifier.imported ? specifier.imported.name : "default";
    return `const ${specifier.local.name} = ${loaded}${name === "default" ? "" : `.${name}`};`;
  };
  return `${loaded};${specifiers.map(bind).join("")}`;
}
