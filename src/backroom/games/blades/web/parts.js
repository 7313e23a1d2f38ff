/** The parts that this table uses: those of final-edition.js, or none for a single score. */

/** @type {typeof import("./final-edition.js").PARTS} */
export const PARTS = [];
/** @type {typeof import("./final-edition.js").ASIDES} */
export const ASIDES = [];

export async function loadParts() {
  const edition = await import("./final-edition.js");
  PARTS.push(...edition.PARTS);
  ASIDES.push(...edition.ASIDES);
}
