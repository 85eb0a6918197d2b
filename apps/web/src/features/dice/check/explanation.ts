import type { Check } from '@offcuff/client';

type Of<Verdict> = Extract<Check, { verdict: Verdict }>;

const FAULTS: Record<Of<'mismatch'>['fault'], string> = {
  secret: 'The server did not use the secret that it had sealed before the roll.',
  nonce: 'The server did not use the random number that your browser sent with this roll.',
  draws: 'The dice are not those that the secret and the random number give.',
  faces: 'The card shows other faces than the ones that were rolled.',
  total: 'The total does not follow from the formula and its dice.',
  withheld: 'Your browser asked for a roll that it could check, and the server sent one with no proof.',
  rewritten: 'The dice were changed after your browser first saw them.',
};

const UNCHECKED: Record<Of<'unchecked'>['because'], string[]> = {
  hidden: [
    'These dice were rolled in secret, or along with some that were, so nobody can check them.',
    'A proof would let anyone work out the faces. The server rolls hidden dice from its own random source.',
  ],
  typed: [
    'Someone rolled real dice and typed in the faces.',
    'Only those who saw the dice land can vouch for them. They are left out of the table’s luck.',
  ],
  'no-proof': [
    'The server rolled these dice alone, so there is nothing to check them against.',
    'That happens when a roll came from a script, or crossed with one from another tab. If it keeps happening to ordinary rolls, ask whoever runs the server.',
  ],
};

const PARTLY =
  'Some dice on this card are outside the proof: they were hidden, typed in, added by a correction or kept from a first try.';

function checked({ ownNonce }: Of<'checked'>, name: string, ownSeat: boolean): string[] {
  const browser = ownNonce
    ? 'Your browser'
    : ownSeat
      ? 'Another tab or device of yours'
      : `${name}’s browser`;
  return [
    `${browser} took part in this roll, and the dice are as they should be.`,
    'The server sealed a secret before the roll. The rolling browser then added a random number, and the two together decided the dice, so neither could choose them.',
    'Your browser has checked the secret against the seal that it already held, and worked out the same faces.',
    ownNonce
      ? 'It also found its own random number in the proof.'
      : 'Only the browser that rolled can confirm that the random number is its own. It shows a warning if not.',
  ];
}

/** Explains a check in paragraphs, with the summary first. `name` and `ownSeat` describe the seat that took part. */
export function explain(check: Check, name: string, ownSeat: boolean): string[] {
  switch (check.verdict) {
    case 'checked':
      return [...checked(check, name, ownSeat), ...(check.partly ? [PARTLY] : [])];
    case 'recomputed':
      return [
        'This roll was made while this page was not watching, so only half of the check can be done.',
        'Your browser worked out the same faces from the secret and the random number in the proof. It cannot tell whether that secret was sealed beforehand, or whose browser took part. Those who were there could.',
        ...(check.partly ? [PARTLY] : []),
      ];
    case 'unchecked':
      return UNCHECKED[check.because];
    case 'mismatch':
      return [
        FAULTS[check.fault],
        'Do not trust this roll. The server is faulty or has been altered, or something between it and you is changing what it sends. Tell the table before you reload, since this page holds the evidence.',
      ];
  }
}
