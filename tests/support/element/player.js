// One person on matrix-js-sdk with Rust crypto, cross-signed and dealing only with signed devices.

import { decryptAttachment } from "matrix-encrypt-attachment";
import { ClientEvent, createClient, EventType, Filter, MatrixEventEvent, RelationType, RoomEvent } from "matrix-js-sdk";
import {
  EventShieldColour,
  EventShieldReason,
  OnlySignedDevicesIsolationMode,
} from "matrix-js-sdk/lib/crypto-api/index.js";

const CHANGES = [ClientEvent.Sync, RoomEvent.LocalEchoUpdated, MatrixEventEvent.Decrypted, MatrixEventEvent.Replaced];
const ENCRYPTION = { type: EventType.RoomEncryption, state_key: "", content: { algorithm: "m.megolm.v1.aes-sha2" } };

export class Player {
  #client;
  #crypto;

  /** `onChange` is called whenever `rooms` may have something new. */
  async signIn({ homeserver, user, password, name }, onChange) {
    const login = await createClient({ baseUrl: homeserver }).loginRequest({
      type: "m.login.password",
      identifier: { type: "m.id.user", user },
      password,
    });
    this.#client = createClient({
      baseUrl: homeserver,
      userId: login.user_id,
      deviceId: login.device_id,
      accessToken: login.access_token,
    });
    await this.#client.setDisplayName(name);
    await this.#client.initRustCrypto({ useIndexedDB: false });
    this.#crypto = this.#client.getCrypto();
    this.#crypto.setDeviceIsolationMode(new OnlySignedDevicesIsolationMode());
    await this.#crypto.bootstrapCrossSigning({ authUploadDeviceSigningKeys: (upload) => upload(null) });
    for (const change of CHANGES) this.#client.on(change, onChange);
    const filter = new Filter(login.user_id);
    filter.setTimelineLimit(1000); // a sync with a gap would empty the timeline
    await this.#client.startClient({ filter, initialSyncLimit: 1000, lazyLoadMembers: true, threadSupport: true });
  }

  async createRoom({ name }) {
    return (await this.#client.createRoom({ name, preset: "private_chat", initial_state: [ENCRYPTION] })).room_id;
  }

  async invite({ room, user }) {
    await this.#client.invite(room, user);
  }

  async join({ room }) {
    await this.#client.joinRoom(room);
  }

  async send({ room, type, content }) {
    return (await this.#client.sendEvent(room, type, content)).event_id;
  }

  /** For each device of the user's that this client has learned of, whether the user has signed it. */
  async devicesSigned({ user }) {
    const devices = [...((await this.#crypto.getUserDeviceInfo([user])).get(user)?.keys() ?? [])];
    const statuses = await Promise.all(devices.map((id) => this.#crypto.getDeviceVerificationStatus(user, id)));
    return statuses.map((status) => status?.signedByOwner);
  }

  /** An encrypted file's bytes, in base64. */
  async download({ file }) {
    const url = this.#client.mxcUrlToHttp(file.url, undefined, undefined, undefined, false, true, true);
    const response = await fetch(url, { headers: { Authorization: `Bearer ${this.#client.getAccessToken()}` } });
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    return Buffer.from(await decryptAttachment(await response.arrayBuffer(), file)).toString("base64");
  }

  /** What the client would show, by room id. */
  async rooms() {
    const rooms = {};
    for (const room of this.#client.getRooms()) {
      const messages = room.getLiveTimeline().getEvents().filter(isShown);
      rooms[room.roomId] = {
        membership: room.getMyMembership(),
        encrypted: await this.#crypto.isEncryptionEnabledInRoom(room.roomId),
        posts: await Promise.all(messages.map((event) => this.#post(room, event))),
      };
    }
    return rooms;
  }

  async #post(room, event) {
    const reactions = room.relations.getChildEventsForEvent(event.getId(), RelationType.Annotation, EventType.Reaction);
    return {
      id: event.getId(),
      sender: event.getSender(),
      content: event.getContent(),
      encrypted: event.isEncrypted(),
      reply_to: event.replyEventId ?? null,
      thread: event.threadRootId ?? null,
      edited: event.replacingEvent() !== null,
      reactions: reactions?.getRelations().map((reaction) => reaction.getRelation().key) ?? [],
      highlighted: Boolean(this.#client.getPushActionsForEvent(event, true)?.tweaks?.highlight),
      warning: await this.#warning(event.replacingEvent() ?? event),
    };
  }

  async #warning(event) {
    if (event.isDecryptionFailure()) return event.decryptionFailureReason;
    const info = await this.#crypto.getEncryptionInfoForEvent(event);
    return info && info.shieldColour !== EventShieldColour.NONE ? EventShieldReason[info.shieldReason] : null;
  }
}

/** A message that the homeserver has, once its decryption has been tried. An edit shows in its original. */
function isShown(event) {
  const isMessage = event.getType() === EventType.RoomMessage;
  return isMessage && event.status === null && !event.isRedacted() && !event.isRelation(RelationType.Replace);
}
