// Every page works without scripts. These make it live and keep the keyboard where it is.

import { runClocks } from "./clock.js";
import { runDeck } from "./deck.js";
import { runDesk } from "./desk.js";
import { runForms } from "./forms.js";
import { runGames } from "./games.js";
import { runLive } from "./live.js";
import { runNames } from "./names.js";
import { runNeedless } from "./needless.js";
import { runNotices } from "./notices.js";
import { runPrizePreview } from "./prize-preview.js";
import { runRegulars } from "./regulars.js";
import { runScoreSheets } from "./score-sheet.js";
import { runTicks } from "./ticks.js";
import { runView } from "./view.js";
import { runZone } from "./zone.js";

runClocks();
runNotices();
runView();
runForms();
runNames();
runRegulars();
runDesk();
runDeck();
runScoreSheets();
runTicks();
runPrizePreview();
runGames();
runZone();
runNeedless();
runLive();
