import { chromium, type Browser } from '@playwright/test';
import { seatTable } from '../../tests/support/guest';
import { CHROMIUM_FLAGS, findChromium } from '../../tests/support/programs';
import { Link } from '../campaign/link';
import { printTable, spread } from '../figures';
import { Rig } from '../load/rig';
import { BUILDS } from './builds';

const ROUNDS = 5;
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const MOBILE_DATA = { bytesPerSecond: 1_600_000 / 8, roundTrip: 150, handshake: true };
const CPU_SLOWDOWN = 4;
const PARTY = ['Mara', 'Wick', 'Odo'];
const GAMES = {
  'wicked-grin': { traits: [4, 3, 2, 1].map((rating) => ({ name: `Trait ${rating}`, rating })) },
  'quick-and-dirty': { traits: ['Strong', 'Quick', 'Loud', 'Lucky'].map((name) => ({ name })) },
  grim: {},
};
/** What a newcomer waits for in turn, and the button that they press as soon as it is drawn. */
const STEPS = [
  { name: 'Asked for a name, s', shown: 'input[autocomplete=nickname]', press: 'Join the table' },
  { name: 'The table is drawn, s', shown: '.welcome button', press: 'Make a character' },
  { name: '“Make a character” has answered, s', shown: 'dialog[open] input', press: '' },
];

interface Visit {
  seconds: number[];
  kilobytes: number;
}

/** Runs in the page, because driving it from outside would take much of a slow phone's time. */
function actAsNewcomer({ steps, name }: { steps: typeof STEPS; name: string }): void {
  void (async (): Promise<void> => {
    const seconds = [];
    for (const { shown, press } of steps) {
      while (!document.querySelector(shown)) await new Promise(requestAnimationFrame);
      // A task that is posted from a frame's callback runs once that frame is drawn.
      await new Promise((resolve) => setTimeout(resolve));
      seconds.push(performance.now() / 1_000);
      const field = document.querySelector('input[autocomplete=nickname]');
      if (field) Object.assign(field, { value: name }).dispatchEvent(new Event('input', { bubbles: true }));
      if (press) [...document.querySelectorAll('button')].find((one) => one.textContent === press)?.click();
    }
    console.log(`seconds:${seconds.join()}`);
  })();
}

async function visit(browser: Browser, rig: Rig, invite: string, name: string): Promise<Visit> {
  const link = await Link.to(rig.url, MOBILE_DATA);
  const context = await browser.newContext(PHONE);
  try {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    await page.addInitScript(actAsNewcomer, { steps: STEPS, name });
    const [message] = await Promise.all([
      page.waitForEvent('console', (one) => one.text().startsWith('seconds:')),
      page.goto(`${link.url}#/join/${invite}`, { waitUntil: 'commit' }),
    ]);
    const seconds = message.text().replace('seconds:', '').split(',').map(Number);
    return { seconds, kilobytes: link.received / 1_000 };
  } finally {
    await context.close();
    link.close();
  }
}

/** From opening a player link to a table that can be used, on a slow phone with nothing in its cache. */
export async function join(quick: boolean): Promise<void> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  const rows: string[][] = [];
  await Rig.using(BUILDS, async (rigs) => {
    for (const [system, plan] of Object.entries(GAMES).slice(0, quick ? 1 : undefined)) {
      const tables = [];
      for (const rig of rigs) {
        const { invites, gm } = await seatTable(rig.url, system);
        for (const name of PARTY) await gm.do({ type: 'character.create', name, plan, anyway: true });
        tables.push({ rig, invite: invites.player, visits: [] as Visit[] });
      }
      for (let round = 0; round < (quick ? 3 : ROUNDS); round++)
        for (const { rig, invite, visits } of tables)
          visits.push(await visit(browser, rig, invite, `Guest ${round + 1}`));
      for (const { rig, visits } of tables)
        rows.push([
          `${rig.contender.name}: ${system}`,
          ...STEPS.map((_, step) =>
            spread(
              visits.map(({ seconds }) => seconds[step] ?? NaN),
              2,
            ),
          ),
          spread(
            visits.map(({ kilobytes }) => kilobytes),
            0,
          ),
        ]);
    }
  }).finally(() => browser.close());
  printTable(['Table', ...STEPS.map(({ name }) => name), 'Received, KB'], rows);
}
