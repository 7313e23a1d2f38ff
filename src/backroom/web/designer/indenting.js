/** What Tab, Shift+Tab and Enter do to YAML. Each gives the new text and its selection. */

/** @typedef {{ text: string, start: number, end: number }} Selected */

const STEP = "  ";

/** @param {string} text @param {number} at */
function lineStart(text, at) {
  return at ? text.lastIndexOf("\n", at - 1) + 1 : 0;
}

/** Moves each selected line. @param {Selected} selected @param {boolean} outward @returns {Selected} */
export function shifted({ text, start, end }, outward) {
  const from = lineStart(text, start);
  const found = text.indexOf("\n", end > start ? end - 1 : end);
  const to = found < 0 ? text.length : found;
  const lines = text.slice(from, to).split("\n");
  const moved = lines.map((line) => {
    if (outward) return line.replace(/^(\t| {1,2})/, "");
    return line || lines.length === 1 ? STEP + line : line;
  });
  const whole = text.slice(0, from) + moved.join("\n") + text.slice(to);
  const first = start === from && end > start ? 0 : moved[0].length - lines[0].length;
  return {
    text: whole,
    start: Math.max(from, start + first),
    end: Math.max(from, end + whole.length - text.length),
  };
}

/** A new line under the key before it, and further in after a key with no value.
 * @param {Selected} selected @returns {Selected} */
export function withNewLine({ text, start, end }) {
  const line = text.slice(lineStart(text, start), start);
  const lead = /^ *(- +(?=[\w ]+:( |$)))?/.exec(line)?.[0] ?? "";
  const opens = /^[^#]*:( +[|>]-?)?( +#.*| *)$/.test(line);
  const added = `\n${" ".repeat(lead.length)}${opens ? STEP : ""}`;
  const caret = start + added.length;
  return { text: text.slice(0, start) + added + text.slice(end), start: caret, end: caret };
}
