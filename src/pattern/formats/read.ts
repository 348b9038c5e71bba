// Tells the formats apart by their content.

import { describe } from "../../core/check.js";
import { findMismatch, type PatternContent } from "../content.js";
import { Lines, parseError } from "../text.js";
import { COORDINATES, LIFE_SIGNATURE, readLife } from "./life.js";
import { MACROCELL_SIGNATURE, readMacrocell } from "./macrocell.js";
import { MCELL_SIGNATURE, readMCell } from "./mcell.js";
import { readPlaintext } from "./plaintext.js";
import { RLE_HEADER_START, readRle } from "./rle.js";

type Reader = (lines: Lines) => PatternContent;

/** How many lines of free text may stand above a signature or a header. */
const MAX_TITLE_LINES = 20;

function readerBySignature(line: string): Reader | undefined {
  if (MACROCELL_SIGNATURE.test(line)) return readMacrocell;
  if (MCELL_SIGNATURE.test(line)) return readMCell;
  if (LIFE_SIGNATURE.test(line)) return (lines) => readLife(lines, true);
  return RLE_HEADER_START.test(line) ? (lines) => readRle(lines, true) : undefined;
}

/** For a file with no signature, by its first line that is no `#` comment. */
function readerByData(line: string, text: string, hasBlocks: boolean): Reader | undefined {
  if (line[0] === "!") return readPlaintext;
  if (COORDINATES.test(line)) return (lines) => readLife(lines, false);
  if (/^[.*Oo]+$/.test(line) && !/^[^#!\r\n]*\$/m.test(text))
    return hasBlocks ? (lines) => readLife(lines, false) : readPlaintext;
  const isRuns = /^[\d\sbo.$ABO]+(?:!|$)/.test(line) && /[$!]/.test(text) && /[bo.$A]/i.test(text);
  if (isRuns || /^[\dbo]*[bo]$/.test(line)) return (lines) => readRle(lines, false);
  return /^[.*O]{2}/.test(line) ? readPlaintext : undefined;
}

function chooseReader(lines: Lines): Reader {
  let first: { line: string; number: number } | undefined;
  let hasBlocks = false;
  for (
    let line = lines.next(), titles = 0;
    line !== undefined && titles <= MAX_TITLE_LINES;
    line = lines.next()
  ) {
    const reader = readerBySignature(line);
    if (reader) return reader;
    hasBlocks ||= /^#P(?:\s|$)/.test(line);
    if (line === "" || line[0] === "#") continue;
    if (!first && line[0] === "<") throw lines.error("this is a web page or XML, not a pattern");
    first ??= { line, number: lines.number };
    titles++;
    // What follows the end of a pattern with no header is not read, even if it looks like a header.
    if (/^[\dbo$]+!/.test(line)) break;
  }
  if (!first) throw lines.error("the file holds no pattern");
  const reader = readerByData(first.line, lines.text, hasBlocks);
  if (reader) return reader;
  const formats = "RLE, plaintext, Life 1.05, Life 1.06, macrocell or MCell";
  throw parseError(first.number, `${describe(first.line)} does not start a pattern in ${formats}`);
}

export function readPattern(text: string): PatternContent {
  const lines = new Lines(text);
  const content = chooseReader(new Lines(text))(lines);
  const mismatch = findMismatch(content);
  if (mismatch) throw lines.error(mismatch);
  return content;
}
