import { defineFeature } from '../../core/rulebook';
import { createPage, purgePages, setPage, setPages, showPage, writePage } from './commands';
import { pageFromCard } from './from-card';
import { linksById } from './links-by-id';
import { pageRecord } from './page';
import { recapEndedSession, withdrawRecaps, writeRecap } from './recap-page';
import { rollOnPageTable } from './roll-table';

export const journal = defineFeature({
  records: [pageRecord],
  commands: [
    createPage,
    writePage,
    setPage,
    setPages,
    purgePages,
    showPage,
    pageFromCard,
    rollOnPageTable,
    writeRecap,
  ],
  afterCommand: recapEndedSession,
  afterUndo: withdrawRecaps,
  linksById,
});
