import { LIMITS } from '../../../limits';
import { planWith, type Plan } from '../creation';
import { MOST_DICE } from '../sheet';
import { LABEL, SIDEKICK, countNamed, type Count } from './grammar';
import type { Bracket, Source, Span } from './source';

/** Lone punctuation parts two items. Joined to a word, as in ".NET Wizard", it is part of a name. */
const BETWEEN = /(?:[\s,;]|[-—.!|/•·&]{1,3}(?=\s|$))*/y;
const AND = /(?<=[),] )and +(?=[^\s[])/y;
const BARE_COUNT = /([a-z][a-z -]{0,20}?)[ :=x×]{1,4}(\d+)(?= *(?:[,;\n]|\.?$|\.\s))/iy;
/** "Juggler (three), Thief (3)" and "Juggler 4, Thief (3)" are slips, not one trait with a comma in its name. */
const SLIPPED_RATING = /[)\d] *,(?!\d)/;

/** Reads the list that follows the name. */
export class Items {
  readonly plan: Plan = planWith({});
  pronouns = '';
  /** Under the label "Sidekicks:", until the next label. */
  private listingSidekicks = false;
  private firstRating = Infinity;

  constructor(
    private readonly source: Source,
    from: number,
  ) {
    let at = source.skip(BETWEEN, from);
    while (at < source.outline.length) at = source.skip(BETWEEN, this.item(source.skip(AND, at)));
  }

  /** Each of these reads one item, and returns where it ends. */
  private item(start: number): number {
    const { source } = this;
    const label = source.match(LABEL, start)?.[1]?.toLowerCase();
    const after = source.skip(LABEL, start);
    switch (label) {
      case undefined:
        return this.bareCount(start) ?? this.rated(start, this.listingSidekicks);
      case 'sidekick':
      case 'pet':
        return this.rated(source.skip(BETWEEN, after), true);
      case 'quest':
        return this.quest(after);
      case 'pronouns': {
        const end = source.find(/[,;\n]/g, after);
        this.pronouns = source.words(source.trim({ start: after, end }), 'pronouns');
        return end;
      }
      default:
        this.listingSidekicks = !label.startsWith('trait');
        return after;
    }
  }

  private bareCount(start: number): number | undefined {
    const [whole = '', words = '', digits = ''] = this.source.match(BARE_COUNT, start) ?? [];
    const count = countNamed(words, false);
    if (!count) return undefined;
    const end = start + whole.length;
    this.addCount(count, Number(digits), { start, end });
    return end;
  }

  private quest(start: number): number {
    const { source } = this;
    const stop = source.find(/[[;\n]/g, start);
    this.setQuest(source.trim({ start, end: stop }, ' ,'));
    if (source.outline[stop] !== '[') return stop;
    const dice = source.bracketAt(stop);
    const span = { start, end: dice.end };
    if (!dice.square)
      source.fault(span, 'a quest’s dice go in square brackets. Write it as in Quest: Find my brother [5].');
    this.addCount('questingDice', this.whole(dice, span), span);
    return dice.end;
  }

  private rated(start: number, sidekick: boolean): number {
    const { source } = this;
    const stop = source.find(/[[;\n]/g, start);
    const slip = source.outline.slice(start, stop).search(SLIPPED_RATING);
    if (slip >= 0) this.noRating({ start, end: start + slip + 1 });
    if (source.outline[stop] !== '[') this.noRating({ start, end: stop });

    const name = source.trim({ start, end: stop }, ' :—');
    const number = source.bracketAt(stop);
    const note = this.noteAfter(number);
    const span = { start, end: (note ?? number).end };
    const value = this.whole(number, span);
    const count = countNamed(source.plain(name), number.square);
    if (count) {
      if (note && count !== 'questingDice')
        source.fault(span, 'only a trait has a specialty. Remove the second bracket.');
      if (note) this.setQuest(note.inside);
      this.addCount(count, value, span);
    } else {
      this.checkOneCharacter(name);
      this.addRated({ name, rating: value, note: note?.inside, sidekick }, span);
    }
    this.firstRating = Math.min(this.firstRating, stop);
    return span.end;
  }

  private noteAfter(number: Bracket): Bracket | undefined {
    const { source } = this;
    const at = source.skip(/ */y, number.end);
    if (source.outline[at] === '[')
      source.fault(
        { start: number.start, end: source.bracketAt(at).end },
        'there are two ratings in a row. Remove one, or put the name or specialty in "quotes".',
      );
    return source.outline[at] === '(' ? source.bracketAt(at) : undefined;
  }

  private whole({ inside }: Bracket, span: Span): number {
    const digits = /^\+?(\d+) *(?:d6?|dice|die)?$/i.exec(this.source.plain(inside))?.[1];
    return digits
      ? Number(digits)
      : this.source.fault(span, 'dice come in whole numbers. Write one, as in (3).');
  }

  private addRated(item: { name: Span; rating: number; note?: Span; sidekick: boolean }, span: Span): void {
    const { source, plan } = this;
    const { rating, note } = item;
    if (rating < 1) source.fault(span, 'a rating is at least 1. Raise it, or leave this out.');
    if (rating > MOST_DICE) source.fault(span, `a rating is at most ${MOST_DICE}. Lower it.`);
    const marked = note !== undefined && SIDEKICK.test(source.plain(note));
    const specialty = note && !marked ? source.words(note, 'a specialty') : '';
    const list = item.sidekick || marked ? 'sidekicks' : 'traits';
    if (specialty && list === 'sidekicks')
      source.fault(span, 'only a trait has a specialty. Remove the second bracket.');
    if (plan[list].length === LIMITS.listItems)
      source.fault(span, `there can be at most ${LIMITS.listItems} ${list}. Remove some.`);
    const name = source.name(item.name, list === 'traits' ? 'a trait’s name' : 'a sidekick’s name');
    plan[list].push({ name, rating, ...(specialty && { specialty }) });
  }

  private addCount(count: Count, value: number, span: Span): void {
    this.plan[count] += value;
    if (this.plan[count] > MOST_DICE)
      this.source.fault(span, `there can be at most ${MOST_DICE} of these. Lower it.`);
  }

  private setQuest(span: Span): void {
    if (this.plan.quest) this.source.fault(span, 'a character has one quest. Remove the other.');
    this.plan.quest = this.source.words(span, 'a quest');
  }

  /** After one whole stat line, a new line that starts with a name and a colon is another. */
  private checkOneCharacter(name: Span): void {
    const { source, firstRating } = this;
    const { outline } = source;
    if (firstRating > name.start || !outline.slice(name.start, name.end).includes(':')) return;
    const startsLine = outline.slice(outline.lastIndexOf('\n', name.start) + 1, name.start).trim() === '';
    if (startsLine && !outline.slice(0, firstRating).trimStart().includes('\n'))
      source.fault(
        name,
        'this looks like a second character. Paste one at a time, or put a trait that has a colon in "quotes".',
      );
  }

  private noRating(span: Span): never {
    const { source } = this;
    const guess = source.outline
      .slice(span.start, span.end)
      .trimEnd()
      .search(/\(x*\)$|(?<!\d)\d+$/);
    const name = source.excerpt(guess > 0 ? source.trim({ ...span, end: span.start + guess }, ' :') : span);
    return source.fault(
      span,
      `no rating found${name && ` after ${name}`}. Put its dice in brackets, as a number: ${name || 'Juggler'} (3).`,
    );
  }
}
