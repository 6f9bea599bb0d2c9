import { isEmbedded, isStill } from "./figure/address.js";
import { setUpFigureAlone } from "./figure/alone.js";
import { setUpEmbedded } from "./figure/embedding.js";
import { setUpFigureTools } from "./figure/tools.js";
import { setUpOffline } from "./offline/register.js";
import { setUpAnnouncements } from "./page/announce.js";
import { setUpDeliberateChoices } from "./page/choices.js";
import { setUpCopying } from "./page/copy.js";
import { afterFirstLayout, shortenFirstLayout } from "./page/first-layout.js";
import { setUpFocus } from "./page/focus.js";
import { setUpFolds } from "./page/folds.js";
import { setUpFonts } from "./page/fonts.js";
import { setUpLanguageSwitch } from "./page/language-switch.js";
import { setUpListings } from "./page/listings.js";
import { setUpPlace } from "./page/place.js";
import { setUpReading } from "./page/reading.js";
import { setUpScrollers } from "./page/scrollers.js";
import { setUpSearch } from "./page/search.js";
import { setUpShortcuts } from "./page/shortcuts.js";
import { setUpSwitches } from "./page/switches.js";
import { setUpTheme } from "./page/theme.js";
import { setUpToolbars } from "./page/toolbars.js";
import { setUpElsewhere } from "./progress/elsewhere.js";
import { setUpHandIns } from "./progress/hand-in.js";
import { setUpOverview } from "./progress/overview.js";
import { adoptRenamedWork } from "./progress/renamed.js";
import { setUpRoute } from "./progress/route.js";
import { setUpTransfer } from "./progress/transfer.js";
import { setUpProgress } from "./progress.js";
import { setUpDownloads } from "./runtime/downloads.js";
import { startRenderer } from "./runtime/renderer.js";
import { setUpDragging } from "./widgets/drag.js";
import { setUpEditors } from "./widgets/editors.js";
import { setUpLinks } from "./widgets/links.js";
import { setUpMatrixKeys } from "./widgets/matrix-keys.js";
import { setUpPrinting } from "./widgets/printing.js";
import { setUpWidgets } from "./widgets/set-up.js";
import { setUpWatching } from "./widgets/watching.js";

// This runs in the head, before there is a body.
if (document.documentElement.dataset.runtime === "loading" && !isStill) {
  startRenderer();
  shortenFirstLayout();
}
if (!isStill) setUpFonts();

document.addEventListener("DOMContentLoaded", () => {
  if (isStill) return setUpFigureAlone();
  setUpEmbedded();
  setUpDownloads();
  setUpProgress();
  adoptRenamedWork();
  setUpRoute();
  setUpWidgets();
  setUpDragging();
  setUpMatrixKeys();
  setUpPrinting();
  setUpEditors();
  setUpWatching();
  setUpHandIns();
  setUpFolds();
  // A link must reach its widget before a switch can save there, and it outranks a remembered tab.
  setUpLinks();
  setUpSwitches();
  setUpListings();
  setUpFigureTools();
  setUpFigureAlone();
  setUpTheme();
  setUpSearch();
  setUpShortcuts();
  setUpLanguageSwitch();
  afterFirstLayout(setUpReading);
  setUpPlace();
  setUpCopying();
  afterFirstLayout(setUpScrollers);
  setUpFocus();
  setUpToolbars();
  setUpDeliberateChoices();
  setUpAnnouncements();
  setUpOverview();
  setUpTransfer();
  setUpElsewhere();
  if (!isEmbedded()) setUpOffline(); // a blog's reader has not asked for a copy of the course
});
