import { expect, test } from 'vitest';
import { findDrift } from './drift';

const schemaWith = (fields: string) => `
datasource db {
  provider = "postgresql"
}
model Note {
  id Int @id
  ${fields}
}`;

test('a field with no migration is drift, and the SQL reported for it ends the drift', async () => {
  const first = { name: '1', sql: 'CREATE TABLE "Note" (id integer PRIMARY KEY)' };
  const schema = schemaWith('text String @unique');

  const sql = await findDrift(schema, [first]);
  expect(sql).toMatch(/ADD COLUMN\s+"text" TEXT NOT NULL/);
  expect(sql).toContain('CREATE UNIQUE INDEX');

  expect(await findDrift(schema, [first, { name: '2', sql: sql ?? '' }])).toBeUndefined();
}, 90_000);
