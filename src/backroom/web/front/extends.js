/** Which files to send together. Only the server decides what a pack really extends. */

/** Whether a pack's text has an `extends` that names the file, with or without its suffix.
 * @param {string} text @param {string} name */
export function extendsFile(text, name) {
  const plain = (/** @type {string} */ each) =>
    each
      .toLowerCase()
      .replace(/^.*[/\\]|\.(ya?ml|json|xlsx|ods|txt)$/g, "")
      .replace(/[\s_-]+/g, " ");
  const wanted = /(?:^|[{,])\s*"?extends"?\s*:\s*["']?(.+?)["']?,?\s*(?: #.*)?$/im.exec(text)?.[1];
  return wanted !== undefined && plain(wanted) === plain(name);
}
