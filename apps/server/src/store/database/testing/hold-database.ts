// A program that opens the embedded database in the folder it is given, saves one row, and stays.
import { openDatabase } from '../open';

const database = await openDatabase({ dataDir: process.argv[2] ?? '' });
await database.prisma.table.create({ data: { id: 'saved-by-holder' } });
console.log('saved');
// If the test dies, this goes with it.
process.stdin.resume().on('end', () => process.exit());
