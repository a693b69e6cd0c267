// Finds the route of a path such as `matches/${id}/race/`, and so its answer and its body.
import type { Routes } from "./shapes.js";

/** A segment that is not spelled out is one of the route's parts. */
type Segment<Text extends string> = Record<never, never> extends Record<Text, 1> ? "{}" : Text;
type Segments<Path extends string> = Path extends `${infer First}/${infer Rest}`
  ? First extends `?${string}`
    ? ""
    : `${Segment<First>}/${Segments<Rest>}`
  : Path extends "" | `?${string}`
    ? ""
    : "{}";
type Key<Method extends string, Path extends string> = `${Method} ${Segments<Path>}`;

/** The path itself, if the API has such a route. */
export type Known<Method extends string, Path extends string> =
  Key<Method, Path> extends keyof Routes ? Path : `No such route: ${Key<Method, Path>}`;
export type Answer<Method extends string, Path extends string> = Routes[Key<Method, Path> & keyof Routes]["answer"];
export type Body<Path extends string> = Routes[Key<"POST", Path> & keyof Routes]["body"];
/** A row of a list that comes a page at a time. */
export type Row<Path extends string> = RowOf<Answer<"GET", Path>>;
type RowOf<Page> = Page extends { results: (infer Each)[] } ? Each : never;
