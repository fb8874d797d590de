// Writes a picture of every page to screenshots/, at laptop and phone size, and the public pages as PDF.
// Usage: npm run screenshots -- [LANGUAGE] [light|dark] [PAGE...]

import { LAPTOP, PHONE, Server, launch, openWindow, signIn } from "./harness.js";
import { tour } from "./tour.js";

const [locale = "en", colorScheme = "light", ...only] = process.argv.slice(2);
const [server, browser] = await Promise.all([Server.start("demo"), launch()]);
try {
  for (const [size, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
    const page = await openWindow(browser, server, { ...options, locale, colorScheme });
    await signIn(page, server);
    for (const [name, path] of Object.entries(await tour(server))) {
      if (only.length && !only.includes(name)) continue;
      await page.goto(path);
      await page.screenshot({ path: `screenshots/${size}-${name}.png` });
      if (size === "laptop" && /^(pairings|standings)/.test(name)) await page.pdf({ path: `screenshots/${name}.pdf`, format: "A4" });
    }
  }
} finally {
  await browser.close();
  await server.stop();
}
