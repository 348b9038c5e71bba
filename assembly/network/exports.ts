// The exports of packet networks.
export {};
