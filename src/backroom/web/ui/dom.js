/**
 * Describe elements with `h`, and `render` changes the page to match. Elements that stay are kept,
 * and with them their focus, typed text and running animations. Text is never parsed as markup.
 */

/** @import { Child } from "../types.js" */
/** @typedef {Record<string, unknown>} Props */
/** @typedef {{ key: string, node: Element | Text, drawn: Tag | string }} Placed */

export class Tag {
  /** @param {string} spec @param {Props} props @param {Child[]} children */
  constructor(spec, props, children) {
    this.spec = spec;
    this.props = props;
    this.children = children;
  }
}

/**
 * `h("button.primary", { onclick }, "Roll")`. Props are attributes, but for `on…` (a handler),
 * `key` (identity among siblings), `class` (a name, or names mapped to flags), `style` (CSS
 * properties), `invalid` (why a control's form cannot be submitted) and `ref` (called with a new
 * element).
 * @param {string} spec a tag and its classes
 * @param {Props | Child} [props]
 * @param {...Child} children
 */
export function h(spec, props, ...children) {
  if (props && typeof props === "object" && !(props instanceof Tag) && !Array.isArray(props)) {
    return new Tag(spec, props, children);
  }
  return new Tag(spec, {}, [props, ...children]);
}

/** @type {WeakMap<Element, Placed[]>} */
const placed = new WeakMap();

/** @param {Element} parent @param {Child} content */
export function render(parent, content) {
  const old = new Map((placed.get(parent) ?? []).map((each) => [each.key, each]));
  /** @type {Map<string, number>} */
  const seen = new Map();
  const next = flatten(content).map((drawn) => {
    const kind = drawn instanceof Tag ? `${drawn.spec} ${drawn.props.key ?? ""}` : "";
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    const key = `${kind} ${seen.get(kind)}`;
    const before = old.get(key);
    old.delete(key);
    return { key, drawn, node: update(before, drawn, parent) };
  });
  for (const { node } of old.values()) node.remove();
  let cursor = parent.firstChild;
  for (const { node } of next) {
    if (node === cursor) cursor = node.nextSibling;
    else parent.insertBefore(node, cursor);
  }
  placed.set(parent, next);
}

/** @param {Child} content @returns {(Tag | string)[]} */
function flatten(content) {
  if (Array.isArray(content)) return content.flatMap(flatten);
  if (content instanceof Tag) return [content];
  return content || content === 0 ? [String(content)] : [];
}

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} tag @param {Element} parent */
function create(tag, parent) {
  const drawing = tag === "svg" || parent.namespaceURI === SVG;
  return drawing ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @param {Placed | undefined} before @param {Tag | string} drawn @param {Element} parent */
function update(before, drawn, parent) {
  if (before?.drawn === drawn) return before.node;
  if (typeof drawn === "string") {
    const text = before?.node ?? new Text();
    text.textContent = drawn;
    return text;
  }
  const [tag, ...classes] = drawn.spec.split(".");
  const element = /** @type {HTMLElement} */ (before?.node ?? create(tag, parent));
  const old = before?.drawn instanceof Tag ? before.drawn.props : {};
  render(element, drawn.children); // first, as a select's value needs its options
  const { key: _key, class: more, ref, ...props } = drawn.props;
  const className = [...classes, ...classNames(more)].join(" ");
  if ((element.getAttribute("class") ?? "") !== className) element.setAttribute("class", className);
  if (!before && tag === "button") element.setAttribute("type", "button");
  for (const name of Object.keys(old)) {
    if (!(name in drawn.props) && name !== "class") setProp(element, name, undefined);
  }
  for (const [name, value] of Object.entries(props)) {
    if (value !== old[name]) setProp(element, name, value);
  }
  if (!before && typeof ref === "function") ref(element);
  return element;
}

/** @param {unknown} value */
function classNames(value) {
  if (!value) return [];
  if (typeof value === "string") return [value];
  return Object.entries(value).flatMap(([name, on]) => (on ? [name] : []));
}

/** @param {HTMLElement} element @param {string} name @param {unknown} value */
function setProp(element, name, value) {
  if (name.startsWith("on") || name === "checked") {
    Reflect.set(element, name, value ?? null);
  } else if (name === "value") {
    setValue(element, String(value ?? ""));
  } else if (name === "invalid") {
    /** @type {HTMLInputElement} */ (element).setCustomValidity(String(value ?? ""));
  } else if (name === "style") {
    element.style.cssText = "";
    for (const [property, setting] of Object.entries(value ?? {})) {
      element.style.setProperty(property, String(setting));
    }
  } else if (value === undefined || value === null) {
    element.removeAttribute(name);
  } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
    element.toggleAttribute(name, value);
  } else {
    element.setAttribute(name, String(value));
  }
}

/** Typing is not disturbed: the same text is not set again, and new text leaves the caret be.
 * @param {HTMLElement} element @param {string} value */
function setValue(element, value) {
  if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)) {
    Reflect.set(element, "value", value);
  } else if (element.value !== value) {
    const { selectionStart, selectionEnd } = element;
    element.value = value;
    if (element instanceof HTMLTextAreaElement && element === document.activeElement) {
      element.setSelectionRange(selectionStart, selectionEnd);
    }
  }
}

/** One of the elements of index.html. @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
