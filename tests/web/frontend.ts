// Someone else's frontend, on types generated from the OpenAPI document. It is compiled under `strict`, and never run.
import createClient from "openapi-fetch";
import type { components, paths } from "../../build/api.js";

type Shapes = components["schemas"];
const api = createClient<paths>();

export async function play(match_id: string) {
  await api.POST("/api/v1/guests/", { body: {} });
  await api.POST("/api/v1/matches/", { body: { opponent: "house" } });
  const params = { path: { match_id, number: 1 } };
  const { data: view, error } = await api.POST("/api/v1/matches/{match_id}/boards/{number}/open/", { params });
  if (error) return error.errors[0].code === "another_board_open";
  await api.POST("/api/v1/matches/{match_id}/boards/{number}/gyul/", { params, body: {} });
  return view.players[0].boards?.[0].pieces?.[0].color === "red";
}

export async function say(match: string, text: string): Promise<string | undefined> {
  const { data, error } = await api.POST("/api/v1/commands/", { body: { text, match } });
  return data ? data.reply : error.reply;
}

export async function winners(): Promise<(string | null)[]> {
  const { data } = await api.GET("/api/v1/me/events/");
  return (data?.results ?? []).flatMap((event) => (event.type === "finished" ? [event.data.winner] : []));
}

// @ts-expect-error A dye needs a cell or a color.
export const aimlessDye: Shapes["PuzzleMoveRequest"] = { action: "dye" };

export async function dye(session_id: string) {
  const { data: session } = await api.POST("/api/v1/isinglass/sessions/", { body: {} });
  const color = session?.board?.choices[0].colors[0];
  if (!color) return;
  await api.POST("/api/v1/isinglass/sessions/{session_id}/moves/", {
    params: { path: { session_id } },
    body: { action: "dye", color },
  });
}

export async function tables(slug: string, match_id: string): Promise<[number?, string?, Blob?]> {
  const ratings = await api.GET("/api/v1/leaderboards/hap-and-white/");
  const file = await api.GET("/api/v1/tournaments/{slug}/standings.csv/", {
    params: { path: { slug } },
    parseAs: "text",
  });
  const picture = await api.GET("/api/v1/matches/{match_id}/tiles/picture.png/", {
    params: { path: { match_id } },
    parseAs: "blob",
  });
  return [ratings.data?.results[0].rating, file.data, picture.data];
}

// @ts-expect-error There is no such code.
export const code: Shapes["ErrorItem"]["code"] = "no_such_code";
