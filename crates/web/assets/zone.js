// An event without a time zone takes this browser's.

function chooseOwnZone() {
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  for (const list of document.querySelectorAll("select[data-own-zone]")) {
    if (!(list instanceof HTMLSelectElement) || list.value) continue;
    for (const option of list.options) option.defaultSelected = option.value === own;
  }
}

export function runZone() {
  chooseOwnZone();
  document.addEventListener("view-shown", chooseOwnZone);
}
