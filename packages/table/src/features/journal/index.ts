import { defineFeature } from '../../core/rulebook';
import { createPage, purgePages, setPage, setPages, showPage, writePage } from './commands';
import { pageFromCard } from './from-card';
import { linksById } from './links-by-id';
import { pageRecord } from './page';

export const journal = defineFeature({
  records: [pageRecord],
  commands: [createPage, writePage, setPage, setPages, purgePages, showPage, pageFromCard],
  linksById,
});
