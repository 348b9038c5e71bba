// The energy that is on its way to each node, and what the node will hold because of it.

import { NONE } from "../graph/ids";
import { Network } from "./network";
import { Pledge } from "./packet";

/** How a node stands toward one more packet. A higher need is served first. */
export enum Need {
  None,
  /** It has a safe reserve, and room for more. */
  TopUp,
  /** It is not powered, and what is on its way will not change that. */
  Charge,
  /** It is powered, or will be, but its reserve is short. */
  Upkeep,
}

/** Promises `node` a packet for the tick `due`. The node is NONE if it was removed. Needs a cell. */
export function addPledge(network: Network, node: i32, due: i64): Pledge {
  const pledge = changetype<Pledge>(network.cells.take());
  const first = node !== NONE ? network.stations.at(node).firstPledge : null;
  pledge.due = due;
  pledge.previous = pledge;
  pledge.next = pledge;
  if (first) {
    let before = first.previous;
    if (due >= first.due) while (before.due > due) before = before.previous;
    pledge.previous = before;
    pledge.next = before.next;
    before.next.previous = pledge;
    before.next = pledge;
  }
  if (node !== NONE && (!first || due < first.due)) network.stations.at(node).firstPledge = pledge;
  return pledge;
}

export function removePledge(network: Network, node: i32, pledge: Pledge): void {
  if (node !== NONE && network.stations.at(node).firstPledge === pledge) {
    network.stations.at(node).firstPledge = pledge.next === pledge ? null : pledge.next;
  }
  pledge.previous.next = pledge.next;
  pledge.next.previous = pledge.previous;
  network.cells.give(changetype<usize>(pledge));
}

/**
 * Plays a node's pledges and its decay forward, to see how it needs a packet that arrives in `travel` ticks.
 * A late pledge is taken to arrive in the next tick. Leaves the energy that the packet would find in the node's
 * `Claim.expected`. A helper, who is not the node's nearest emitter, only steps in when it runs low.
 */
export function needOf(network: Network, node: i32, travel: f64, isHelper: bool): Need {
  const decay = network.decay;
  const capacity = network.capacity;
  const first = network.stations.at(node).firstPledge;
  let pledge = first;
  let level = network.energyOf(node);
  let peak = level;
  let time: f64 = 0;
  const reserve = min(capacity, 2 * max(network.required, network.perPacket));
  const low = (network.required + reserve) / 2;
  const floor = isHelper && level >= network.required ? max(0, min(level, low - network.perPacket)) : 0;
  while (pledge) {
    const wait = max(1, <f64>(pledge.due - network.now));
    if (wait > travel) break;
    level = max(floor, level - decay * (wait - time));
    if (level < capacity) level += network.perPacket;
    peak = max(peak, level);
    time = wait;
    pledge = pledge.next === first ? null : pledge.next;
  }
  const expected = max(floor, level - decay * (travel - time));
  network.claims.at(node).expected = expected;
  if (expected >= capacity) return Need.None;
  if (peak < network.required) return Need.Charge;
  if (isHelper && expected >= low) return Need.None;
  level = expected + network.perPacket;
  time = travel;
  while (pledge) {
    const wait = <f64>(pledge.due - network.now);
    level = max(0, level - decay * (wait - time));
    if (level - network.perPacket < network.required) break;
    if (level >= capacity) return Need.None;
    level += network.perPacket;
    time = wait;
    pledge = pledge.next === first ? null : pledge.next;
  }
  return expected < reserve ? Need.Upkeep : Need.TopUp;
}
