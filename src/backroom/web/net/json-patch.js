/** Applies a JSON Patch (RFC 6902) with the three operations that the server sends. */

/** @typedef {{ op: "add" | "replace" | "remove", path: string, value?: unknown }} Operation */

/** Changes `target` in place. @param {object} target @param {Operation[]} patch */
export function applyPatch(target, patch) {
  for (const { op, path, value } of patch) {
    const keys = path.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    const last = keys.pop() ?? "";
    const parent = keys.slice(1).reduce((inner, key) => Reflect.get(inner, key), target);
    if (Array.isArray(parent)) {
      parent.splice(Number(last), op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
    } else if (op === "remove") {
      Reflect.deleteProperty(parent, last);
    } else {
      // Assigning to a key named `__proto__` would not store it.
      const plain = { writable: true, enumerable: true, configurable: true };
      Object.defineProperty(parent, last, { value, ...plain });
    }
  }
}
