import { LIMITS, checkColumns, defineCommand, nameField, rollOnTable, textField } from '@offcuff/rules';
import { readPageTable } from '@offcuff/rules/read-table';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { withoutSecrets } from '../../core/secret-passages';
import { randomTableEntry, retold, savedRandomTables } from '../random-tables/roll';
import { JournalView } from './journal-view';
import { asReadBy, withKnownLinks } from './reading';

export const rollOnPageTable = defineCommand({
  type: 'randomTable.rollText',
  summary:
    'Roll on a Markdown table, such as one in a page. Only a GM’s roll reaches the saved [[tables]] in a row.',
  who: 'seated',
  input: z.object({
    text: textField('A table', LIMITS.journal.characters),
    name: nameField().default('a table'),
    apart: z.boolean().default(false),
    visibility: z.enum(['public', 'gm']).default('public'),
  }),
  run(play: TablePlay, { text, name, apart, visibility }) {
    const isOpen = visibility === 'public';
    const table = { ...readPageTable(isOpen ? withoutSecrets(text) : text), apart };
    checkColumns(table);
    const others = play.actor.role === 'gm' ? savedRandomTables(play) : [];
    const rolled = rollOnTable(table, others, play.dice(visibility), isOpen ? withoutSecrets : undefined);
    // An open roll gives away no more of a link than a page would to someone who has just joined.
    const newcomer = new JournalView(play.game, play.records, { role: 'player', seatId: '' });
    const knows = newcomer.knowsIn({ ownerId: null });
    // A secret one may be revealed, so its links lead by id, and one that leads nowhere is only its words.
    const roller = new JournalView(play.game, play.records, play.actor);
    const exists = (target: string): boolean => Boolean(roller.targetOf(target));
    const told = retold(rolled, (words) =>
      isOpen ? asReadBy(words, knows) : play.withLinksById(withKnownLinks(words, exists)),
    );
    play.log(
      randomTableEntry,
      { roller: play.actor.name, name, dice: table.dice, ...told },
      { readers: visibility },
    );
  },
});
