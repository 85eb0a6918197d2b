-- CreateTable
CREATE TABLE "tables" (
    "id" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "tables_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "commits" (
    "table_id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "command_key" TEXT NOT NULL,
    "parent" INTEGER,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "format" SMALLINT NOT NULL,
    "body" JSON NOT NULL,

    CONSTRAINT "commits_pkey" PRIMARY KEY ("table_id","seq")
);

-- CreateTable
CREATE TABLE "entries" (
    "table_id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "n" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "character_id" TEXT,
    "session" INTEGER NOT NULL,
    "audience" TEXT[],
    "insiders" TEXT[],
    "format" SMALLINT NOT NULL,
    "full" JSON NOT NULL,
    "cover" JSON,
    "memo" JSON,

    CONSTRAINT "entries_pkey" PRIMARY KEY ("table_id","seq","n")
);

-- CreateTable
CREATE TABLE "snapshots" (
    "table_id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "format" SMALLINT NOT NULL,
    "records" JSON NOT NULL,

    CONSTRAINT "snapshots_pkey" PRIMARY KEY ("table_id")
);

-- CreateIndex
CREATE UNIQUE INDEX "commits_table_id_command_key_key" ON "commits"("table_id", "command_key");

-- AddForeignKey
ALTER TABLE "commits" ADD CONSTRAINT "commits_table_id_fkey" FOREIGN KEY ("table_id") REFERENCES "tables"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "entries" ADD CONSTRAINT "entries_table_id_fkey" FOREIGN KEY ("table_id") REFERENCES "tables"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "snapshots" ADD CONSTRAINT "snapshots_table_id_fkey" FOREIGN KEY ("table_id") REFERENCES "tables"("id") ON DELETE CASCADE ON UPDATE CASCADE;
