// A bot that sits at a table, prints its log, and rolls 2d6 when someone says "oracle".
// node examples/oracle.js <player link>
import { Api, connect } from 'offcuff/client';

const [server, invite] = (process.argv[2] ?? '').split('#/join/');
if (!invite) {
  console.error('Give the player link: node examples/oracle.js "http://…/#/join/…"');
  process.exit(1);
}

// Each join takes a new seat. A bot that comes back should keep `seat`, and skip this.
const api = new Api(server);
const { value: seat, refusal } = await api.join({ invite, name: 'Oracle' });
if (refusal) {
  console.error(refusal.message);
  process.exit(1);
}

const table = connect(api, seat);
table.on('entry', async ({ kind, text, message, author }) => {
  console.log(text.replace(/\p{Cc}/gu, ' '));
  if (kind !== 'chat' || author.seatId === seat.seatId || !/\boracle\b/i.test(message)) return;
  const sent = await table.send({ type: 'dice.roll', formula: '2d6' });
  if (sent.refusal) console.error(sent.refusal.message);
});
table.on('change', () => {
  if (table.dismissal) process.exit(0);
});
await table.send({ type: 'chat.say', text: 'Ask the oracle.' });
