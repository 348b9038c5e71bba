export * from "../core/exports";
export { NONE } from "../graph/ids";
export { createBuilder } from "../routing/hierarchy/builder";
export * from "../routing/hierarchy/contract";
export { createHierarchy, prepareQueries } from "../routing/hierarchy/hierarchy";
export { LINK_FIRST, LINK_FROM, LINK_SECOND, LINK_TO, LINK_WORDS } from "../routing/hierarchy/links";
export { findRoute } from "../routing/hierarchy/query";
export { routeIds } from "../routing/hierarchy/unpack";
export { Outcome } from "../routing/outcome";
