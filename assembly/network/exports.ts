// The exports of packet networks.
