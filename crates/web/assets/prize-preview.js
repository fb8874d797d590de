// Shows what the prizes in a form come to, as they are typed.

import { change } from "./change.js";
import { parse } from "./view.js";

const OWN_FIELD = /^(fee|currency|expected|queue|prize-|win-|attendance-)/;

let asked = "";

async function refresh() {
  const place = document.getElementById("prize-preview");
  const form = place?.closest("form");
  if (!place || !form) return;
  const fields = [...new FormData(form)].filter(([name]) => OWN_FIELD.test(name));
  const address = `${place.dataset.from}?${new URLSearchParams(fields.map(([name, value]) => [name, String(value)]))}`;
  if (address === asked) return;
  asked = address;
  const answer = await fetch(address).then(parse, () => null);
  if (address !== asked) return;
  if (!answer) asked = "";
  change(() => place.replaceChildren(...(answer?.getElementById("preview")?.children ?? [])));
}

export function runPrizePreview() {
  document.addEventListener("input", () => void refresh());
  document.addEventListener("view-shown", () => void refresh());
  void refresh();
}
