// Brings the page in line with fresh HTML while keeping its elements, so focus, typing and open folds survive.

/** Hidden fields that change from one load to the next while the form stays the same. */
const RENEWED = ["key", "back", "seen"];
const FIELDS = "input, select, textarea";

/**
 * @param {Element} old
 * @param {Element} fresh
 */
export function morph(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !isLocal(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !isLocal(name)) old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
}

/**
 * State that only the browser knows.
 * @param {string} attribute
 */
function isLocal(attribute) {
  return attribute === "open" || attribute === "aria-busy";
}

/**
 * What a form does, and to whom. Forms that differ in this are never the same form, however alike they look.
 * @param {HTMLFormElement} form
 */
export function purposeOf(form) {
  const hidden = [...form.querySelectorAll("input[type=hidden]")].map((field) => [field.getAttribute("name"), field.getAttribute("value")]);
  return JSON.stringify([form.getAttribute("action"), hidden.filter(([name]) => !RENEWED.includes(name ?? ""))]);
}

/**
 * A node with an identity only ever becomes its own fresh copy, so what was typed or ticked cannot pass to another.
 * @param {Node} node
 * @returns {string} empty for a node that may become any of its kind
 */
function identityOf(node) {
  if (!(node instanceof Element)) return "";
  const id = node.getAttribute("id") ?? "";
  if (node instanceof HTMLFormElement) return `${id} ${purposeOf(node)}`;
  // By place alone, what was chosen would turn into its neighbour when the list changes.
  if (node instanceof HTMLOptionElement) return `option ${node.value}`;
  const field = node.matches(FIELDS) ? node : node.matches("label") ? node.querySelector(FIELDS) : null;
  if (id || !field) return id;
  const type = field.getAttribute("type");
  const value = type === "radio" || type === "checkbox" ? field.getAttribute("value") : "";
  return [node.nodeName, field.nodeName, type, field.getAttribute("name"), value].join(" ");
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function morphChildren(old, fresh) {
  const wanted = [...fresh.childNodes].map((node) => ({ node, identity: identityOf(node) }));
  /** @type {Map<string, ChildNode[]>} */
  const known = new Map(wanted.map(({ identity }) => [identity, []]));
  const anonymous = new Set();
  for (const child of [...old.childNodes]) {
    const identity = identityOf(child);
    if (!identity) anonymous.add(child);
    else if (known.has(identity)) known.get(identity)?.push(child);
    else child.remove();
  }

  let cursor = old.firstChild;
  for (const { node, identity } of wanted) {
    const kept = identity ? known.get(identity)?.shift() : anonymous.has(cursor) && cursor?.nodeName === node.nodeName ? cursor : undefined;
    if (!kept) {
      old.insertBefore(node, cursor);
      continue;
    }
    // Moving an element takes its focus, so what lies before it is taken out instead. It returns when its turn comes.
    while (cursor && cursor !== kept && kept.parentNode === old) {
      const next = cursor.nextSibling;
      cursor.remove();
      cursor = next;
    }
    if (cursor === kept) cursor = kept.nextSibling;
    else old.insertBefore(kept, cursor);
    if (kept instanceof Element && kept.hasAttribute("data-draft")) continue;
    if (kept instanceof Element && node instanceof Element) morph(kept, node);
    else if (kept.nodeValue !== node.nodeValue) kept.nodeValue = node.nodeValue;
  }
  while (cursor) {
    const next = cursor.nextSibling;
    cursor.remove();
    cursor = next;
  }
}
