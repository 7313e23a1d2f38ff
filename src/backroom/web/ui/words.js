/** Numbers and lists as a player would say them. */

/** @param {number} count @param {string} one @param {string} [many] */
export function plural(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/** @param {(string | number)[]} items @param {"and" | "or"} [joint] */
export function listOf(items, joint = "and") {
  const type = joint === "or" ? "disjunction" : "conjunction";
  return new Intl.ListFormat("en-GB", { type }).format(items.map(String));
}

/** Only what is certain or impossible reads as 100% or 0%. @param {number} chance */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  if (chance < 1 && chance >= 0.995) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

/** A name such as `leaded-gasoline` as a title. @param {string} name */
export function titled(name) {
  return name.replace(/[-_]/g, " ").replace(/\b\w/g, (letter) => letter.toUpperCase());
}

/** A shipped pack's name as a title. An uploaded one already has its own. @param {string} pack */
export function packTitle(pack) {
  return /^[a-z\d_-]+$/.test(pack) ? titled(pack) : pack;
}

/** @param {unknown} error */
export function reason(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} amount */
export function signed(amount) {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
