// A new event without a time zone takes this browser's.

export function runZone() {
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  for (const list of document.querySelectorAll("form[data-takes-own-zone] select[name=time_zone]")) {
    if (!(list instanceof HTMLSelectElement) || list.value) continue;
    for (const option of list.options) option.defaultSelected = option.value === own;
  }
}
