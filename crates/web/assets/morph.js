// Brings the page in line with fresh HTML while keeping its elements, so focus, typing and open folds survive.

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
 * @param {Node} node
 * @returns {string}
 */
function idOf(node) {
  return node instanceof Element ? (node.getAttribute("id") ?? "") : "";
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function morphChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  const wantedIds = new Set(wanted.map(idOf));
  /** @type {Map<string, ChildNode>} */
  const byId = new Map();
  for (const child of [...old.childNodes]) {
    const id = idOf(child);
    if (id && wantedIds.has(id)) byId.set(id, child);
    else if (id) child.remove();
  }

  let cursor = old.firstChild;
  for (const node of wanted) {
    const id = idOf(node);
    const kept = id ? byId.get(id) : cursor && !idOf(cursor) && cursor.nodeName === node.nodeName ? cursor : undefined;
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
