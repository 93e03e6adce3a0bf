/** The game page: it makes the parts, and starts each feature on them. */

import { Commander } from "./commander.js";
import { Connection } from "./connection.js";
import { FOLLOWING } from "./following/features.js";
import { Geography } from "./geography.js";
import { mapData } from "./ground.js";
import { Inbox } from "./inbox.js";
import { MapView } from "./map.js";
import { ORDERING } from "./ordering/features.js";
import { startAttackPanel } from "./panels/attack.js";
import { startChat } from "./panels/chat.js";
import { startCurtain } from "./panels/curtain.js";
import { startEnding } from "./panels/ending.js";
import { startHexPanel } from "./panels/hex.js";
import { startInvitation } from "./panels/links.js";
import { startLog } from "./panels/log.js";
import { Menu, startMenu } from "./panels/menu.js";
import { startNotices } from "./panels/notices.js";
import { startOverview } from "./panels/overview.js";
import { startPrompt } from "./panels/prompt.js";
import { Tabs } from "./panels/tabs.js";
import { startTopbar } from "./panels/topbar.js";
import { SEEING } from "./seeing/features.js";
import { Store } from "./store.js";
import { startTutorial } from "./tutorial/guide.js";

/**
 * @typedef {object} Page
 * @property {string} game
 * @property {string} chair
 * @property {Store} store
 * @property {Inbox} inbox
 * @property {Commander} commander
 * @property {Geography} geography
 * @property {MapView} map
 * @property {Tabs} tabs
 * @property {Menu} menu
 */

/** @type {((page: Page) => void)[]} */
const FEATURES = [
  startTopbar,
  startPrompt,
  startNotices,
  startAttackPanel,
  startHexPanel,
  startOverview,
  startLog,
  startChat,
  ...SEEING,
  ...ORDERING,
  ...FOLLOWING,
  startMenu,
  startInvitation,
  startCurtain,
  startEnding,
  startTutorial,
];

const { game = "", chair = "" } = document.body.dataset;
const store = new Store();
const inbox = new Inbox(store);
const connection = new Connection(`/games/${game}/${chair}/socket`, {
  onMessage: (message) => inbox.receive(message),
  onLink: (link) => store.set({ link }),
});
const commander = new Commander(store, connection);
const geography = new Geography(await mapData);
const map = new MapView(store, commander, geography);
const [tabs, menu] = [new Tabs(), new Menu()];

/** @type {Page} */
const page = { game, chair, store, inbox, commander, geography, map, tabs, menu };
for (const start of FEATURES) start(page);

// For the console and for tests. It holds nothing that this seat was not sent.
Object.assign(window, { ardennes: page });
