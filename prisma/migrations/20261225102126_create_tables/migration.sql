-- CreateTable
CREATE TABLE "tables" (
    "id" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "ready" BOOLEAN NOT NULL DEFAULT true,
    "importing_at" TIMESTAMPTZ(3),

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
    "full_words" TEXT NOT NULL,
    "cover_words" TEXT,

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

-- CreateTable
CREATE TABLE "images" (
    "table_id" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "media_type" TEXT NOT NULL,
    "bytes" INTEGER NOT NULL,
    "chunks" INTEGER NOT NULL,
    "ready" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "images_pkey" PRIMARY KEY ("table_id","id")
);

-- CreateTable
CREATE TABLE "image_chunks" (
    "table_id" TEXT NOT NULL,
    "image_id" TEXT NOT NULL,
    "n" INTEGER NOT NULL,
    "data" BYTEA NOT NULL,

    CONSTRAINT "image_chunks_pkey" PRIMARY KEY ("table_id","image_id","n")
);

-- CreateIndex
CREATE UNIQUE INDEX "commits_table_id_command_key_key" ON "commits"("table_id", "command_key");

-- AddForeignKey
ALTER TABLE "commits" ADD CONSTRAINT "commits_table_id_fkey" FOREIGN KEY ("table_id") REFERENCES "tables"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "entries" ADD CONSTRAINT "entries_table_id_fkey" FOREIGN KEY ("table_id") REFERENCES "tables"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "snapshots" ADD CONSTRAINT "snapshots_table_id_fkey" FOREIGN KEY ("table_id") REFERENCES "tables"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "images" ADD CONSTRAINT "images_table_id_fkey" FOREIGN KEY ("table_id") REFERENCES "tables"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "image_chunks" ADD CONSTRAINT "image_chunks_table_id_image_id_fkey" FOREIGN KEY ("table_id", "image_id") REFERENCES "images"("table_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;
