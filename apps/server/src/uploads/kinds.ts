import { refuse } from '@offcuff/rules';
import type { UploadAnswers, UploadKind, UploadOffer } from '@offcuff/table';
import { ARCHIVE, type Archives } from '../archive/archives';
import { requireGm } from '../archive/prep';
import { PICTURE, PORTRAIT, type PictureKind } from '../images/decode';
import type { Images } from '../images/images';
import { MAP } from '../images/map-file';
import type { Upload, UploadLimit } from '../images/upload';
import { NOTES, type Notes } from '../journal/notes/notes';
import { SOUND, type Sounds } from '../sound/sounds';
import type { Caller, Gateway } from '../tables/gateway';

/** An import's secret is all that guards the new table's seat until its sender has fetched it. */
const SHORTEST_SECRET = 20;

/** Whoever makes one of an upload's requests. */
export interface Sender {
  /** A seat's token or, for an import, a secret that the sender made up. */
  secret: string;
  address: string;
  /** Refuses someone who may not open a table. */
  admitNewTable(): Promise<void>;
}

/** A file that has arrived whole. If the process that is using it dies, it is used again. */
export interface WholeFile extends Upload {
  offer: UploadOffer;
  /** An id that is the same at each attempt. */
  key: string;
  /** Counts from 1. */
  attempt: number;
}

/** Who may send a kind of file, and what is done with it. */
export interface KindRules<Answer> {
  limit: UploadLimit;
  /** Is asked at every request, and refuses someone who has lost their seat. Returns whose allowance is used. */
  identify(sender: Sender): Promise<string>;
  /** Is asked once, before any piece is taken. */
  admit(sender: Sender, offer: UploadOffer): Promise<void>;
  /** However many attempts are made, it must take effect once. */
  use(sender: Sender, file: WholeFile): Promise<Answer>;
}

export type UploadKinds = { [Kind in UploadKind]: KindRules<UploadAnswers[Kind]> };

export function uploadKinds(
  gateway: Gateway,
  images: Images,
  sounds: Sounds,
  notes: Notes,
  archives: Archives,
): UploadKinds {
  const callerOf = ({ secret }: Sender): Promise<Caller> => gateway.authenticate(secret);

  async function seatOf(sender: Sender): Promise<string> {
    const { table, pass } = await callerOf(sender);
    return table.requireActor(pass).seatId;
  }

  const picture = (kind: PictureKind): UploadKinds['picture'] => ({
    limit: kind,
    identify: seatOf,
    admit: async (sender) => images.admitUpload(await callerOf(sender)),
    use: async (sender, file) => ({ imageId: await images.addPicture(await callerOf(sender), file, kind) }),
  });

  return {
    portrait: picture(PORTRAIT),
    picture: picture(PICTURE),
    map: {
      limit: MAP,
      identify: seatOf,
      admit: async (sender, { sceneId }) => images.admitMap(await callerOf(sender), sceneId),
      use: async (sender, file) => images.addMap(await callerOf(sender), file, file.offer.sceneId, file.key),
    },
    sound: {
      limit: SOUND,
      identify: seatOf,
      admit: async (sender, offer) => sounds.admit(await callerOf(sender), offer),
      use: async (sender, file) => sounds.add(await callerOf(sender), file, file.key),
    },
    notes: {
      limit: NOTES,
      identify: seatOf,
      admit: async (sender) => notes.admit(await callerOf(sender)),
      use: async (sender, file) => notes.import(await callerOf(sender), file, file.key),
    },
    adventure: {
      limit: ARCHIVE,
      identify: seatOf,
      async admit(sender): Promise<void> {
        const caller = await callerOf(sender);
        await caller.table.fresh(() => requireGm(caller));
        await images.admitUpload(caller);
      },
      use: async (sender, { path, key }) => archives.adventures.hold(await callerOf(sender), path, key),
    },
    archive: {
      limit: ARCHIVE,
      identify: ({ address }) => Promise.resolve(address),
      admit(sender): Promise<void> {
        if (sender.secret.length < SHORTEST_SECRET)
          refuse(
            `For an import, make up a token of at least ${SHORTEST_SECRET} random characters.`,
            'invalid',
          );
        return sender.admitNewTable();
      },
      async use(_sender, { path, key, attempt }): Promise<UploadAnswers['archive']> {
        // An earlier attempt may have made a table, and died before it could say how to get in.
        for (let earlier = 1; earlier < attempt; earlier++) await archives.discard(`${key}${earlier}`);
        return archives.import(path, `${key}${attempt}`);
      },
    },
  };
}
