export type { EventBatch, Ledger } from "../core/packets.js";
export type {
  EnergyOptions,
  NetworkEvent,
  NetworkOptions,
  NetworkSettings,
  NodeConfiguration,
  NodeTraffic,
  Packet,
  PacketId,
  PacketViews,
  Routing,
  SendOptions,
  TrafficOptions,
} from "./types.js";
