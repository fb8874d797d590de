// Copies a text for a chat. Plain HTTP has no clipboard API, so the older command goes first.

/**
 * @param {HTMLTextAreaElement} field
 * @returns {Promise<boolean>} whether its text is on the clipboard
 */
async function copy(field) {
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, field.value.length);
  try {
    if (document.execCommand("copy")) return true;
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}

/** @param {MouseEvent} event */
async function press({ target }) {
  const button = target instanceof Element ? target.closest("[data-copies] button") : null;
  const card = button?.closest("[data-copies]");
  const [field, status] = [card?.querySelector("textarea"), card?.querySelector("[role=status]")];
  if (!(button instanceof HTMLElement) || !field || !status) return;
  // The clipboard holds one text at a time.
  for (const other of document.querySelectorAll("[data-copies] [role=status]")) other.textContent = "";
  const isCopied = await copy(field);
  status.textContent = status.getAttribute(isCopied ? "data-copied" : "data-not-copied");
  // Otherwise the text stays selected, to be copied by hand.
  if (isCopied) button.focus({ preventScroll: true });
}

document.addEventListener("click", (event) => void press(event));
document.documentElement.setAttribute("data-copying", "");
