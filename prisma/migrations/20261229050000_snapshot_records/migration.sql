CREATE TABLE "snapshot_records" (
    "table_id" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "place" DOUBLE PRECISION NOT NULL,
    "bytes" INTEGER NOT NULL,
    "record" JSON NOT NULL,

    CONSTRAINT "snapshot_records_pkey" PRIMARY KEY ("table_id","id")
);

ALTER TABLE "snapshot_records" ADD CONSTRAINT "snapshot_records_table_id_fkey" FOREIGN KEY ("table_id") REFERENCES "tables"("id") ON DELETE CASCADE ON UPDATE CASCADE;

INSERT INTO "snapshot_records"
SELECT "table_id", "record" ->> 'id', "seq", "place", octet_length("record"::text), "record"
FROM "snapshots", json_array_elements("records") WITH ORDINALITY AS old ("record", "place");

-- Emptied first, since dropping a column does not free what it held.
UPDATE "snapshots" SET "records" = '[]';
ALTER TABLE "snapshots" DROP COLUMN "format", DROP COLUMN "records";
