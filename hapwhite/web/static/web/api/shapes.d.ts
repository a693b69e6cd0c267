// Written from the OpenAPI document by `make generated`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
  schemas: {
    Account: {
      username: string;
      /** @description What to show. It cannot be taken for another player's. */
      display_name: string;
      /** @description A program plays for this account, which is ranked apart. */
      bot: boolean;
      /** @description The account has a made-up username and no password, and its games are unrated. */
      guest: boolean;
      /** Format: date-time */
      created_at: string;
      /** @description They can sign in to the admin, as an organizer or a co-host. */
      organizer: boolean;
      has_password: boolean;
      /** @description A relay plays for this account. It can have no password. */
      managed: boolean;
    };
    /** @description `matches` come oldest first. `hapwhite verify` checks each `record`. */
    AccountExport: {
      /** @enum {string} */
      format: "hapwhite-export";
      version: number;
      /** Format: date-time */
      exported_at: string;
      account: components["schemas"]["Account"];
      stats: components["schemas"]["PlayerStats"];
      devices: components["schemas"]["TokenSummary"][];
      notices: components["schemas"]["NoticeChannels"];
      webhooks: components["schemas"]["Webhook"][];
      blocked: string[];
      chat: components["schemas"]["ChatExport"];
      events: components["schemas"]["ExportedEntry"][];
      reviews: components["schemas"]["ExportedReview"][];
      matches: components["schemas"]["ExportedMatch"][];
      isinglass_sessions: components["schemas"]["ExportedSession"][];
      sprints: components["schemas"]["SprintView"][];
    };
    AddressInputRequest: {
      /** Format: email */
      address: string;
    };
    /**
     * @description As if the player's best earlier sprint had been the opponent in a match. An equal time loses.
     *
     *     Each list goes by board number.
     */
    AgainstBest: {
      tiles: number[];
      best_total_ms: number;
      best_times_ms: number[];
      best_tiles: number[];
    };
    /** @description A `person` is one mention, and `people` any number of them. */
    ArgumentView: {
      name: string;
      /** @enum {string} */
      kind: "person" | "people" | "number" | "text";
      required: boolean;
      help: string;
    };
    AwaitedData: {
      /** Format: uuid */
      match: string;
      deadline: string | null;
    };
    /**
     * @description `loss` is the chance given away to the perfect mix that punishes the bid most, even if it went unpunished.
     *
     *     It is 0 for a bid from any perfect mix, and in a match that is already lost. `best` is a perfect mix, and holds the
     *     bid if any does.
     */
    BidAnalysis: {
      bids: components["schemas"]["BidView"][];
      loss: number;
      best: components["schemas"]["MixedBid"][];
    };
    BidInputRequest: {
      card: number;
      tile: number;
    };
    /** @description The player picks another of `tiles` for each of `cards`. Send that as their message: `?bid 7=16 2=3`. */
    BidMenu: {
      round: number;
      cards: number[];
      tiles: number[];
    };
    BidPlacedData: {
      /** Format: uuid */
      match: string;
      player: string;
      round: number;
    };
    /** @description A player has bid. */
    BidPlacedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "bid_placed";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["BidPlacedData"];
    };
    BidView: {
      card: number;
      tile: number;
    };
    /**
     * @description `given_away` is the chance of winning that a match's bids gave away to perfect play, averaged over `matches`.
     *
     *     Those are the ones among the last 20 that had odds and a round of bids.
     */
    BiddingStats: {
      matches: number;
      rounds: number;
      given_away: number | null;
    };
    BidsInputRequest: {
      round: number;
      bids: components["schemas"]["BidInputRequest"][];
    };
    BlockInputRequest: {
      username: string;
    };
    /** @description If chance did nothing, the `turns`' losses add up to their number, plus `turns_short`, less `turns_needed`. */
    BoardAnalysis: {
      number: number;
      /** @description Null if the session was abandoned before a start was picked. */
      start: components["schemas"]["JudgedStart"] | null;
      turns: components["schemas"]["JudgedTurn"][];
      /** @description The turns that the board still needed when play ended: 0 if it was cleared. */
      turns_short: number;
    };
    /** @description On that player's own feed alone, for their other devices. */
    BoardOpenedData: {
      /** Format: uuid */
      match: string;
      board: number;
    };
    /** @description A player opens a board. Only on their own feed, for their other devices. */
    BoardOpenedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "board_opened";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["BoardOpenedData"];
    };
    /** @description The server replaced a board for both players, as it was open during an outage. */
    BoardReplacedData: {
      /** Format: uuid */
      match: string;
      board: number;
      reason: string;
    };
    /** @description The server replaces a board for both players, as an outage fell on it. */
    BoardReplacedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "board_replaced";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["BoardReplacedData"];
    };
    BoardResult: {
      number: number;
      /** @enum {string} */
      outcome: "cleared" | "botched";
      turns_left: number;
      /** @description All that this board adds to the score. */
      points: number;
    };
    BoardShownData: {
      /** Format: uuid */
      match: string;
      board: number;
    };
    /** @description A board is shown with both players' calls and times, once the tiles are awarded. */
    BoardShownEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "board_shown";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["BoardShownData"];
    };
    /**
     * @description Of matches whose tiles were awarded. `average_ms` is the time to Gyul, without penalties.
     *
     *     A `clean` board has no wrong call and no missed hap.
     */
    BoardStats: {
      played: number;
      clean: number;
      clean_share: number | null;
      average_ms: number | null;
    };
    BoardTimePoint: {
      /** Format: uuid */
      match: string;
      /** Format: date-time */
      at: string;
      average_ms: number;
      clean: number;
    };
    BoardTimePointSeries: {
      /** @description Up to 50, the oldest first. */
      points: components["schemas"]["BoardTimePoint"][];
      /** @description The `before` that gives the older ones, if there are any. */
      earlier: string | null;
    };
    /** @description Both players are ready, so the boards can be opened. */
    BothReadyEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "both_ready";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["DeadlineData"];
    };
    /** @description One column. A table is null if nobody will come to it. */
    BracketStage: {
      /** @enum {string} */
      side: "winners" | "losers" | "finals" | "third_place";
      title: string;
      round: number;
      tables: (components["schemas"]["NamedPairing"] | null)[];
    };
    /** @description `stages` is empty until round 1 is released, and in a format that has no bracket. */
    BracketView: {
      stages: components["schemas"]["BracketStage"][];
    };
    BrowserLink: {
      url: string;
    };
    /** @description A press sends `text` as a message of whoever pressed. */
    Button: {
      label: string;
      text: string;
    };
    CancelledData: {
      /** Format: uuid */
      match: string;
      /** @enum {string} */
      reason: "declined" | "withdrawn" | "expired" | "ruling";
      player?: string;
    };
    /** @description The match is called off. */
    CancelledEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "cancelled";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["CancelledData"];
    };
    /**
     * @description `points` are its corners, clockwise. Every edge is one unit long, and y grows downward.
     *
     *     Cells that share a corner give the very same figures for it, so an area's border is the edges that only one of its
     *     cells has.
     */
    CellShape: {
      /** @description From 0, in row order. A hole has none. */
      id: number;
      neighbors: number[];
      points: [number, number][];
    };
    ChannelsInputRequest: {
      /** @description Whether the caller's e-mail address gets notices. */
      email: boolean;
    };
    /** @description Post `reply` where the message was typed, unless it is empty, `private` or `announced`. */
    ChatAnswer: {
      /** @description False for chatter and for a hint. Neither changes anything. */
      understood: boolean;
      /** @description The name of the command that the message begins with. */
      command: string | null;
      /** @description Plain text of at most 2,000 characters. No name in it can mention, link or format. */
      reply: string;
      /** @description For the writer alone: in their private place for `match` if they play in it, or else by direct message. */
      private: boolean;
      /** @description The feed is about to say the same, so a relay that follows it can leave this out. */
      announced: boolean;
      /** @description The path of a PNG. Fetch it as the writer, and upload it. */
      image: string | null;
      links: components["schemas"]["ThreadLink"][];
      /** @description The board of `match` that this message opened. Say when you showed it. */
      board: number | null;
      /** @description What the reader may want next. At most 5. */
      buttons: components["schemas"]["Button"][];
      /** @description The bid that the reader owes. Send their choice as ?bid 7=16 2=3. */
      menu: components["schemas"]["BidMenu"] | null;
      /** @description The writer's view of the match that the message was about. */
      match: components["schemas"]["MatchView"] | null;
    };
    /** @description A message that was read and refused also has the fields of an answer. */
    ChatError: {
      /** @enum {string} */
      type: "validation_error" | "client_error" | "server_error";
      errors: components["schemas"]["ErrorItem"][];
      understood?: boolean;
      command?: string | null;
      reply?: string;
      private?: boolean;
      announced?: boolean;
      image?: string | null;
      links?: components["schemas"]["ThreadLink"][];
      board?: number | null;
      buttons?: components["schemas"]["Button"][];
      menu?: components["schemas"]["BidMenu"] | null;
      match?: components["schemas"]["MatchView"] | null;
    };
    /** @description What chat remembers of a player. */
    ChatExport: {
      numbers: boolean;
      colorblind: boolean;
      channels: components["schemas"]["ExportedChannel"][];
    };
    CheckInInputRequest: {
      /** @description For organizers. Left out, it is you. */
      username?: string;
      /** @description False takes a check-in back. Left out, it is `true`. */
      checked_in?: boolean;
    };
    /** @description Entrants can check in now. */
    CheckInOpenedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "check_in_opened";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["ReminderData"];
    };
    CodeInputRequest: {
      /** @description The part after the # of the link in the mail. */
      code: string;
    };
    CohostInputRequest: {
      username: string;
      /** @description Also take someone who is no organizer. They gain this event alone. Left out, it is `false`. */
      invite?: boolean;
    };
    CommandList: {
      results: components["schemas"]["CommandView"][];
    };
    /** @description To send one, write ? and its name, and then the arguments that are given, in order and with spaces between. */
    CommandView: {
      name: string;
      aliases: string[];
      /** @description At most 100 characters. */
      help: string;
      /**
       * @description A host is a moderator, or a member whom one has named.
       * @enum {string}
       */
      who: "anyone" | "host" | "moderator";
      /** @description An example. */
      usage: string;
      /** @description Its arguments are not for others. If nobody else saw them, send it with `public` false. */
      secret: boolean;
      /** @description The required ones come first. */
      arguments: components["schemas"]["ArgumentView"][];
    };
    CommentatorInputRequest: {
      username: string;
    };
    Commentators: {
      commentators: string[];
    };
    /** @description The contest's standings are final. */
    ContestClosedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "contest_closed";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["ContestData"];
    };
    ContestData: {
      contest: string;
    };
    ContestSettingsRequest: {
      name?: string;
      /** @description Plain text. */
      description?: string;
      /** @description Whether players may enter themselves, until a tournament starts. False at first. */
      signup?: boolean;
      /** @description If false, it is a 404 to all but its entrants, organizers and commentators, and its matches are private and unrated. True at first. */
      public?: boolean;
      /** @description The short name of a season that you organize. This alone can change once the event is over. */
      season?: string | null;
      /**
       * Format: date-time
       * @description A later move is refused. An outage at that time moves it back. Null: until an organizer closes it.
       */
      closes_at?: string | null;
      /** @description Guests can neither sign up nor begin an attempt. True at first. */
      bar_guests?: boolean;
      /** @description Until the close, entrants see only their own. Only an organizer who is no entrant sees the others, or can turn this off, and cannot enter once there is one to see. True at first. */
      hide_scores?: boolean;
    };
    /**
     * @description `phase` is the attempt's, and null if it has not begun. Another's `session` is null until the close.
     *
     *     While scores are hidden from the caller, every `rank` is 0, and another's `score`, `grade` and `ended_at` are null.
     */
    ContestStandingsRow: {
      rank: number;
      username: string;
      display_name: string;
      score: number | null;
      grade: ("basic" | "skilled" | "expert") | null;
      phase: ("playing" | "grading" | "finished" | "abandoned") | null;
      ended_at: string | null;
      session: string | null;
      withdrawn: boolean;
    };
    ContestStandingsRowPage: {
      results: components["schemas"]["ContestStandingsRow"][];
      next: string | null;
    };
    ContestSummary: {
      slug: string;
      name: string;
      description: string;
      /** @enum {string} */
      phase: "registering" | "running" | "finished" | "cancelled";
      public: boolean;
      signup: boolean;
      /** @description The short name of the season that it counts in. */
      season: string | null;
      /** @description With the waiting list, and without those who were left out. */
      entrant_count: number;
      /** Format: date-time */
      created_at: string;
      ended_at: string | null;
      /** @enum {string} */
      level: "novice" | "intermediate" | "expert";
      /** @enum {string} */
      tiling: "hex" | "square" | "triangle";
      /** @enum {string} */
      outline: "hexagon" | "rectangle";
      closes_at: string | null;
      bar_guests: boolean;
      hide_scores: boolean;
    };
    ContestSummaryPage: {
      results: components["schemas"]["ContestSummary"][];
      next: string | null;
    };
    /** @description `your_session` is the caller's attempt, once begun. There is a `winner` only after the close. */
    ContestView: {
      slug: string;
      name: string;
      description: string;
      /** @enum {string} */
      phase: "registering" | "running" | "finished" | "cancelled";
      public: boolean;
      signup: boolean;
      /** @description The short name of the season that it counts in. */
      season: string | null;
      /** @description With the waiting list, and without those who were left out. */
      entrant_count: number;
      /** Format: date-time */
      created_at: string;
      ended_at: string | null;
      /** @enum {string} */
      level: "novice" | "intermediate" | "expert";
      /** @enum {string} */
      tiling: "hex" | "square" | "triangle";
      /** @enum {string} */
      outline: "hexagon" | "rectangle";
      closes_at: string | null;
      bar_guests: boolean;
      hide_scores: boolean;
      organizers: string[];
      you: components["schemas"]["EntrantView"] | null;
      last_event: number;
      /** Format: date-time */
      server_time: string;
      your_session: string | null;
      winner: string | null;
    };
    /** @description A day runs from midnight to midnight UTC. */
    Daily: {
      /** Format: date */
      date: string;
      /** Format: date */
      today: string;
      /**
       * Format: date-time
       * @description When today's boards give way to tomorrow's.
       */
      next_at: string;
      /** Format: date-time */
      server_time: string;
      games: components["schemas"]["DailyAttempt"][];
    };
    /** @description Your one attempt at a game's boards of that day. */
    DailyAttempt: {
      total_ms: number | null;
      score: number | null;
      /** @enum {string} */
      game: "hap-and-white" | "isinglass";
      /** @enum {string} */
      state: "not_started" | "under_way" | "finished" | "abandoned";
      /** @description The id of the sprint or the session. */
      attempt: string | null;
      /** @description In the list that it is on. A guest has none until they take a name. */
      rank: number | null;
      /** @description Its last move arrived after its day, when the boards were public. It has no rank. */
      late: boolean;
      /** @description It was faster than any person can play, and is ranked with the bots. */
      too_fast: boolean;
      /** @description The days in a row whose boards you finished, late or not. Missing a whole day ends it. */
      streak: number;
      longest_streak: number;
      /** @description The result as text for a chat. It gives nothing of the boards away. */
      share: string | null;
    };
    /** @description `players` are those whom the text names. */
    DailyFinishedData: {
      players: string[];
    };
    /** @description One of a channel's people has finished the daily sprint in chat. */
    DailyFinishedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "daily_finished";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["DailyFinishedData"];
    };
    /** @description `attempt` is the id of the sprint or the session, and is null until the day is over. */
    DailyLeader: {
      total_ms: number | null;
      score: number | null;
      rank: number;
      username: string;
      display_name: string;
      /** Format: date-time */
      ended_at: string;
      attempt: string | null;
    };
    DailyLeaderPage: {
      results: components["schemas"]["DailyLeader"][];
      next: string | null;
    };
    /** @description A hold, an extension or an outage has moved the deadline. */
    DeadlineChangedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "deadline_changed";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["DeadlineData"];
    };
    DeadlineData: {
      /** Format: uuid */
      match: string;
      deadline: string | null;
      held: ("review" | "match_paused" | "event_paused" | "relay_away" | "out_of_reach")[];
    };
    /** @description A player has a fifth of their time left, or 3 hours if that is less. Once for each deadline, and only on their own feed and their relay's. */
    DeadlineNearEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "deadline_near";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["AwaitedData"];
    };
    DeletionInputRequest: {
      /** @description If it has one. Left out, it is `""`. */
      password?: string;
    };
    DeliveryFailure: {
      /** Format: date-time */
      at: string;
      reason: string;
    };
    DeviceInputRequest: {
      endpoint: string;
      keys: components["schemas"]["PushKeysInputRequest"];
      /**
       * Format: int64
       * @description Ignored.
       */
      expirationTime?: number | null;
    };
    /** @description Several of the account's tokens were ended at once. */
    DevicesSignedOutEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "devices_signed_out";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["SignedOutData"];
    };
    DiscardedRun: {
      player: string;
      calls: string[];
      total_ms: number | null;
    };
    DyeByCell: {
      /** @enum {string} */
      action: "dye";
      cell: number;
    };
    DyeByColor: {
      /** @enum {string} */
      action: "dye";
      /** @enum {string} */
      color: "red" | "blue" | "yellow" | "green" | "purple" | "orange" | "teal";
    };
    /** @description One dye on offer. If it sets off a brown, it fails, and `gains` is what it would otherwise have claimed. */
    DyeChoice: {
      /** @description One of the cells that make this dye. */
      cell: number;
      /** @description Two for a dual. */
      colors: ("red" | "blue" | "yellow" | "green" | "purple" | "orange" | "teal")[];
      /** @description The cells that it claims, without any that a shuffle may add. */
      gains: number[];
      sets_off: ("bonus" | "brown" | "randomizer" | "extra_turn")[];
    };
    EmailAddress: {
      /** @description The last try failed. */
      failing: boolean;
      last_failure: components["schemas"]["DeliveryFailure"] | null;
      /** @description Since then, nothing more is tried. */
      switched_off_at: string | null;
      address: string;
      confirmed: boolean;
      notices: boolean;
    };
    EmailInputRequest: {
      /** Format: email */
      address: string;
      password?: string;
    };
    EntrantInputRequest: {
      /** @description Or a full name. */
      username?: string;
      display_name?: string | null;
      /** @description 1 is the strongest. */
      seeding?: number | string | null;
    };
    /** @description `waiting` is on the waiting list. `left_out` is withdrawn by the start: not checked in, or still waiting. */
    EntrantView: {
      username: string;
      display_name: string;
      seeding: number | null;
      withdrawn: boolean;
      checked_in: boolean;
      waiting: boolean;
      left_out: boolean;
    };
    EntrantViewPage: {
      results: components["schemas"]["EntrantView"][];
      next: string | null;
    };
    /** @description The entrants change. */
    EntrantsChangedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "entrants_changed";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["TournamentOrContestData"];
    };
    EntryChangeInputRequest: {
      display_name?: string;
      seeding?: number | null;
    };
    Error: {
      /** @enum {string} */
      type: "validation_error" | "client_error" | "server_error";
      errors: components["schemas"]["ErrorItem"][];
    };
    /** @description A code keeps its meaning for good, and later releases may add more. `attr` names the field at fault. */
    ErrorItem: {
      /** @enum {string} */
      code:
        | "already_attempted"
        | "already_bid"
        | "already_entered"
        | "already_signed_in"
        | "already_started"
        | "another_board_open"
        | "authentication_failed"
        | "bad_pairings"
        | "bad_roster"
        | "bidding_has_begun"
        | "blank"
        | "blocked"
        | "board_closed"
        | "board_in_play"
        | "board_not_closed"
        | "board_not_open"
        | "body_too_large"
        | "body_too_slow"
        | "bracket_fixed"
        | "cell_not_touching"
        | "check_in_closed"
        | "color_not_offered"
        | "creator_stays"
        | "dead_mail_link"
        | "deadline_passed"
        | "draft_changed"
        | "empty"
        | "error"
        | "event_over"
        | "guests_barred"
        | "has_a_seat"
        | "headers_too_large"
        | "idempotency_key_reused"
        | "invalid"
        | "invalid_bids"
        | "invalid_choice"
        | "invalid_command"
        | "invalid_hap"
        | "invalid_tiles"
        | "invalid_username"
        | "invitation_taken"
        | "isinglass_board_over"
        | "line_sealed"
        | "link_not_yours"
        | "link_taken"
        | "match_already_paused"
        | "match_not_paused"
        | "match_over"
        | "max_length"
        | "max_string_length"
        | "max_value"
        | "method_not_allowed"
        | "min_length"
        | "min_value"
        | "no_analysis"
        | "no_deadline"
        | "no_email"
        | "no_match"
        | "no_open_review"
        | "no_organizer"
        | "no_race"
        | "no_record"
        | "no_season"
        | "no_tournament"
        | "not_a_draft"
        | "not_a_list"
        | "not_a_moderator"
        | "not_a_relay"
        | "not_a_start"
        | "not_an_entrant"
        | "not_an_organizer"
        | "not_authenticated"
        | "not_found"
        | "not_in_match"
        | "not_ready"
        | "not_scheduled"
        | "not_started"
        | "not_while_acting"
        | "not_your_channel"
        | "not_your_event"
        | "not_your_invitation"
        | "not_your_player"
        | "not_your_session"
        | "not_your_sprint"
        | "nothing_to_confirm"
        | "nothing_to_share"
        | "null"
        | "overflow"
        | "own_opponent"
        | "parse_error"
        | "permission_denied"
        | "preview_out_of_date"
        | "required"
        | "reserved_name"
        | "roster_changed"
        | "session_over"
        | "session_sealed"
        | "sign_in_failed"
        | "signup_closed"
        | "slug_taken"
        | "sprint_over"
        | "stale_move"
        | "start_already_chosen"
        | "start_needed"
        | "still_an_entrant"
        | "still_managing"
        | "still_organizing"
        | "still_playing"
        | "throttled"
        | "tile_not_held"
        | "too_few_entrants"
        | "too_late_to_enter"
        | "too_late_to_replay"
        | "too_many_blocks"
        | "too_many_entrants"
        | "too_many_invitations"
        | "too_many_matches"
        | "too_many_reviews"
        | "too_many_sessions"
        | "too_many_streams"
        | "too_many_subscriptions"
        | "tournament_ongoing"
        | "tournament_paused"
        | "typed_in_public"
        | "unavailable"
        | "unknown_cell"
        | "unknown_field"
        | "unknown_host"
        | "unknown_player"
        | "unsupported_media_type"
        | "unusable_url"
        | "username_taken"
        | "weak_password"
        | "wrong_cards"
        | "wrong_old_password"
        | "wrong_password"
        | "wrong_phase"
        | "wrong_round";
      detail: string;
      attr: string | null;
    };
    /**
     * @description The next events of a feed, up to 500. An event says that something happened: read the view to act on it.
     *
     *     With `Accept: text/event-stream` they come as Server-Sent Events instead, each with its `id` and its JSON as `data`,
     *     and a comment every 10 seconds. A stream ends when the server stops, or you lose the right to it. Connect again with
     *     the last id. A browser's `EventSource` cannot send a token, so read a private stream with `fetch`.
     */
    Events: {
      results: components["schemas"]["FeedEvent"][];
    };
    /** @description `found` and `wrong` are in the order of their calls. */
    ExplainedBoard: {
      number: number;
      found: components["schemas"]["ExplainedCall"][];
      missed: components["schemas"]["ExplainedCall"][];
      wrong: components["schemas"]["ExplainedCall"][];
    };
    /**
     * @description `called_ms` counts from the board's start, and is null for a missed hap.
     *
     *     A call is timed as it arrives, so haps that are sent only with the Gyul all get its time.
     *
     *     Each attribute is in one of the lists. Those in `mixed` have two pieces alike and one odd, so the call is no hap.
     */
    ExplainedCall: {
      hap: string;
      called_ms: number | null;
      same: string[];
      different: string[];
      mixed: string[];
    };
    ExportedChannel: {
      channel: string;
      is_host: boolean;
      was_moderator: boolean;
      /** Format: date-time */
      seen_at: string;
    };
    ExportedEntry: {
      kind: string;
      slug: string;
      name: string;
      display_name: string;
      withdrawn: boolean;
    };
    /** @description A match that is over has its `record`, unless it never began. Any other has the player's own `view` of it. */
    ExportedMatch: {
      /** Format: uuid */
      id: string;
      /**
       * @description In the order listed. `ranking` lasts only until the server has awarded the tiles.
       * @enum {string}
       */
      phase: "invited" | "solving" | "ranking" | "deciding" | "bidding" | "finished" | "cancelled";
      /** @description Your username, or null for a spectator. */
      you: string | null;
      invited_by: string | null;
      /** Format: date-time */
      created_at: string;
      /** @description When it was finished or cancelled. */
      ended_at: string | null;
      /** @description If not, it is a 404 to all but its players, organizers and commentators. */
      public: boolean;
      /** @description As it stands. It turns false if the loser opened no board, or a player was too fast. */
      rated: boolean;
      /** @description Whoever started it gave its seed. */
      seed_chosen: boolean;
      /** @description An organizer gave its boards. */
      boards_given: boolean;
      /** @description The tiles were chosen, so it has no boards. */
      practice: boolean;
      quick: boolean;
      /** @description It has an organizer, whom a player can ask for a review. */
      can_review: boolean;
      /**
       * Format: date-time
       * @description Count down to the deadline from this, never from the device's clock.
       */
      server_time: string;
      deadline: string | null;
      /** @description In a quick match: open a board by then, or lose as a no-show. */
      open_by: string | null;
      /** @description Why the deadline stands still. While there is a reason, `deadline` is null. */
      held: ("review" | "match_paused" | "event_paused" | "relay_away" | "out_of_reach")[];
      /** @description Replaced for both players, as an outage fell on them. Open them again. */
      replaced_boards: number[];
      /** @description Grows when your view changes. Drop an answer with a lower one than you have. */
      revision: number;
      /** @description Whose move it is. */
      waiting_for: string[];
      /** @description Who has yet to say ready, with the option `ready_seconds`. */
      not_ready: string[];
      /** @description What you may do now. Each is a route of that name, but `bid` is `bids/`, and `open_board`, `call_hap` and `gyul` are a board's `open/`, `haps/` and `gyul/`. */
      actions: (
        "accept" | "decline" | "cancel" | "ready" | "open_board" | "call_hap" | "gyul" | "proceed" | "bid" | "concede"
      )[];
      options: components["schemas"]["MatchOptions"];
      result: components["schemas"]["MatchResult"] | null;
      /** @description What lay behind a forfeit or a concession, if anything. */
      walkover: ("no_show" | "withdrawal") | null;
      /** @description By the invitee, the inviter, the deadline or an organizer. */
      cancellation: ("declined" | "withdrawn" | "expired" | "ruling") | null;
      /** @description The SHA-256 of the seed, to check the record against. */
      seed_hash: string;
      /** @description Null until the end, but the players see a chosen one at once. */
      seed: string | null;
      /** @description Where to begin following the match's feed. */
      last_event: number;
      players: components["schemas"]["SeatSummary"][];
      record: components["schemas"]["MatchRecord"] | null;
      view: components["schemas"]["MatchView"] | null;
    };
    ExportedReview: {
      /** Format: uuid */
      match: string;
      /** Format: date-time */
      at: string;
      reason: string;
    };
    /** @description `moves` has a list for each board that was reached. */
    ExportedSession: {
      /** Format: uuid */
      id: string;
      player: string;
      /**
       * @description After its last move it is `grading` for a moment, until your feed gets `graded`.
       * @enum {string}
       */
      phase: "playing" | "grading" | "finished" | "abandoned";
      /** @enum {string} */
      level: "novice" | "intermediate" | "expert";
      /** @enum {string} */
      tiling: "hex" | "square" | "triangle";
      /** @enum {string} */
      outline: "hexagon" | "rectangle";
      /** @description Whether it can set a best score. A chosen seed, a contest, a daily and a retry cannot. */
      ranked: boolean;
      /** @description Its contest or its day is not over. Even its player gets no seed and no best known line. */
      sealed: boolean;
      /** @description The day whose boards it plays. */
      daily: string | null;
      /** @description The session whose boards it plays again. */
      retry_of: string | null;
      /** @description Of a retry of one board, its number. Such a session gets a score and no grade. */
      only_board: number | null;
      /** @description Whether its link lets others see the score and play the boards. */
      shared: boolean;
      /** Format: date-time */
      created_at: string;
      ended_at: string | null;
      board_number: number;
      /** @description The moves made so far. Send it with the next one. */
      move: number;
      /** @description The points of the boards that are over, and the bonuses and penalties of this one. */
      score_so_far: number;
      score: number | null;
      grade: ("basic" | "skilled" | "expert") | null;
      /** @description It is `abandoned` because its contest closed. */
      cut_short: boolean;
      /** @description Most of its moves came under 100 ms apart, so its score is listed with the bots. */
      too_fast: boolean;
      /** @description The 4 to 7 colors of its boards. */
      palette: ("red" | "blue" | "yellow" | "green" | "purple" | "orange" | "teal")[];
      /** @description The one in play, or null after the last. An abandoned session keeps it. */
      board: components["schemas"]["PuzzlePosition"] | null;
      last_move: components["schemas"]["LastMove"] | null;
      /** @description Those that are over. */
      boards: components["schemas"]["BoardResult"][];
      bonuses: number;
      randomizations: number;
      clear_bonuses: number;
      /** @description The seed's SHA-256, given from the beginning. */
      seed_hash: string;
      /** @description Null until the session is over and unsealed, and always for a retry. */
      seed: string | null;
      original: components["schemas"]["Original"] | null;
      moves: (
        | components["schemas"]["StartMove"]
        | components["schemas"]["DyeByCell"]
        | components["schemas"]["DyeByColor"]
        | components["schemas"]["RandomizeMove"]
      )[][];
    };
    /** @description Later releases may add types, so pass over any that you do not know. */
    FeedEvent: {
      /** @description Counts 1, 2, 3 in each feed, with no gaps. A reader who keeps the last one misses nothing. */
      id: number;
      type: string;
      /** Format: date-time */
      at: string;
      data: {
        [key: string]: unknown;
      };
    } & (
      | components["schemas"]["BidPlacedEvent"]
      | components["schemas"]["BoardOpenedEvent"]
      | components["schemas"]["BoardReplacedEvent"]
      | components["schemas"]["BoardShownEvent"]
      | components["schemas"]["BothReadyEvent"]
      | components["schemas"]["CancelledEvent"]
      | components["schemas"]["CheckInOpenedEvent"]
      | components["schemas"]["ContestClosedEvent"]
      | components["schemas"]["DailyFinishedEvent"]
      | components["schemas"]["DeadlineChangedEvent"]
      | components["schemas"]["DeadlineNearEvent"]
      | components["schemas"]["DevicesSignedOutEvent"]
      | components["schemas"]["EntrantsChangedEvent"]
      | components["schemas"]["FinishedEvent"]
      | components["schemas"]["GradedEvent"]
      | components["schemas"]["HostsCalledEvent"]
      | components["schemas"]["InvitedEvent"]
      | components["schemas"]["LeftOutEvent"]
      | components["schemas"]["MatchesStartedEvent"]
      | components["schemas"]["PlaceGivenEvent"]
      | components["schemas"]["PlayerDoneEvent"]
      | components["schemas"]["PlayerReadyEvent"]
      | components["schemas"]["ProceededEvent"]
      | components["schemas"]["PutOnWaitingListEvent"]
      | components["schemas"]["ResultPostedEvent"]
      | components["schemas"]["ResultRecordedEvent"]
      | components["schemas"]["ReviewReasonEvent"]
      | components["schemas"]["ReviewRequestedEvent"]
      | components["schemas"]["RoundCompletedEvent"]
      | components["schemas"]["RoundOpenedEvent"]
      | components["schemas"]["RoundReleasedEvent"]
      | components["schemas"]["RoundSettledEvent"]
      | components["schemas"]["RulingEvent"]
      | components["schemas"]["ScheduleChangedEvent"]
      | components["schemas"]["SessionEndedEvent"]
      | components["schemas"]["SettingsChangedEvent"]
      | components["schemas"]["StartMissedEvent"]
      | components["schemas"]["StartedEvent"]
      | components["schemas"]["StartsSoonEvent"]
      | components["schemas"]["TilesAwardedEvent"]
      | components["schemas"]["TournamentCancelledEvent"]
      | components["schemas"]["TournamentFinishedEvent"]
      | components["schemas"]["TournamentPausedEvent"]
      | components["schemas"]["TournamentReopenedEvent"]
      | components["schemas"]["TournamentResumedEvent"]
      | components["schemas"]["TournamentStartedEvent"]
      | components["schemas"]["VerdictEvent"]
      | components["schemas"]["WebhookSwitchedOffEvent"]
      | components["schemas"]["YourTurnEvent"]
    );
    FinishedData: {
      /** Format: uuid */
      match: string;
      winner: string | null;
      /** @enum {string} */
      reason: "points" | "concession" | "forfeit" | "ruling";
    };
    /** @description The match has a result. */
    FinishedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "finished";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["FinishedData"];
    };
    GradedData: {
      /** Format: uuid */
      session: string;
      score: number;
      /** @description Null for a retry of one board. */
      grade: ("basic" | "skilled" | "expert") | null;
    };
    /** @description An Isinglass session has its score and grade. */
    GradedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "graded";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["GradedData"];
    };
    GuestInputRequest: {
      /** @description Blank, the username is shown. A name that could be taken for another player's gets a number, as in `Sam (2)`. Left out, it is `""`. */
      display_name?: string;
      /** @description To tell this token from your others. Left out, it is `""`. */
      token_name?: string;
    };
    GyulInputRequest: {
      /** @description Called just before the Gyul. */
      haps?: (string | number | number[])[];
    };
    /**
     * @description The chance that these tiles beat the other 8: in a match, and once it stands at 18-18.
     *
     *     Chances have three decimals, and are 0 or 1 only when the result is decided.
     */
    HandOdds: {
      tiles: number[];
      chance: number;
      tiebreak_chance: number;
    };
    HapsInputRequest: {
      /** @description Each as "126", 126 or [1, 2, 6]. */
      haps: (string | number | number[])[];
    };
    HeadToHead: {
      results: components["schemas"]["ResultCounts"];
      boards: components["schemas"]["BoardStats"];
      bidding: components["schemas"]["BiddingStats"];
      /** @description The last 10. */
      latest: components["schemas"]["PastResult"][];
      opponent: components["schemas"]["Profile"];
    };
    Health: {
      /** @enum {string} */
      status: "ok";
    };
    /** @description The channel whose hosts may run a tournament. Both are null if there is none. */
    Holder: {
      relay: string | null;
      channel: string | null;
    };
    HolderInputRequest: {
      /** @description The account that `hapwhite relay` made. */
      relay: string;
      /** @description The relay's id for it. ?tournament, typed there, tells both. */
      channel: string;
    };
    /** @description A review awaits the hosts of a channel. Only on a relay's feed. */
    HostsCalledEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "hosts_called";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["PlayerData"];
    };
    /** @description An invitation is made. */
    InvitedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "invited";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["PlayerData"];
    };
    JudgedStart: {
      move:
        | components["schemas"]["StartMove"]
        | components["schemas"]["DyeByCell"]
        | components["schemas"]["DyeByColor"]
        | components["schemas"]["RandomizeMove"];
      /** @description The turns by which the best known line from `best` is shorter than that from this start. */
      loss: number;
      best:
        | components["schemas"]["StartMove"]
        | components["schemas"]["DyeByCell"]
        | components["schemas"]["DyeByColor"]
        | components["schemas"]["RandomizeMove"];
      /** @description The length of the best known line from the start that was taken. */
      turns_needed: number;
      /** @description The best known line of the board: `best`, and then its dyes. */
      line: components["schemas"]["PlannedMove"][];
    };
    JudgedTurn: {
      /** @description From 1. A start is not a turn. */
      turn: number;
      move:
        | components["schemas"]["StartMove"]
        | components["schemas"]["DyeByCell"]
        | components["schemas"]["DyeByColor"]
        | components["schemas"]["RandomizeMove"];
      /** @description The whole turns that it gave away, by the best known lines: 0 or more. */
      loss: number;
      /** @description A better move, or the one that was played if none is known. */
      best:
        | components["schemas"]["StartMove"]
        | components["schemas"]["DyeByCell"]
        | components["schemas"]["DyeByColor"]
        | components["schemas"]["RandomizeMove"];
      /** @description The proof of a loss: it begins with `best`, and clears the board. Else empty. */
      line: components["schemas"]["PlannedMove"][];
    };
    /** @description The haps in which so many attributes differ. `mean_ms` is the time from a board's start to their call. */
    KindRecord: {
      differing: number;
      dealt: number;
      missed: number;
      found_last: number;
      mean_ms: number | null;
    };
    /** @description `board` is the number of the board it was made on, and `ended_board` how that looked if the move ended it. */
    LastMove: {
      gained: number[];
      lost: number[];
      set_off: ("bonus" | "brown" | "randomizer" | "extra_turn")[];
      rating: ("good" | "excellent" | "incredible") | null;
      clear_bonus: boolean;
      outcome: ("cleared" | "botched") | null;
      /** @description In order. Applied to the position before, they give the position after. */
      steps: components["schemas"]["TurnStep"][];
      board: number;
      ended_board: components["schemas"]["PuzzlePosition"] | null;
    };
    /** @description It has started without this entrant. Only on their own feed. */
    LeftOutEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "left_out";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["TournamentData"];
    };
    /** @description Of finished sessions that were ranked, or a past day's. The figures are those of the sessions in `scores`. */
    LevelProgress: {
      /** @enum {string} */
      level: "novice" | "intermediate" | "expert";
      scores: components["schemas"]["SessionPointSeries"];
      boards: number;
      cleared: number;
      cleared_share: number;
      /** @description Turns played less the best known line, for each cleared board. */
      turns_over_best: number | null;
    };
    LinkInputRequest: {
      /** @description Needed for an account that is signed in. It ends the earlier links, signs everyone out, and removes the password, e-mail address, push devices and webhooks. Left out, it is `false`. */
      revoke_others?: boolean;
    };
    LinkLookInputRequest: {
      /** @description A sign-in link, or its part after the #. */
      link: string;
    };
    LinkPreview: {
      player: components["schemas"]["Profile"];
      /** @description Someone has signed in to the account since the link was made, so it no longer works. */
      used: boolean;
      /** @description The account has a password, which using the link would remove. */
      removes_password: boolean;
    };
    /** @description Which other fields it has depends on its type. */
    LogEntry: {
      seconds?: number;
      player?: string;
      board?: number;
      elapsed_ms?: number;
      penalty_ms?: number;
      old_elapsed_ms?: number;
      old_penalty_ms?: number;
      winner?: string | null;
      shown_at?: string;
      sent_at?: string;
      server_elapsed_ms?: number;
      given_tiles?: number[];
      mix?: components["schemas"]["RecordedMixedBid"][];
      given_boards?: components["schemas"]["PieceView"][][] | null;
      seed_chosen?: boolean;
      hap?: string;
      wrong?: string[];
      missed?: string[];
      round?: number;
      bids?: components["schemas"]["BidView"][] | null;
      /** @enum {string} */
      ending?: "points" | "concession" | "forfeit" | "ruling";
      /** @enum {string} */
      kind?: "extend" | "pause" | "resume" | "set_time" | "replace_board" | "set_result" | "replay" | "dismiss";
      by?: string;
      reason?: string;
      old_pieces?: components["schemas"]["PieceView"][];
      discarded?: components["schemas"]["DiscardedRun"][];
      old_seed?: string;
      old_result?: components["schemas"]["MatchResult"] | null;
      /** @enum {string} */
      type:
        | "started"
        | "ready"
        | "opened"
        | "called"
        | "gyul"
        | "tiles_awarded"
        | "proceeded"
        | "bid"
        | "ended"
        | "cancelled"
        | "ruling";
      at: string;
    };
    Looking: {
      /** @description When to say so again. Null if the caller gets no push or mail anyway. */
      again_in_seconds: number | null;
    };
    MailedAccount: {
      username: string;
      /** @description Whether the address now gets notices. */
      notices: boolean;
    };
    ManagedPlayerInputRequest: {
      /** @description Blank, the username is shown. A name that could be taken for another player's gets a number, as in `Sam (2)`. Left out, it is `""`. */
      display_name?: string;
      /** @description Up to 40 letters and digits of any script, `_`, `-`, and dots between them. Two that differ only in case are the same, and spaces and invisible marks around one are ignored. */
      username: string;
      /** @description A program plays for this account, which is ranked apart. Left out, it is `false`. */
      bot?: boolean;
    };
    MatchAnalysis: {
      opening_odds: {
        [key: string]: number;
      };
      rounds: components["schemas"]["RoundAnalysis"][];
      causes: {
        [key: string]: components["schemas"]["OddsCauses"];
      };
      penalties: components["schemas"]["PenaltyCost"][];
    };
    /** @description What is not known yet is null. */
    MatchBoard: {
      number: number;
      /**
       * @description `closed` after Gyul, and then `judged`. You need not wait for that to open the next.
       * @enum {string}
       */
      state: "unopened" | "open" | "closed" | "judged";
      /** @description Positions 1 to 9, in reading order. */
      pieces: components["schemas"]["PieceView"][] | null;
      /** @description Each is three positions in rising order, like `126`. */
      calls: string[];
      opened_at: string | null;
      /** @description From the opening to Gyul. */
      elapsed_ms: number | null;
      penalty_ms: number | null;
      /** @description The time with its penalty, by which tiles are awarded. */
      total_ms: number | null;
      /** @description The calls that are not haps. */
      wrong: string[] | null;
      /** @description The haps that were not called. */
      missed: string[] | null;
      tile: number | null;
    };
    MatchData: {
      /** Format: uuid */
      match: string;
    };
    MatchLinksInputRequest: {
      /** @description Needed for an account that is signed in. It ends the earlier links, signs everyone out, and removes the password, e-mail address, push devices and webhooks. Left out, it is `false`. */
      revoke_others?: boolean;
      /** @description For this player alone. */
      username?: string;
    };
    MatchOptions: {
      rounds: number[];
      penalty_seconds: number;
      solve_seconds: number;
      move_seconds: number;
      ready_seconds: number | null;
      /** @enum {string} */
      house_pace?: "gentle" | "steady" | "fierce";
      /** @enum {string} */
      house_skill?: "casual" | "perfect";
      show_odds: boolean;
      allow_numbers: boolean;
    };
    /** @description `players` is empty if the result moved no rating, and while it is `pending`. Ask again shortly if it is. */
    MatchRatings: {
      pending: boolean;
      players: {
        [key: string]: components["schemas"]["RatingChange"];
      };
    };
    /** @description `docs/records.md` defines the format, and how to verify it. */
    MatchRecord: {
      format: string;
      version: number;
      id: string;
      players: string[];
      seed: string;
      seed_hash: string;
      options: components["schemas"]["MatchOptions"];
      boards: components["schemas"]["PieceView"][][];
      cards: number[];
      tiebreak_cards: number[];
      log: components["schemas"]["LogEntry"][];
      tiles: {
        [key: string]: number[];
      };
      result: components["schemas"]["MatchResult"] | null;
      checksums: {
        [key: string]: string;
      };
    };
    MatchResult: {
      /** @description Null if nobody won, as when both forfeit. */
      winner: string | null;
      /** @enum {string} */
      reason: "points" | "concession" | "forfeit" | "ruling";
    };
    MatchSummary: {
      /** Format: uuid */
      id: string;
      /**
       * @description In the order listed. `ranking` lasts only until the server has awarded the tiles.
       * @enum {string}
       */
      phase: "invited" | "solving" | "ranking" | "deciding" | "bidding" | "finished" | "cancelled";
      /** @description Your username, or null for a spectator. */
      you: string | null;
      invited_by: string | null;
      /** Format: date-time */
      created_at: string;
      /** @description When it was finished or cancelled. */
      ended_at: string | null;
      /** @description If not, it is a 404 to all but its players, organizers and commentators. */
      public: boolean;
      /** @description As it stands. It turns false if the loser opened no board, or a player was too fast. */
      rated: boolean;
      /** @description Whoever started it gave its seed. */
      seed_chosen: boolean;
      /** @description An organizer gave its boards. */
      boards_given: boolean;
      /** @description The tiles were chosen, so it has no boards. */
      practice: boolean;
      quick: boolean;
      /** @description It has an organizer, whom a player can ask for a review. */
      can_review: boolean;
      /**
       * Format: date-time
       * @description Count down to the deadline from this, never from the device's clock.
       */
      server_time: string;
      deadline: string | null;
      /** @description In a quick match: open a board by then, or lose as a no-show. */
      open_by: string | null;
      /** @description Why the deadline stands still. While there is a reason, `deadline` is null. */
      held: ("review" | "match_paused" | "event_paused" | "relay_away" | "out_of_reach")[];
      /** @description Replaced for both players, as an outage fell on them. Open them again. */
      replaced_boards: number[];
      /** @description Grows when your view changes. Drop an answer with a lower one than you have. */
      revision: number;
      /** @description Whose move it is. */
      waiting_for: string[];
      /** @description Who has yet to say ready, with the option `ready_seconds`. */
      not_ready: string[];
      /** @description What you may do now. Each is a route of that name, but `bid` is `bids/`, and `open_board`, `call_hap` and `gyul` are a board's `open/`, `haps/` and `gyul/`. */
      actions: (
        "accept" | "decline" | "cancel" | "ready" | "open_board" | "call_hap" | "gyul" | "proceed" | "bid" | "concede"
      )[];
      options: components["schemas"]["MatchOptions"];
      result: components["schemas"]["MatchResult"] | null;
      /** @description What lay behind a forfeit or a concession, if anything. */
      walkover: ("no_show" | "withdrawal") | null;
      /** @description By the invitee, the inviter, the deadline or an organizer. */
      cancellation: ("declined" | "withdrawn" | "expired" | "ruling") | null;
      /** @description The SHA-256 of the seed, to check the record against. */
      seed_hash: string;
      /** @description Null until the end, but the players see a chosen one at once. */
      seed: string | null;
      /** @description Where to begin following the match's feed. */
      last_event: number;
      players: components["schemas"]["SeatSummary"][];
    };
    MatchSummaryPage: {
      results: components["schemas"]["MatchSummary"][];
      next: string | null;
    };
    /** @description All that the caller may know of a match now. Each player, and a spectator, gets a different one. */
    MatchView: {
      /** Format: uuid */
      id: string;
      /**
       * @description In the order listed. `ranking` lasts only until the server has awarded the tiles.
       * @enum {string}
       */
      phase: "invited" | "solving" | "ranking" | "deciding" | "bidding" | "finished" | "cancelled";
      /** @description Your username, or null for a spectator. */
      you: string | null;
      invited_by: string | null;
      /** Format: date-time */
      created_at: string;
      /** @description When it was finished or cancelled. */
      ended_at: string | null;
      /** @description If not, it is a 404 to all but its players, organizers and commentators. */
      public: boolean;
      /** @description As it stands. It turns false if the loser opened no board, or a player was too fast. */
      rated: boolean;
      /** @description Whoever started it gave its seed. */
      seed_chosen: boolean;
      /** @description An organizer gave its boards. */
      boards_given: boolean;
      /** @description The tiles were chosen, so it has no boards. */
      practice: boolean;
      quick: boolean;
      /** @description It has an organizer, whom a player can ask for a review. */
      can_review: boolean;
      /**
       * Format: date-time
       * @description Count down to the deadline from this, never from the device's clock.
       */
      server_time: string;
      deadline: string | null;
      /** @description In a quick match: open a board by then, or lose as a no-show. */
      open_by: string | null;
      /** @description Why the deadline stands still. While there is a reason, `deadline` is null. */
      held: ("review" | "match_paused" | "event_paused" | "relay_away" | "out_of_reach")[];
      /** @description Replaced for both players, as an outage fell on them. Open them again. */
      replaced_boards: number[];
      /** @description Grows when your view changes. Drop an answer with a lower one than you have. */
      revision: number;
      /** @description Whose move it is. */
      waiting_for: string[];
      /** @description Who has yet to say ready, with the option `ready_seconds`. */
      not_ready: string[];
      /** @description What you may do now. Each is a route of that name, but `bid` is `bids/`, and `open_board`, `call_hap` and `gyul` are a board's `open/`, `haps/` and `gyul/`. */
      actions: (
        "accept" | "decline" | "cancel" | "ready" | "open_board" | "call_hap" | "gyul" | "proceed" | "bid" | "concede"
      )[];
      options: components["schemas"]["MatchOptions"];
      result: components["schemas"]["MatchResult"] | null;
      /** @description What lay behind a forfeit or a concession, if anything. */
      walkover: ("no_show" | "withdrawal") | null;
      /** @description By the invitee, the inviter, the deadline or an organizer. */
      cancellation: ("declined" | "withdrawn" | "expired" | "ruling") | null;
      /** @description The SHA-256 of the seed, to check the record against. */
      seed_hash: string;
      /** @description Null until the end, but the players see a chosen one at once. */
      seed: string | null;
      /** @description Where to begin following the match's feed. */
      last_event: number;
      players: components["schemas"]["SeatView"][];
      /** @description The one being bid on. */
      round: components["schemas"]["OpenRound"] | null;
      /** @description Those that are settled. */
      rounds: components["schemas"]["SettledRoundView"][];
      /** @description By username: the chance of winning if both bid perfectly. */
      odds: {
        [key: string]: number;
      } | null;
      /** @description A sentence, if the odds are hidden or unknown for these rounds. */
      why_no_odds: string | null;
    };
    MatchesStartedData: {
      tournament: string;
      matches: string[];
    };
    /** @description Some of a round's matches begin. */
    MatchesStartedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "matches_started";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["MatchesStartedData"];
    };
    Me: {
      username: string;
      /** @description What to show. It cannot be taken for another player's. */
      display_name: string;
      /** @description A program plays for this account, which is ranked apart. */
      bot: boolean;
      /** @description The account has a made-up username and no password, and its games are unrated. */
      guest: boolean;
      /** Format: date-time */
      created_at: string;
      /** @description They can sign in to the admin, as an organizer or a co-host. */
      organizer: boolean;
      has_password: boolean;
      /** @description A relay plays for this account. It can have no password. */
      managed: boolean;
      /** @description The number of the latest event of `me/events/`. Follow that feed from here. */
      last_event: number;
    };
    MissedKind: {
      /** @description In how many attributes these haps differ. It is a value for `train`. */
      differing: number;
      missed: number;
    };
    MixedBid: {
      bids: components["schemas"]["BidView"][];
      share: number;
    };
    /** @description `display_names` is by username, for those of its players who have one. */
    NamedPairing: {
      matches: string[];
      score: number[] | null;
      overturned: boolean;
      advanced: string | null;
      table: number;
      players: string[];
      match: string | null;
      winner: string | null;
      decided: boolean;
      round: number;
      display_names: {
        [key: string]: string;
      };
    };
    NamedPairingPage: {
      results: components["schemas"]["NamedPairing"][];
      next: string | null;
    };
    NewContestRequest: {
      name: string;
      /** @description Plain text. */
      description?: string;
      /** @description Whether players may enter themselves, until a tournament starts. False at first. */
      signup?: boolean;
      /** @description If false, it is a 404 to all but its entrants, organizers and commentators, and its matches are private and unrated. True at first. */
      public?: boolean;
      /** @description The short name of a season that you organize. This alone can change once the event is over. */
      season?: string | null;
      /**
       * Format: date-time
       * @description A later move is refused. An outage at that time moves it back. Null: until an organizer closes it.
       */
      closes_at?: string | null;
      /** @description Guests can neither sign up nor begin an attempt. True at first. */
      bar_guests?: boolean;
      /** @description Until the close, entrants see only their own. Only an organizer who is no entrant sees the others, or can turn this off, and cannot enter once there is one to see. True at first. */
      hide_scores?: boolean;
      /**
       * @description Left out, it is `"novice"`.
       * @enum {string}
       */
      level?: "novice" | "intermediate" | "expert";
      /**
       * @description Left out, it is `"hex"`.
       * @enum {string}
       */
      tiling?: "hex" | "square" | "triangle";
      /**
       * @description Left out, it is `"hexagon"`.
       * @enum {string}
       */
      outline?: "hexagon" | "rectangle";
      /** @description The short name that stands in its addresses. */
      slug: string;
    };
    NewMatchInputRequest: {
      /** @description A username, "house", or null for anyone. */
      opponent?: string | null;
      /** @description For organizers, in place of opponent. The match begins at once. */
      players?: string[];
      /** @description Only with players, of whom you cannot then be one, or manage one. */
      boards?: components["schemas"]["PieceInputRequest"][][];
      /** @description Your 8, for unrated bidding practice. The opponent gets the others, and there are no boards. */
      tiles?: number[];
      /** @description With a null opponent: play whoever waits nearest in rating, or wait. Left out, it is `false`. */
      quick?: boolean;
      options?: components["schemas"]["OptionsInputRequest"];
      /** @description A private match is unrated. As an open invitation, its id is the key to it. Left out, it is `true`. */
      public?: boolean;
      /** @description Left out, it is `true`. */
      rated?: boolean;
      /** @description Deals the boards and cards. Both players see it at once. With players, it is limited as boards are. */
      seed?: string | null;
    };
    NewNameInputRequest: {
      display_name: string;
    };
    NewRetryRequest: {
      /** @description Play only this board, which must be over. */
      board?: number | null;
      /** @description With `board`: keep the start and the turns before this one. */
      turn?: number | null;
    };
    NewSeasonRequest: {
      name: string;
      /** @description For each place, from the first, and never rising. [25, 18, 15, 12, 10, 8, 6, 4, 2, 1] at first. */
      points?: number[];
      /** @description Only so many count for a player. Null, all do. */
      best_events?: number | null;
      /** @description The short name that stands in its addresses. */
      slug: string;
    };
    NewSessionRequest: {
      /**
       * @description Left out, it is `"novice"`.
       * @enum {string}
       */
      level?: "novice" | "intermediate" | "expert";
      /**
       * @description Left out, it is `"hex"`.
       * @enum {string}
       */
      tiling?: "hex" | "square" | "triangle";
      /**
       * @description Left out, it is `"hexagon"`.
       * @enum {string}
       */
      outline?: "hexagon" | "rectangle";
      /** @description Your one attempt at today's boards (UTC). Asking again gives that attempt. Left out, it is `false`. */
      daily?: boolean;
      /** @description The same seed deals the same boards and chance. It keeps the session off the leaderboard. */
      seed?: string | null;
    };
    NewSprintRequest: {
      /** @description Your one attempt at today's boards (UTC). Asking again gives that attempt. Left out, it is `false`. */
      daily?: boolean;
      /** @description Deal boards with about three times as many haps in which so many attributes differ. The time is then no best. */
      train?: number | null;
      /** @description The same seed deals the same boards, as it does for a match. The time is then no best. */
      seed?: string | null;
    };
    NewTournamentRequest: {
      name: string;
      /** @description Plain text. */
      description?: string;
      /** @description Whether players may enter themselves, until a tournament starts. False at first. */
      signup?: boolean;
      /** @description If false, it is a 404 to all but its entrants, organizers and commentators, and its matches are private and unrated. True at first. */
      public?: boolean;
      /** @description The short name of a season that you organize. This alone can change once the event is over. */
      season?: string | null;
      /**
       * @description The most matches that a pairing plays. A no-show or a withdrawal loses the whole series. A change applies to the tables that have yet to start. 1 at first.
       * @enum {integer}
       */
      best_of?: 1 | 3 | 5;
      /**
       * @description For a bracket. Null is as `best_of`.
       * @enum {integer|null}
       */
      final_best_of?: 1 | 3 | 5 | null;
      /** @description For a single elimination. False at first. */
      third_place?: boolean;
      /**
       * Format: date-time
       * @description It starts by itself then. Every time needs its offset, and lies within five years.
       */
      starts_at?: string | null;
      /** @description Only those who check in during this span before the start are paired. An outage in it puts the start off. */
      check_in_minutes?: number | null;
      /** @description The whole list. No round starts by itself before its time. */
      round_times?: components["schemas"]["RoundTimeInputRequest"][];
      /** @description Later entrants join a waiting list. It does not bind an organizer's late entry. */
      max_entrants?: number | null;
      /**
       * @description `single_elimination`: lose once and you are out. `double_elimination`: lose twice and you are out. `round_robin`: everyone meets everyone, for up to 128 entrants. `swiss`: everyone plays each round, against someone with a like score.
       * @enum {string}
       */
      format: "single_elimination" | "double_elimination" | "round_robin" | "swiss";
      /** @description For a Swiss. Null is just enough to find a winner: 4 for 9 to 16 players. */
      round_count?: number | null;
      /**
       * @description `correspondence`, at first, gives 2 days for the boards and a day a move. `live` gives 10 minutes to say ready, 45 for the boards and 3 a move; `ready_seconds: null` in `match_options` does without the first.
       * @enum {string}
       */
      pace?: "correspondence" | "live";
      /**
       * @description `auto`, at first, starts a round once the last is complete. `manual` keeps it as a draft. `rolling`, for a bracket, starts each match once its two players are known.
       * @enum {string}
       */
      release?: "auto" | "manual" | "rolling";
      /** @description They override the pace, and replace all that were given before. */
      match_options?: components["schemas"]["OptionsInputRequest"];
      /** @description The short name that stands in its addresses. */
      slug: string;
    };
    NewWebhook: {
      /** @description The last try failed. */
      failing: boolean;
      last_failure: components["schemas"]["DeliveryFailure"] | null;
      /** @description Since then, nothing more is tried. */
      switched_off_at: string | null;
      /** Format: uuid */
      id: string;
      /** @description A Discord webhook's is without its token. */
      url: string;
      /** @enum {string} */
      format: "json" | "discord";
      made_by: string;
      /** Format: date-time */
      created_at: string;
      /** @description It signs each request, and is shown only now. */
      secret: string;
    };
    NoticeChannels: {
      devices: components["schemas"]["PushDevice"][];
      /** @description This server sends e-mail. */
      email_offered: boolean;
      email: components["schemas"]["EmailAddress"] | null;
    };
    /** @description What moved a player's chance. Added to 0.5, they give the last odds. */
    OddsCauses: {
      /** @description The tiles. In practice, the hand chosen. */
      boards: number;
      /** @description Which cards came up in which round. */
      cards: number;
      /** @description The sum of their losses, so it can be below -1. */
      own_mistakes: number;
      /** @description The sum of the opponent's losses. */
      opponents_mistakes: number;
      /** @description The rest: how the two bids happened to meet. */
      guesses: number;
    };
    OpenRound: {
      /** @description Rounds count from 1, and run on through a tiebreak. */
      number: number;
      tiebreak: boolean;
      cards: number[];
      /** @description Null until you have bid. */
      your_bids: components["schemas"]["BidView"][] | null;
    };
    OptionsInputRequest: {
      /** @description Cards in each round: `[2, 2, 4]` if left out. */
      rounds?: number[];
      /** @description Seconds of penalty: `400` if left out. Any other value is unrated. */
      penalty_seconds?: number;
      /** @description Time for the boards: `172800` if left out. */
      solve_seconds?: number;
      /** @description Time for a move: `86400` if left out. */
      move_seconds?: number;
      /** @description Time to say ready: `null` if left out. */
      ready_seconds?: number | null;
      /**
       * @description The house's pace: `"steady"` if left out.
       * @enum {string}
       */
      house_pace?: "gentle" | "steady" | "fierce";
      /**
       * @description How well the house bids: `"casual"` if left out.
       * @enum {string}
       */
      house_skill?: "casual" | "perfect";
      /** @description Show the odds during the match: `true` if left out. */
      show_odds?: boolean;
      /** @description Let players show numbers on the pieces: `true` if left out. */
      allow_numbers?: boolean;
    };
    Organizers: {
      organizers: string[];
    };
    /** @description What a retry is measured against. */
    Original: {
      player: components["schemas"]["Profile"];
      /** @description The first turn that the retry plays anew, if it keeps any of the original. */
      from_turn: number | null;
      /** @description Those of the retry's boards that the original cleared or botched. */
      boards: components["schemas"]["BoardResult"][];
      /** @description The points of those boards. Null if it left any unfinished. */
      score: number | null;
    };
    OwnBestScore: {
      score: number;
      /** @enum {string} */
      grade: "basic" | "skilled" | "expert";
      /** @enum {string} */
      level: "novice" | "intermediate" | "expert";
      /** @enum {string} */
      tiling: "hex" | "square" | "triangle";
      /** @enum {string} */
      outline: "hexagon" | "rectangle";
      /** Format: date-time */
      ended_at: string;
      /** @description It was played faster than any person can, so it is listed with the bots. */
      too_fast: boolean;
      /** Format: uuid */
      session: string;
    };
    OwnBestScorePage: {
      results: components["schemas"]["OwnBestScore"][];
      next: string | null;
    };
    /**
     * @description One player and `decided` is a bye; two, `decided` and no winner is a double forfeit.
     *
     *     `match` is the latest of `matches`, and `score` is a series' wins for each of `players`. In a bracket, a table that
     *     nobody reached is left out, and one that is `overturned` sent its players on as if `advanced` had won.
     */
    PairingView: {
      matches: string[];
      score: number[] | null;
      overturned: boolean;
      advanced: string | null;
      table: number;
      players: string[];
      match: string | null;
      winner: string | null;
      decided: boolean;
    };
    PairingsInputRequest: {
      /** @description The whole round: two usernames for each match, and one for each bye. */
      pairings: string[][];
    };
    PasswordInputRequest: {
      /** @description At least 8 characters, and not a common one. It is read just as it was typed. */
      password: string;
      old_password?: string;
      /** @description For a guest: the name to go by from now on. */
      username?: string;
    };
    PastResult: {
      /** Format: uuid */
      match: string;
      /** Format: date-time */
      ended_at: string;
      opponent: components["schemas"]["Profile"];
      /** @enum {string} */
      result: "won" | "lost" | "no_winner";
      rating: components["schemas"]["RatingChange"] | null;
    };
    /** @description `cost` is the chance that the player would have had in addition, without this one penalty. */
    PenaltyCost: {
      player: string;
      board: number;
      penalty_ms: number;
      cost: number;
    };
    PieceInputRequest: {
      /** @enum {string} */
      shape: "circle" | "triangle" | "square";
      /** @enum {string} */
      color: "red" | "blue" | "yellow";
      /** @enum {string} */
      background: "black" | "gray" | "white";
    };
    PieceView: {
      /** @enum {string} */
      shape: "circle" | "triangle" | "square";
      /** @enum {string} */
      color: "red" | "blue" | "yellow";
      /** @enum {string} */
      background: "black" | "gray" | "white";
    };
    /** @description A place has come free for this entrant. Only on their own feed. */
    PlaceGivenEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "place_given";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["TournamentData"];
    };
    /** @description One move of a line, with what it claims if no marker appears. */
    PlannedMove: {
      move:
        | components["schemas"]["StartMove"]
        | components["schemas"]["DyeByCell"]
        | components["schemas"]["DyeByColor"]
        | components["schemas"]["RandomizeMove"];
      colors: ("red" | "blue" | "yellow" | "green" | "purple" | "orange" | "teal")[];
      gains: number[];
    };
    PlayerData: {
      /** Format: uuid */
      match: string;
      player: string;
    };
    /** @description A player has called Gyul on all eight boards. */
    PlayerDoneEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "player_done";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["PlayerData"];
    };
    /** @description `link` is null for a player who signs in by their own means. */
    PlayerLink: {
      username: string;
      display_name: string;
      link: string | null;
    };
    PlayerLinkPage: {
      results: components["schemas"]["PlayerLink"][];
      next: string | null;
    };
    /** @description A player has said ready. */
    PlayerReadyEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "player_ready";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["PlayerData"];
    };
    /** @description The player's own has `private_matches` counted. */
    PlayerStats: {
      results: components["schemas"]["ResultCounts"];
      boards: components["schemas"]["BoardStats"];
      bidding: components["schemas"]["BiddingStats"];
      /** @description The last 10. */
      latest: components["schemas"]["PastResult"][];
      player: components["schemas"]["Profile"];
      private_matches: boolean;
      rating: number | null;
      ratings: components["schemas"]["RatingPointSeries"];
      board_times: components["schemas"]["BoardTimePointSeries"];
      /** @description The best score at each level. */
      isinglass: components["schemas"]["ScoreRecord"][];
      isinglass_progress: components["schemas"]["LevelProgress"][];
      /** @description With `?against=`, the same figures for the matches with that player alone. */
      against: components["schemas"]["HeadToHead"] | null;
    };
    PostInputRequest: {
      /** @description One message, as it was typed. One of commands has at most 4,000 characters and 8 moves, where a run of haps with its Gyul counts as one. */
      text: string;
      /** @description Others can read it, so it opens no board and makes no call or bid. Left out, it is `false`. */
      public?: boolean;
      /**
       * Format: uuid
       * @description The match in whose place it was typed. Else the server finds one.
       */
      match?: string | null;
      /** @description Your own id for the community's channel. For a thread, give its parent. Left out, it is `""`. */
      channel?: string;
      /** @description The people whom it mentions, in order, without the relay itself. With any, it makes no move. */
      mentions?: string[];
      /** @description The chat service lets the writer manage this channel. Left out, it is `false`. */
      moderator?: boolean;
      /** @description It mentions the bot or its role, or is a direct message, so it is always answered. Left out, a mention at its start is taken for the bot's if `mentions` does not account for it. */
      addressed?: boolean;
      /** @description It comes from a button or a slash command. Then ?concede asks first. Left out, it is `false`. */
      pressed?: boolean;
      /**
       * Format: date-time
       * @description The chat service's stamp on it.
       */
      sent_at?: string | null;
      /** @description For a new match: over the channel's terms, under those typed. */
      options?: components["schemas"]["OptionsInputRequest"];
    };
    /** @description A player proceeds, or lets the deadline pass. */
    ProceededEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "proceeded";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["PlayerData"];
    };
    Profile: {
      username: string;
      /** @description What to show. It cannot be taken for another player's. */
      display_name: string;
      /** @description A program plays for this account, which is ranked apart. */
      bot: boolean;
      /** @description The account has a made-up username and no password, and its games are unrated. */
      guest: boolean;
      /** Format: date-time */
      created_at: string;
    };
    ProfileInputRequest: {
      /** @description Blank, the username is shown. A name that could be taken for another player's gets a number, as in `Sam (2)`. */
      display_name: string;
    };
    ProfilePage: {
      results: components["schemas"]["Profile"][];
      next: string | null;
    };
    PushDevice: {
      /** @description The last try failed. */
      failing: boolean;
      last_failure: components["schemas"]["DeliveryFailure"] | null;
      /** @description Since then, nothing more is tried. */
      switched_off_at: string | null;
      /** Format: uuid */
      id: string;
      push_service: string;
      current: boolean;
      /** Format: date-time */
      created_at: string;
    };
    PushKeysInputRequest: {
      p256dh: string;
      auth: string;
    };
    /** @description The tournament is full. Only on the entrant's own feed. */
    PutOnWaitingListEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "put_on_waiting_list";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["TournamentData"];
    };
    /**
     * @description `moves` and `best_known` come once the board is over; `best_known` also waits until the session is unsealed.
     *
     *     Both can be posted to a new session with the same seed and options.
     */
    PuzzleBoard: {
      number: number;
      turn_limit: number;
      turns_left: number;
      starts: number[];
      /** @description Null until one of `starts` is picked. A lone start is picked for you. */
      start: number | null;
      area: number[];
      area_colors: ("red" | "blue" | "yellow" | "green" | "purple" | "orange" | "teal")[];
      colors: (("red" | "blue" | "yellow" | "green" | "purple" | "orange" | "teal") | null)[];
      /** @description One for each different dye. None before the start, or once play is over. */
      choices: components["schemas"]["DyeChoice"][];
      specials: components["schemas"]["SpecialCell"][];
      outcome: ("cleared" | "botched") | null;
      /** @description They never change, so read them once for each board. */
      cells: components["schemas"]["CellShape"][];
      moves?: (
        | components["schemas"]["StartMove"]
        | components["schemas"]["DyeByCell"]
        | components["schemas"]["DyeByColor"]
        | components["schemas"]["RandomizeMove"]
      )[];
      best_known?: (
        | components["schemas"]["StartMove"]
        | components["schemas"]["DyeByCell"]
        | components["schemas"]["DyeByColor"]
        | components["schemas"]["RandomizeMove"]
      )[];
    };
    PuzzleMoveRequest:
      | {
          /** @enum {string} */
          action: "start";
          /** @description For a start, one of `starts`. For a dye, any unclaimed cell that touches the area. */
          cell: number;
          /** @description The session's `move`, as last seen. With it, a double click is refused and costs no second turn. */
          move?: number | null;
        }
      | {
          /** @enum {string} */
          action: "dye";
          /** @description For a start, one of `starts`. For a dye, any unclaimed cell that touches the area. */
          cell: number;
          /** @description The session's `move`, as last seen. With it, a double click is refused and costs no second turn. */
          move?: number | null;
        }
      | {
          /** @enum {string} */
          action: "dye";
          /**
           * @description That of an ordinary cell which touches the area. It never picks a dual.
           * @enum {string}
           */
          color: "red" | "blue" | "yellow" | "green" | "purple" | "orange" | "teal";
          /** @description The session's `move`, as last seen. With it, a double click is refused and costs no second turn. */
          move?: number | null;
        }
      | {
          /** @enum {string} */
          action: "randomize";
          /** @description The session's `move`, as last seen. With it, a double click is refused and costs no second turn. */
          move?: number | null;
        };
    /** @description `colors` is by cell id: null for an unclaimed dual, and the area's first color for a claimed cell. */
    PuzzlePosition: {
      number: number;
      turn_limit: number;
      turns_left: number;
      starts: number[];
      /** @description Null until one of `starts` is picked. A lone start is picked for you. */
      start: number | null;
      area: number[];
      area_colors: ("red" | "blue" | "yellow" | "green" | "purple" | "orange" | "teal")[];
      colors: (("red" | "blue" | "yellow" | "green" | "purple" | "orange" | "teal") | null)[];
      /** @description One for each different dye. None before the start, or once play is over. */
      choices: components["schemas"]["DyeChoice"][];
      specials: components["schemas"]["SpecialCell"][];
    };
    Race: {
      boards: components["schemas"]["RaceBoard"][];
    };
    RaceBoard: {
      number: number;
      pieces: components["schemas"]["PieceView"][];
      runs: components["schemas"]["RaceRun"][];
    };
    /**
     * @description `at_ms` counts from that player's opening until the call arrived, and is never after their Gyul.
     *
     *     It is null for the house, which has a time for each board and none for a call.
     */
    RaceCall: {
      hap: string;
      at_ms: number | null;
      correct: boolean;
    };
    RaceRun: {
      username: string;
      calls: components["schemas"]["RaceCall"][];
      missed: string[];
      elapsed_ms: number;
      penalty_ms: number;
      tile: number;
    };
    RandomizeMove: {
      /** @enum {string} */
      action: "randomize";
    };
    RatingChange: {
      before: number;
      after: number;
      change: number;
    };
    RatingPoint: {
      /** Format: uuid */
      match: string;
      /** Format: date-time */
      at: string;
      rating: number;
    };
    RatingPointSeries: {
      /** @description Up to 50, the oldest first. */
      points: components["schemas"]["RatingPoint"][];
      /** @description The `before` that gives the older ones, if there are any. */
      earlier: string | null;
    };
    /** @description A player's place. The rating comes from public matches alone. */
    RatingRow: {
      /** @description No rank is shared. */
      rank: number;
      username: string;
      display_name: string;
      /** @description `mu` less three times `sigma`. A newcomer stands at 0, and it can be negative. */
      rating: number;
      /** @description OpenSkill's estimate of their skill, which starts at 25. */
      mu: number;
      /** @description The doubt about `mu`, which starts at 25/3. */
      sigma: number;
      played: number;
      wins: number;
      losses: number;
      /** @description It rests on fewer than three different opponents, and so ranks below the rest. */
      provisional: boolean;
    };
    RatingRowPage: {
      results: components["schemas"]["RatingRow"][];
      next: string | null;
    };
    Reach: {
      /** @description The match's deadlines stand still for this player. */
      waiting: boolean;
    };
    ReachInputRequest: {
      /** @description True when a secret could not be delivered, and false once all have been. */
      out_of_reach: boolean;
    };
    RecordedMixedBid: {
      bids: components["schemas"]["BidView"][];
      weight: number;
    };
    /** @description Post each `text` that is not null and no `repeat`. A relay need not know the types. */
    RelayEvent: {
      data: {
        [key: string]: unknown;
      };
      /** @description The managed player whom it is for. Null for what is said to a whole channel. */
      player: string | null;
      /** @description Worded when it happened, so it is right when read late. Null if there is no news. */
      text: string | null;
      /** @description For `player` alone: in their private place for `match`, or else by direct message. */
      private: boolean;
      /** @description This player has just been told the same in a shared place. Skip it if you posted that. */
      repeat: boolean;
      /** @description Fetch it as `player`. It is gone if a ruling has since taken the tiles back. */
      image: string | null;
      links?: components["schemas"]["ThreadLink"][];
      /** @description The managed players whose attention the post should draw. */
      mentions?: string[];
      /** @description What the reader may want next. At most 5. */
      buttons: components["schemas"]["Button"][];
      /** @description The bid that the reader owes. Send their choice as ?bid 7=16 2=3. */
      menu: components["schemas"]["BidMenu"] | null;
      /** @description In whose places it is said. Make them when you first meet its id. */
      match: string | null;
      /** @description Where it is said, or where its match's places belong. Null if there is none. */
      channel: string | null;
      id: number;
      type: string;
      /** Format: date-time */
      at: string;
    };
    RelayEventPage: {
      results: components["schemas"]["RelayEvent"][];
    };
    ReleaseInputRequest: {
      /**
       * Format: uuid
       * @description The draft's, as you saw it. A changed draft is refused.
       */
      stamp?: string;
    };
    ReminderData: {
      tournament: string;
      round: number;
      /** Format: date-time */
      starts_at: string;
    };
    Replay: {
      number: number;
      /** @enum {string} */
      line: "played" | "best" | "original";
      /** @description The position before any move. */
      opening: components["schemas"]["PuzzlePosition"];
      /** @description One for each move, the pick of a start included. */
      turns: components["schemas"]["ReplayedTurn"][];
    };
    /** @description `board` is the position after the move. */
    ReplayedTurn: {
      gained: number[];
      lost: number[];
      set_off: ("bonus" | "brown" | "randomizer" | "extra_turn")[];
      rating: ("good" | "excellent" | "incredible") | null;
      clear_bonus: boolean;
      outcome: ("cleared" | "botched") | null;
      /** @description In order. Applied to the position before, they give the position after. */
      steps: components["schemas"]["TurnStep"][];
      move:
        | components["schemas"]["StartMove"]
        | components["schemas"]["DyeByCell"]
        | components["schemas"]["DyeByColor"]
        | components["schemas"]["RandomizeMove"];
      board: components["schemas"]["PuzzlePosition"];
    };
    ResetInputRequest: {
      /** @description The part after the # of the link in the mail. */
      code: string;
      /** @description At least 8 characters, and not a common one. It is read just as it was typed. */
      password: string;
      /** @description To tell this token from your others. Left out, it is `""`. */
      name?: string;
    };
    ResetOffer: {
      offered: boolean;
    };
    ResultCounts: {
      played: number;
      wins: number;
      losses: number;
      no_winner: number;
    };
    ResultData: {
      tournament: string;
      round: number;
      /** Format: uuid */
      match: string;
      decided: boolean;
      winner: string | null;
    };
    /** @description A match's result is told in its channel. */
    ResultPostedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "result_posted";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["MatchData"];
    };
    /** @description A table's result is entered, changed or taken away. */
    ResultRecordedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "result_recorded";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["ResultData"];
    };
    ReviewInputRequest: {
      /** @description Only you and the organizers can read it. */
      reason: string;
    };
    /** @description A host is told in private why a player asks for a review. */
    ReviewReasonEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "review_reason";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["PlayerData"];
    };
    /** @description A player asks for a review. */
    ReviewRequestedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "review_requested";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["PlayerData"];
    };
    /** @description `reason` is for the player who gave it and for organizers. To others it is null. */
    ReviewView: {
      /** Format: uuid */
      match: string;
      player: string;
      /** Format: date-time */
      at: string;
      reason: string | null;
      open: boolean;
    };
    ReviewViewPage: {
      results: components["schemas"]["ReviewView"][];
      next: string | null;
    };
    /** @description Give one of `rows`, a file, and `entrants_from`. */
    RosterInputRequest: {
      rows?: components["schemas"]["RosterRowRequest"][];
      /**
       * Format: binary
       * @description CSV, xlsx or ods, of up to 2 MB and 5,000 names. The headings are within the first 30 filled rows. Only 256 columns, and 300 characters of a cell, are read. A formula gives its saved value. A workbook may unpack to 20 MB.
       */
      file?: string;
      /** @description The file, for a JSON body. */
      file_base64?: string;
      /** @description An earlier event's short name. Those who stayed in it are entered, seeded by the season's table. */
      entrants_from?: string;
      /** @description Give the same answer, and change nothing. Left out, it is `false`. */
      dry_run?: boolean;
      /** @description Rows to leave out, numbered as the answer's `line`. In a form, separate them with commas. */
      skip?: number[] | string;
      /** @description By heading, or by number from 1. Null reads no column. A last name is joined to the display name, or else to the username. The highest rating is seeded 1. In a form, send it as JSON text. */
      columns?: {
        username?: string | number | null;
        display_name?: string | number | null;
        last_name?: string | number | null;
        seeding?: string | number | null;
        rating?: string | number | null;
      };
      /** @description Of a CSV file, such as windows-1250. */
      encoding?: string;
      /** @description The headings' row, or 0 for none. */
      heading_line?: number;
    };
    RosterLine: {
      /** @description The row's number, as a spreadsheet shows it. In a list, its place from 1. */
      line: number;
      username: string;
      display_name: string;
      seeding: number | null;
      /** @enum {string} */
      status: "new_account" | "existing_player" | "already_entered";
    };
    /** @description `notes` tell what was guessed or left out. `added` counts new entrants, and `created` new accounts. */
    RosterReport: {
      dry_run: boolean;
      added: number;
      created: number;
      notes: string[];
      rows: components["schemas"]["RosterLine"][];
    };
    /** @description A bare name is taken as a row with only a username. */
    RosterRowRequest: {
      /** @description Or a full name. */
      username?: string;
      display_name?: string | null;
      /** @description 1 is the strongest. */
      seeding?: number | string | null;
    };
    /** @description `odds_offered` are the odds once the round's cards were shown. */
    RoundAnalysis: {
      number: number;
      tiebreak: boolean;
      odds_before: {
        [key: string]: number;
      };
      odds_offered: {
        [key: string]: number;
      };
      odds_after: {
        [key: string]: number;
      };
      players: {
        [key: string]: components["schemas"]["BidAnalysis"];
      };
    };
    /** @description A round's last result is in. */
    RoundCompletedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "round_completed";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["RoundData"];
    };
    RoundData: {
      tournament: string;
      round: number;
    };
    RoundOpenedData: {
      /** Format: uuid */
      match: string;
      round: number;
      cards: number[];
    };
    /** @description Cards are offered. Only on a relay's feed. */
    RoundOpenedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "round_opened";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["RoundOpenedData"];
    };
    /** @description A round begins. */
    RoundReleasedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "round_released";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["RoundData"];
    };
    RoundSettledData: {
      /** Format: uuid */
      match: string;
      round: number;
      cards: components["schemas"]["SettledCard"][];
    };
    /** @description Both players have bid. */
    RoundSettledEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "round_settled";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["RoundSettledData"];
    };
    /** @description `stamp` changes whenever the round's state or one of its tables does. */
    RoundSummary: {
      number: number;
      /** @enum {string} */
      state: "draft" | "released" | "complete";
      table_count: number;
      /** Format: uuid */
      stamp: string;
    };
    RoundTime: {
      round: number;
      /** Format: date-time */
      starts_at: string;
    };
    RoundTimeInputRequest: {
      /** @description Round 1 goes by the tournament's own `starts_at`. */
      round: number;
      /** Format: date-time */
      starts_at: string;
    };
    /** @description A `draft` is seen only by organizers, and has no match yet. A round is `released` while it is played. */
    RoundView: {
      number: number;
      /** @enum {string} */
      state: "draft" | "released" | "complete";
      /** Format: uuid */
      stamp: string;
      pairings: components["schemas"]["PairingView"][];
    };
    RulingData: {
      /** Format: uuid */
      match: string;
      /** @enum {string} */
      ruling: "extend" | "pause" | "resume" | "set_time" | "replace_board" | "set_result" | "replay" | "dismiss";
    };
    /** @description An organizer rules. */
    RulingEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "ruling";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["RulingData"];
    };
    RulingInputRequest: {
      /**
       * @description `extend`, `pause` and `resume` act on the deadline. `set_time` and `replace_board` are possible until the first bid, and have the tiles awarded again. `set_result` and `replay` are possible after the end too. `dismiss` ends a review with no change.
       * @enum {string}
       */
      kind: "extend" | "pause" | "resume" | "set_time" | "replace_board" | "set_result" | "replay" | "dismiss";
      /** @description Public once tiles are awarded. Until then it is for the organizers, and for a player whose own time it corrects or whose review alone it answers. */
      reason: string;
      /** @description Shows what it would do, and changes nothing. Left out, it is `false`. */
      dry_run?: boolean;
      /** @description A dry run's. If the outcome would now differ, it is refused. */
      stamp?: string;
      /** @description For extend. */
      seconds?: number;
      /** @description For set_time. */
      player?: string;
      /** @description For set_time and replace_board. */
      board?: number;
      /**
       * Format: int64
       * @description For set_time.
       */
      elapsed_ms?: number;
      /** @description For set_time. */
      penalty_ms?: number;
      /** @description For set_result. Null is no winner. */
      winner?: string | null;
    };
    /** @description `before` and `after` are the match, as far as the caller may see it. A dry run shows no seed. */
    RulingOutcome: {
      dry_run: boolean;
      ruling: components["schemas"]["RulingView"];
      before: components["schemas"]["MatchView"];
      after: components["schemas"]["MatchView"];
      /** @description Every other match that it calls off or starts, and any change of the winner. */
      tournament_changes: components["schemas"]["TournamentChange"][];
      /** @description What was already played on the old state and stays as it is, a sentence each. */
      not_undone: string[];
      /** @description Send a dry run's with the ruling itself, which is then made only if it does just the same. */
      stamp: string;
    };
    /** @description Until tiles are awarded, `reason` is null and a time's details are left out for those they do not concern. */
    RulingView: {
      seconds?: number;
      player?: string;
      board?: number;
      elapsed_ms?: number;
      penalty_ms?: number;
      old_elapsed_ms?: number;
      old_penalty_ms?: number;
      winner?: string | null;
      /** @enum {string} */
      kind: "extend" | "pause" | "resume" | "set_time" | "replace_board" | "set_result" | "replay" | "dismiss";
      by: string;
      /** Format: date-time */
      at: string;
      summary: string;
      reason: string | null;
      not_undone: string[];
    };
    RulingViewPage: {
      results: components["schemas"]["RulingView"][];
      next: string | null;
    };
    /** @description A time has moved. */
    ScheduleChangedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "schedule_changed";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["TournamentData"];
    };
    ScoreLeader: {
      score: number;
      /** @enum {string} */
      grade: "basic" | "skilled" | "expert";
      /** @enum {string} */
      level: "novice" | "intermediate" | "expert";
      /** @enum {string} */
      tiling: "hex" | "square" | "triangle";
      /** @enum {string} */
      outline: "hexagon" | "rectangle";
      /** Format: date-time */
      ended_at: string;
      /** @description It was played faster than any person can, so it is listed with the bots. */
      too_fast: boolean;
      rank: number;
      username: string;
      display_name: string;
    };
    ScoreLeaderPage: {
      results: components["schemas"]["ScoreLeader"][];
      next: string | null;
    };
    ScoreRecord: {
      score: number;
      /** @enum {string} */
      grade: "basic" | "skilled" | "expert";
      /** @enum {string} */
      level: "novice" | "intermediate" | "expert";
      /** @enum {string} */
      tiling: "hex" | "square" | "triangle";
      /** @enum {string} */
      outline: "hexagon" | "rectangle";
      /** Format: date-time */
      ended_at: string;
      /** @description It was played faster than any person can, so it is listed with the bots. */
      too_fast: boolean;
    };
    SeasonEvent: {
      /** @enum {string} */
      kind: "tournament" | "contest";
      slug: string;
      name: string;
      /** @enum {string} */
      phase: "registering" | "running" | "finished" | "cancelled";
      public: boolean;
      signup: boolean;
      /** @description A tournament's set time. */
      starts_at: string | null;
      ended_at: string | null;
    };
    SeasonResult: {
      /** @enum {string} */
      kind: "tournament" | "contest";
      slug: string;
      /** @description Those who went out of a bracket at one stage all have the best place among them. */
      place: number;
      points: number;
      /** @description False if it is not among the player's `best_events`. */
      counts: boolean;
    };
    SeasonSettingsRequest: {
      name?: string;
      /** @description For each place, from the first, and never rising. [25, 18, 15, 12, 10, 8, 6, 4, 2, 1] at first. */
      points?: number[];
      /** @description Only so many count for a player. Null, all do. */
      best_events?: number | null;
    };
    SeasonStandingsRow: {
      /** @description Equal points share a rank. */
      rank: number;
      username: string;
      display_name: string;
      points: number;
      /** @description What each of the player's events gave, in the order in which they ended. */
      events: components["schemas"]["SeasonResult"][];
    };
    SeasonStandingsRowPage: {
      results: components["schemas"]["SeasonStandingsRow"][];
      next: string | null;
    };
    SeasonSummary: {
      slug: string;
      name: string;
      /** @description What an event gives for each place, from the first. Later places get none. */
      points: number[];
      /** @description How many of a player's events count. Null if all do. */
      best_events: number | null;
      /** Format: date-time */
      created_at: string;
    };
    SeasonSummaryPage: {
      results: components["schemas"]["SeasonSummary"][];
      next: string | null;
    };
    SeasonView: {
      slug: string;
      name: string;
      /** @description What an event gives for each place, from the first. Later places get none. */
      points: number[];
      /** @description How many of a player's events count. Null if all do. */
      best_events: number | null;
      /** Format: date-time */
      created_at: string;
      organizers: string[];
      /** @description Those that you may know of: the ended in order, and then those to come. */
      events: components["schemas"]["SeasonEvent"][];
    };
    SeatSummary: {
      username: string;
      display_name: string;
      /** @description They have called Gyul on all eight boards. */
      done: boolean;
      /** @description Unspent, highest first. An invitation to practice shows them too. */
      tiles: number[] | null;
      /** @description They played faster than any person can, so the match is unrated. */
      too_fast: boolean;
      /** @description After the settled rounds. A tiebreak resets the points and the tiles. */
      points: number;
    };
    /** @description `boards` is null while they are hidden from the caller, and empty in bidding practice. */
    SeatView: {
      username: string;
      display_name: string;
      /** @description They have called Gyul on all eight boards. */
      done: boolean;
      /** @description Unspent, highest first. An invitation to practice shows them too. */
      tiles: number[] | null;
      /** @description They played faster than any person can, so the match is unrated. */
      too_fast: boolean;
      /** @description After the settled rounds. A tiebreak resets the points and the tiles. */
      points: number;
      boards: components["schemas"]["MatchBoard"][] | null;
    };
    ServerPushKey: {
      key: string;
    };
    SessionData: {
      /** Format: uuid */
      session: string;
    };
    /** @description A contest closed before this attempt was finished. */
    SessionEndedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "session_ended";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["SessionData"];
    };
    SessionPoint: {
      /** @description Null to anyone but its player. */
      session: string | null;
      /** Format: date-time */
      at: string;
      score: number;
      /** @description Of its five boards. */
      cleared: number;
      /** @description Turns played less the best known line, for each cleared board. */
      turns_over_best: number | null;
    };
    SessionPointSeries: {
      /** @description Up to 50, the oldest first. */
      points: components["schemas"]["SessionPoint"][];
      /** @description The `before` that gives the older ones, if there are any. */
      earlier: string | null;
    };
    SessionSummary: {
      /** Format: uuid */
      id: string;
      player: string;
      /**
       * @description After its last move it is `grading` for a moment, until your feed gets `graded`.
       * @enum {string}
       */
      phase: "playing" | "grading" | "finished" | "abandoned";
      /** @enum {string} */
      level: "novice" | "intermediate" | "expert";
      /** @enum {string} */
      tiling: "hex" | "square" | "triangle";
      /** @enum {string} */
      outline: "hexagon" | "rectangle";
      /** @description Whether it can set a best score. A chosen seed, a contest, a daily and a retry cannot. */
      ranked: boolean;
      /** @description Its contest or its day is not over. Even its player gets no seed and no best known line. */
      sealed: boolean;
      /** @description The day whose boards it plays. */
      daily: string | null;
      /** @description The session whose boards it plays again. */
      retry_of: string | null;
      /** @description Of a retry of one board, its number. Such a session gets a score and no grade. */
      only_board: number | null;
      /** @description Whether its link lets others see the score and play the boards. */
      shared: boolean;
      /** Format: date-time */
      created_at: string;
      ended_at: string | null;
      board_number: number;
      /** @description The moves made so far. Send it with the next one. */
      move: number;
      /** @description The points of the boards that are over, and the bonuses and penalties of this one. */
      score_so_far: number;
      score: number | null;
      grade: ("basic" | "skilled" | "expert") | null;
      /** @description It is `abandoned` because its contest closed. */
      cut_short: boolean;
      /** @description Most of its moves came under 100 ms apart, so its score is listed with the bots. */
      too_fast: boolean;
    };
    SessionSummaryPage: {
      results: components["schemas"]["SessionSummary"][];
      next: string | null;
    };
    SessionView: {
      /** Format: uuid */
      id: string;
      player: string;
      /**
       * @description After its last move it is `grading` for a moment, until your feed gets `graded`.
       * @enum {string}
       */
      phase: "playing" | "grading" | "finished" | "abandoned";
      /** @enum {string} */
      level: "novice" | "intermediate" | "expert";
      /** @enum {string} */
      tiling: "hex" | "square" | "triangle";
      /** @enum {string} */
      outline: "hexagon" | "rectangle";
      /** @description Whether it can set a best score. A chosen seed, a contest, a daily and a retry cannot. */
      ranked: boolean;
      /** @description Its contest or its day is not over. Even its player gets no seed and no best known line. */
      sealed: boolean;
      /** @description The day whose boards it plays. */
      daily: string | null;
      /** @description The session whose boards it plays again. */
      retry_of: string | null;
      /** @description Of a retry of one board, its number. Such a session gets a score and no grade. */
      only_board: number | null;
      /** @description Whether its link lets others see the score and play the boards. */
      shared: boolean;
      /** Format: date-time */
      created_at: string;
      ended_at: string | null;
      board_number: number;
      /** @description The moves made so far. Send it with the next one. */
      move: number;
      /** @description The points of the boards that are over, and the bonuses and penalties of this one. */
      score_so_far: number;
      score: number | null;
      grade: ("basic" | "skilled" | "expert") | null;
      /** @description It is `abandoned` because its contest closed. */
      cut_short: boolean;
      /** @description Most of its moves came under 100 ms apart, so its score is listed with the bots. */
      too_fast: boolean;
      /** @description The 4 to 7 colors of its boards. */
      palette: ("red" | "blue" | "yellow" | "green" | "purple" | "orange" | "teal")[];
      /** @description The one in play, or null after the last. An abandoned session keeps it. */
      board: components["schemas"]["PuzzlePosition"] | null;
      last_move: components["schemas"]["LastMove"] | null;
      /** @description Those that are over. */
      boards: components["schemas"]["BoardResult"][];
      bonuses: number;
      randomizations: number;
      clear_bonuses: number;
      /** @description The seed's SHA-256, given from the beginning. */
      seed_hash: string;
      /** @description Null until the session is over and unsealed, and always for a retry. */
      seed: string | null;
      original: components["schemas"]["Original"] | null;
    };
    /** @description The settings change. */
    SettingsChangedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "settings_changed";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["TournamentOrContestData"];
    };
    SettledCard: {
      card: number;
      /** @description What each bid on it, by username. */
      tiles: {
        [key: string]: number;
      };
      winner: string;
    };
    SettledRoundView: {
      number: number;
      tiebreak: boolean;
      cards: components["schemas"]["SettledCard"][];
    };
    SharedSession: {
      /** Format: uuid */
      id: string;
      /** @description The page to send to a friend. */
      url: string;
      player: components["schemas"]["Profile"];
      /** @enum {string} */
      level: "novice" | "intermediate" | "expert";
      /** @enum {string} */
      tiling: "hex" | "square" | "triangle";
      /** @enum {string} */
      outline: "hexagon" | "rectangle";
      score: number;
      /** @enum {string} */
      grade: "basic" | "skilled" | "expert";
      /** Format: date-time */
      ended_at: string;
      /** @description False for a retry or a chosen seed, whose boards the player may have known. */
      first_try: boolean;
      too_fast: boolean;
      /** @description Your latest retry of all five boards, unless you abandoned it. */
      your_attempt: string | null;
    };
    /** @description `counted` is false if the stamp is ignored. `elapsed_ms` is the board's time, once it has one. */
    Shown: {
      counted: boolean;
      elapsed_ms: number | null;
    };
    ShownInputRequest: {
      /**
       * Format: date-time
       * @description The chat service's stamp on the message with the board's picture.
       */
      at: string;
    };
    SignInInputRequest: {
      username?: string;
      password?: string;
      /** @description A sign-in link, or its part after the #. */
      link?: string;
      /** @description To tell this token from your others. Left out, it is `""`. */
      name?: string;
    };
    SignUpInputRequest: {
      /** @description Blank, the username is shown. A name that could be taken for another player's gets a number, as in `Sam (2)`. Left out, it is `""`. */
      display_name?: string;
      /** @description Up to 40 letters and digits of any script, `_`, `-`, and dots between them. Two that differ only in case are the same, and spaces and invisible marks around one are ignored. */
      username: string;
      /** @description A program plays for this account, which is ranked apart. Left out, it is `false`. */
      bot?: boolean;
      /** @description At least 8 characters, and not a common one. It is read just as it was typed. */
      password: string;
      /** @description To tell this token from your others. Left out, it is `""`. */
      token_name?: string;
    };
    SignedIn: {
      /** Format: uuid */
      id: string;
      /** @description Send it as `Authorization: Bearer TOKEN`. It lasts until it is ended. */
      token: string;
      username: string;
    };
    /** @description Empty. List your tokens to see which are left. */
    SignedOutData: Record<string, never>;
    SignedUp: {
      username: string;
      token: string;
    };
    /** @description A marker, with the `turns` in which it can still be set off, or an unclaimed dual, with its two `colors`. */
    SpecialCell: {
      kind: ("bonus" | "brown" | "randomizer" | "extra_turn") | "dual";
      cell: number;
      turns?: number;
      colors?: ("red" | "blue" | "yellow" | "green" | "purple" | "orange" | "teal")[];
    };
    /** @description Eight boards for one player, with a match's clock and penalty. It has no deadline. */
    SprintHead: {
      /** Format: uuid */
      id: string;
      player: string;
      display_name: string;
      /** @enum {string} */
      phase: "solving" | "finished" | "abandoned";
      /** @description The day whose boards it plays. */
      daily: string | null;
      /** @description The kind of hap in which its boards are rich. */
      train: number | null;
      /** @description Whether it can be the player's best: not with chosen boards, or after its day. */
      ranked: boolean;
      /** @description Two boards were solved in under 0.4 s a hap. A daily one is then ranked with the bots. */
      too_fast: boolean;
      /** Format: date-time */
      created_at: string;
      ended_at: string | null;
      /** @description The eight times with their penalties, once all are known. */
      total_ms: number | null;
    };
    SprintHeadPage: {
      results: components["schemas"]["SprintHead"][];
      next: string | null;
    };
    SprintHistory: {
      finished: number;
      /** @description Your fastest sprint on boards that you could not choose. */
      best: components["schemas"]["SprintHead"] | null;
      /** @description How many finished sprints `kinds` rests on: the latest 50 at most. */
      counted: number;
      kinds: components["schemas"]["KindRecord"][];
      /** @description The kind with the largest share missed or, with none missed, found last. */
      weakest: number | null;
    };
    /** @description `against_best` is for the sprint's own player, from their second finished sprint on. */
    SprintSummary: {
      boards: components["schemas"]["ExplainedBoard"][];
      /** @description The kinds of hap that were missed, the most missed first. */
      missed_kinds: components["schemas"]["MissedKind"][];
      against_best: components["schemas"]["AgainstBest"] | null;
    };
    SprintView: {
      /** Format: uuid */
      id: string;
      player: string;
      display_name: string;
      /** @enum {string} */
      phase: "solving" | "finished" | "abandoned";
      /** @description The day whose boards it plays. */
      daily: string | null;
      /** @description The kind of hap in which its boards are rich. */
      train: number | null;
      /** @description Whether it can be the player's best: not with chosen boards, or after its day. */
      ranked: boolean;
      /** @description Two boards were solved in under 0.4 s a hap. A daily one is then ranked with the bots. */
      too_fast: boolean;
      /** Format: date-time */
      created_at: string;
      ended_at: string | null;
      /** @description The eight times with their penalties, once all are known. */
      total_ms: number | null;
      boards: components["schemas"]["MatchBoard"][];
      penalty_seconds: number;
      /** @description The boards that were dealt anew, as they were open during an outage. */
      replaced_boards: number[];
      /** @description Its summary, once it is over. */
      review: components["schemas"]["SprintSummary"] | null;
      revision: number;
      /** Format: date-time */
      server_time: string;
      seed_hash: string;
      /** @description Shown once it is over. A daily sprint's also waits until its day is. */
      seed: string | null;
    };
    StandingsRow: {
      rank: number;
      username: string;
      display_name: string;
      played: number;
      /** @description Without byes. A series is one. */
      wins: number;
      losses: number;
      byes: number;
      /** @description Without their byes. */
      opponent_wins: number;
      withdrawn: boolean;
    };
    StandingsRowPage: {
      results: components["schemas"]["StandingsRow"][];
      next: string | null;
    };
    /** @description The tournament could not start at its time. */
    StartMissedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "start_missed";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["TournamentData"];
    };
    StartMove: {
      /** @enum {string} */
      action: "start";
      cell: number;
    };
    StartedData: {
      /** Format: uuid */
      match: string;
      players: string[];
    };
    /** @description The match begins. */
    StartedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "started";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["StartedData"];
    };
    /** @description The tournament starts in a day, or it or a round with a set time starts in 15 minutes. The opening of a check-in of under 30 minutes takes the place of the start's second reminder. */
    StartsSoonEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "starts_soon";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["ReminderData"];
    };
    /** @description Put a link to the match's public place at the end of one line of the text, if your service has such links. */
    ThreadLink: {
      /** Format: uuid */
      match: string;
      /** @description One of your managed players who plays in it. */
      player: string;
      /** @description From 0. */
      line: number;
    };
    /** @description The times are ranked. */
    TilesAwardedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "tiles_awarded";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["TilesData"];
    };
    TilesData: {
      /** Format: uuid */
      match: string;
      tiles: {
        [key: string]: number[];
      };
    };
    TokenSummary: {
      /** Format: uuid */
      id: string;
      name: string;
      /** Format: date-time */
      created_at: string;
      /** @description It is the one that this request was sent with. */
      current: boolean;
      /** @description It was got through a sign-in link. */
      by_link: boolean;
    };
    TokenSummaryPage: {
      results: components["schemas"]["TokenSummary"][];
      next: string | null;
    };
    /** @description An organizer cancels the tournament. */
    TournamentCancelledEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "tournament_cancelled";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["TournamentData"];
    };
    /** @description In words, as "Round 2: Ann v Cy", "Under way" and "Called off". */
    TournamentChange: {
      what: string;
      before: string;
      after: string;
    };
    TournamentData: {
      tournament: string;
    };
    TournamentFinishedData: {
      tournament: string;
      winner: string | null;
    };
    /** @description The last round is complete. */
    TournamentFinishedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "tournament_finished";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["TournamentFinishedData"];
    };
    TournamentOrContestData: {
      tournament?: string;
      contest?: string;
    };
    /** @description A tournament without its long lists. `your_pairings` are the caller's own tables, in the order of the rounds. */
    TournamentOverview: {
      slug: string;
      name: string;
      description: string;
      /** @enum {string} */
      phase: "registering" | "running" | "finished" | "cancelled";
      public: boolean;
      signup: boolean;
      /** @description The short name of the season that it counts in. */
      season: string | null;
      /** @description With the waiting list, and without those who were left out. */
      entrant_count: number;
      /** Format: date-time */
      created_at: string;
      ended_at: string | null;
      best_of: number;
      final_best_of: number | null;
      third_place: boolean;
      /** @description After an early start, the moment at which it did start. */
      starts_at: string | null;
      check_in_minutes: number | null;
      check_in_opens_at: string | null;
      round_times: components["schemas"]["RoundTime"][];
      max_entrants: number | null;
      start_problem: string | null;
      /** @enum {string} */
      format: "single_elimination" | "double_elimination" | "round_robin" | "swiss";
      /** @enum {string} */
      pace: "correspondence" | "live";
      /** @enum {string} */
      release: "auto" | "manual" | "rolling";
      round_count: number | null;
      paused: boolean;
      winner: string | null;
      organizers: string[];
      you: components["schemas"]["EntrantView"] | null;
      last_event: number;
      /** Format: date-time */
      server_time: string;
      your_status: ("playing" | "awaiting_match" | "awaiting_opponent" | "awaiting_round" | "bye" | "done") | null;
      /** @description While your status is `playing`. */
      your_match: string | null;
      /** @description The words that come after: Rank follows. */
      ranked_by: string;
      /** @description The first round from which no stage of the bracket has over 64 tables. */
      bracket_from: number | null;
      you_commentate: boolean;
      /** @description Whether someone whom an organizer entered now would still get to play. */
      takes_late_entries: boolean;
      /** @description No later round is played, whatever time it was given. Null while that is open. */
      last_round: number | null;
      match_options: components["schemas"]["MatchOptions"];
      winner_display_name: string | null;
      rounds: components["schemas"]["RoundSummary"][];
      your_pairings: components["schemas"]["NamedPairing"][];
    };
    /** @description An organizer pauses the tournament. */
    TournamentPausedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "tournament_paused";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["TournamentData"];
    };
    /** @description A ruling undoes the finish. */
    TournamentReopenedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "tournament_reopened";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["TournamentData"];
    };
    /** @description An organizer resumes the tournament. */
    TournamentResumedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "tournament_resumed";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["TournamentData"];
    };
    TournamentSettingsRequest: {
      name?: string;
      /** @description Plain text. */
      description?: string;
      /** @description Whether players may enter themselves, until a tournament starts. False at first. */
      signup?: boolean;
      /** @description If false, it is a 404 to all but its entrants, organizers and commentators, and its matches are private and unrated. True at first. */
      public?: boolean;
      /** @description The short name of a season that you organize. This alone can change once the event is over. */
      season?: string | null;
      /**
       * @description The most matches that a pairing plays. A no-show or a withdrawal loses the whole series. A change applies to the tables that have yet to start. 1 at first.
       * @enum {integer}
       */
      best_of?: 1 | 3 | 5;
      /**
       * @description For a bracket. Null is as `best_of`.
       * @enum {integer|null}
       */
      final_best_of?: 1 | 3 | 5 | null;
      /** @description For a single elimination. False at first. */
      third_place?: boolean;
      /**
       * Format: date-time
       * @description It starts by itself then. Every time needs its offset, and lies within five years.
       */
      starts_at?: string | null;
      /** @description Only those who check in during this span before the start are paired. An outage in it puts the start off. */
      check_in_minutes?: number | null;
      /** @description The whole list. No round starts by itself before its time. */
      round_times?: components["schemas"]["RoundTimeInputRequest"][];
      /** @description Later entrants join a waiting list. It does not bind an organizer's late entry. */
      max_entrants?: number | null;
      /**
       * @description `single_elimination`: lose once and you are out. `double_elimination`: lose twice and you are out. `round_robin`: everyone meets everyone, for up to 128 entrants. `swiss`: everyone plays each round, against someone with a like score.
       * @enum {string}
       */
      format?: "single_elimination" | "double_elimination" | "round_robin" | "swiss";
      /** @description For a Swiss. Null is just enough to find a winner: 4 for 9 to 16 players. */
      round_count?: number | null;
      /**
       * @description `correspondence`, at first, gives 2 days for the boards and a day a move. `live` gives 10 minutes to say ready, 45 for the boards and 3 a move; `ready_seconds: null` in `match_options` does without the first.
       * @enum {string}
       */
      pace?: "correspondence" | "live";
      /**
       * @description `auto`, at first, starts a round once the last is complete. `manual` keeps it as a draft. `rolling`, for a bracket, starts each match once its two players are known.
       * @enum {string}
       */
      release?: "auto" | "manual" | "rolling";
      /** @description They override the pace, and replace all that were given before. */
      match_options?: components["schemas"]["OptionsInputRequest"];
    };
    /** @description The tournament starts. */
    TournamentStartedEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "tournament_started";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["TournamentData"];
    };
    /** @description `round_count` is what is planned: null until round 1 is drawn, unless the organizer set it. */
    TournamentSummary: {
      slug: string;
      name: string;
      description: string;
      /** @enum {string} */
      phase: "registering" | "running" | "finished" | "cancelled";
      public: boolean;
      signup: boolean;
      /** @description The short name of the season that it counts in. */
      season: string | null;
      /** @description With the waiting list, and without those who were left out. */
      entrant_count: number;
      /** Format: date-time */
      created_at: string;
      ended_at: string | null;
      best_of: number;
      final_best_of: number | null;
      third_place: boolean;
      /** @description After an early start, the moment at which it did start. */
      starts_at: string | null;
      check_in_minutes: number | null;
      check_in_opens_at: string | null;
      round_times: components["schemas"]["RoundTime"][];
      max_entrants: number | null;
      start_problem: string | null;
      /** @enum {string} */
      format: "single_elimination" | "double_elimination" | "round_robin" | "swiss";
      /** @enum {string} */
      pace: "correspondence" | "live";
      /** @enum {string} */
      release: "auto" | "manual" | "rolling";
      round_count: number | null;
      paused: boolean;
      winner: string | null;
    };
    TournamentSummaryPage: {
      results: components["schemas"]["TournamentSummary"][];
      next: string | null;
    };
    /** @description `display_names` is by username, for the entrants who have one. `warnings` are what to know of the draft. */
    TournamentView: {
      slug: string;
      name: string;
      description: string;
      /** @enum {string} */
      phase: "registering" | "running" | "finished" | "cancelled";
      public: boolean;
      signup: boolean;
      /** @description The short name of the season that it counts in. */
      season: string | null;
      /** @description With the waiting list, and without those who were left out. */
      entrant_count: number;
      /** Format: date-time */
      created_at: string;
      ended_at: string | null;
      best_of: number;
      final_best_of: number | null;
      third_place: boolean;
      /** @description After an early start, the moment at which it did start. */
      starts_at: string | null;
      check_in_minutes: number | null;
      check_in_opens_at: string | null;
      round_times: components["schemas"]["RoundTime"][];
      max_entrants: number | null;
      start_problem: string | null;
      /** @enum {string} */
      format: "single_elimination" | "double_elimination" | "round_robin" | "swiss";
      /** @enum {string} */
      pace: "correspondence" | "live";
      /** @enum {string} */
      release: "auto" | "manual" | "rolling";
      round_count: number | null;
      paused: boolean;
      winner: string | null;
      organizers: string[];
      you: components["schemas"]["EntrantView"] | null;
      last_event: number;
      /** Format: date-time */
      server_time: string;
      match_options: components["schemas"]["MatchOptions"];
      display_names: {
        [key: string]: string;
      };
      warnings: string[];
      rounds: components["schemas"]["RoundView"][];
    };
    /**
     * @description One thing that happened in a turn.
     *
     *     In a `claim` the `cells` join the area, which takes the `colors`. In a `lose` they leave it, and in a `shuffle` they
     *     are repainted: `colors` then has a new one for each cell. In a `set_off` or an `expire` a `marker` leaves its cell,
     *     and in an `appear` one comes.
     */
    TurnStep: {
      /** @enum {string} */
      kind: "claim" | "lose" | "shuffle" | "set_off" | "expire" | "appear";
      cells: number[];
      colors: ("red" | "blue" | "yellow" | "green" | "purple" | "orange" | "teal")[];
      marker: ("bonus" | "brown" | "randomizer" | "extra_turn") | null;
    };
    VerdictData: {
      /** Format: uuid */
      match: string;
      board: number;
      wrong: string[];
      missed: string[];
      penalty_ms: number;
      total_ms: number;
    };
    /** @description A board is judged. Only on its player's own feed. */
    VerdictEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "verdict";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["VerdictData"];
    };
    Webhook: {
      /** @description The last try failed. */
      failing: boolean;
      last_failure: components["schemas"]["DeliveryFailure"] | null;
      /** @description Since then, nothing more is tried. */
      switched_off_at: string | null;
      /** Format: uuid */
      id: string;
      /** @description A Discord webhook's is without its token. */
      url: string;
      /** @enum {string} */
      format: "json" | "discord";
      made_by: string;
      /** Format: date-time */
      created_at: string;
    };
    WebhookInputRequest: {
      /** @description A public address. A Discord channel's webhook gets words instead. A forum's webhook needs a post to write in: add ?thread_id= and that post's id to its URL. */
      url: string;
    };
    WebhookSwitchedOffData: {
      /** Format: uuid */
      webhook: string;
      host: string;
      reason: string;
    };
    /** @description A webhook that the player added has failed for good. */
    WebhookSwitchedOffEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "webhook_switched_off";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["WebhookSwitchedOffData"];
    };
    Webhooks: {
      results: components["schemas"]["Webhook"][];
    };
    /** @description The match waits for a player. Only on their own feed, and their relay's. */
    YourTurnEvent: {
      id: number;
      /**
       * @description discriminator enum property added by openapi-typescript
       * @enum {string}
       */
      type: "your_turn";
      /** Format: date-time */
      at: string;
      data: components["schemas"]["AwaitedData"];
    };
  };
  responses: never;
  parameters: never;
  requestBodies: never;
  headers: never;
  pathItems: never;
}
export type Account = components["schemas"]["Account"];
export type AccountExport = components["schemas"]["AccountExport"];
export type AddressInputRequest = components["schemas"]["AddressInputRequest"];
export type AgainstBest = components["schemas"]["AgainstBest"];
export type ArgumentView = components["schemas"]["ArgumentView"];
export type AwaitedData = components["schemas"]["AwaitedData"];
export type BidAnalysis = components["schemas"]["BidAnalysis"];
export type BidInputRequest = components["schemas"]["BidInputRequest"];
export type BidMenu = components["schemas"]["BidMenu"];
export type BidPlacedData = components["schemas"]["BidPlacedData"];
export type BidPlacedEvent = components["schemas"]["BidPlacedEvent"];
export type BidView = components["schemas"]["BidView"];
export type BiddingStats = components["schemas"]["BiddingStats"];
export type BidsInputRequest = components["schemas"]["BidsInputRequest"];
export type BlockInputRequest = components["schemas"]["BlockInputRequest"];
export type BoardAnalysis = components["schemas"]["BoardAnalysis"];
export type BoardOpenedData = components["schemas"]["BoardOpenedData"];
export type BoardOpenedEvent = components["schemas"]["BoardOpenedEvent"];
export type BoardReplacedData = components["schemas"]["BoardReplacedData"];
export type BoardReplacedEvent = components["schemas"]["BoardReplacedEvent"];
export type BoardResult = components["schemas"]["BoardResult"];
export type BoardShownData = components["schemas"]["BoardShownData"];
export type BoardShownEvent = components["schemas"]["BoardShownEvent"];
export type BoardStats = components["schemas"]["BoardStats"];
export type BoardTimePoint = components["schemas"]["BoardTimePoint"];
export type BoardTimePointSeries = components["schemas"]["BoardTimePointSeries"];
export type BothReadyEvent = components["schemas"]["BothReadyEvent"];
export type BracketStage = components["schemas"]["BracketStage"];
export type BracketView = components["schemas"]["BracketView"];
export type BrowserLink = components["schemas"]["BrowserLink"];
export type Button = components["schemas"]["Button"];
export type CancelledData = components["schemas"]["CancelledData"];
export type CancelledEvent = components["schemas"]["CancelledEvent"];
export type CellShape = components["schemas"]["CellShape"];
export type ChannelsInputRequest = components["schemas"]["ChannelsInputRequest"];
export type ChatAnswer = components["schemas"]["ChatAnswer"];
export type ChatError = components["schemas"]["ChatError"];
export type ChatExport = components["schemas"]["ChatExport"];
export type CheckInInputRequest = components["schemas"]["CheckInInputRequest"];
export type CheckInOpenedEvent = components["schemas"]["CheckInOpenedEvent"];
export type CodeInputRequest = components["schemas"]["CodeInputRequest"];
export type CohostInputRequest = components["schemas"]["CohostInputRequest"];
export type CommandList = components["schemas"]["CommandList"];
export type CommandView = components["schemas"]["CommandView"];
export type CommentatorInputRequest = components["schemas"]["CommentatorInputRequest"];
export type Commentators = components["schemas"]["Commentators"];
export type ContestClosedEvent = components["schemas"]["ContestClosedEvent"];
export type ContestData = components["schemas"]["ContestData"];
export type ContestSettingsRequest = components["schemas"]["ContestSettingsRequest"];
export type ContestStandingsRow = components["schemas"]["ContestStandingsRow"];
export type ContestStandingsRowPage = components["schemas"]["ContestStandingsRowPage"];
export type ContestSummary = components["schemas"]["ContestSummary"];
export type ContestSummaryPage = components["schemas"]["ContestSummaryPage"];
export type ContestView = components["schemas"]["ContestView"];
export type Daily = components["schemas"]["Daily"];
export type DailyAttempt = components["schemas"]["DailyAttempt"];
export type DailyFinishedData = components["schemas"]["DailyFinishedData"];
export type DailyFinishedEvent = components["schemas"]["DailyFinishedEvent"];
export type DailyLeader = components["schemas"]["DailyLeader"];
export type DailyLeaderPage = components["schemas"]["DailyLeaderPage"];
export type DeadlineChangedEvent = components["schemas"]["DeadlineChangedEvent"];
export type DeadlineData = components["schemas"]["DeadlineData"];
export type DeadlineNearEvent = components["schemas"]["DeadlineNearEvent"];
export type DeletionInputRequest = components["schemas"]["DeletionInputRequest"];
export type DeliveryFailure = components["schemas"]["DeliveryFailure"];
export type DeviceInputRequest = components["schemas"]["DeviceInputRequest"];
export type DevicesSignedOutEvent = components["schemas"]["DevicesSignedOutEvent"];
export type DiscardedRun = components["schemas"]["DiscardedRun"];
export type DyeByCell = components["schemas"]["DyeByCell"];
export type DyeByColor = components["schemas"]["DyeByColor"];
export type DyeChoice = components["schemas"]["DyeChoice"];
export type EmailAddress = components["schemas"]["EmailAddress"];
export type EmailInputRequest = components["schemas"]["EmailInputRequest"];
export type EntrantInputRequest = components["schemas"]["EntrantInputRequest"];
export type EntrantView = components["schemas"]["EntrantView"];
export type EntrantViewPage = components["schemas"]["EntrantViewPage"];
export type EntrantsChangedEvent = components["schemas"]["EntrantsChangedEvent"];
export type EntryChangeInputRequest = components["schemas"]["EntryChangeInputRequest"];
export type Error = components["schemas"]["Error"];
export type ErrorItem = components["schemas"]["ErrorItem"];
export type Events = components["schemas"]["Events"];
export type ExplainedBoard = components["schemas"]["ExplainedBoard"];
export type ExplainedCall = components["schemas"]["ExplainedCall"];
export type ExportedChannel = components["schemas"]["ExportedChannel"];
export type ExportedEntry = components["schemas"]["ExportedEntry"];
export type ExportedMatch = components["schemas"]["ExportedMatch"];
export type ExportedReview = components["schemas"]["ExportedReview"];
export type ExportedSession = components["schemas"]["ExportedSession"];
export type FeedEvent = components["schemas"]["FeedEvent"];
export type FinishedData = components["schemas"]["FinishedData"];
export type FinishedEvent = components["schemas"]["FinishedEvent"];
export type GradedData = components["schemas"]["GradedData"];
export type GradedEvent = components["schemas"]["GradedEvent"];
export type GuestInputRequest = components["schemas"]["GuestInputRequest"];
export type GyulInputRequest = components["schemas"]["GyulInputRequest"];
export type HandOdds = components["schemas"]["HandOdds"];
export type HapsInputRequest = components["schemas"]["HapsInputRequest"];
export type HeadToHead = components["schemas"]["HeadToHead"];
export type Health = components["schemas"]["Health"];
export type Holder = components["schemas"]["Holder"];
export type HolderInputRequest = components["schemas"]["HolderInputRequest"];
export type HostsCalledEvent = components["schemas"]["HostsCalledEvent"];
export type InvitedEvent = components["schemas"]["InvitedEvent"];
export type JudgedStart = components["schemas"]["JudgedStart"];
export type JudgedTurn = components["schemas"]["JudgedTurn"];
export type KindRecord = components["schemas"]["KindRecord"];
export type LastMove = components["schemas"]["LastMove"];
export type LeftOutEvent = components["schemas"]["LeftOutEvent"];
export type LevelProgress = components["schemas"]["LevelProgress"];
export type LinkInputRequest = components["schemas"]["LinkInputRequest"];
export type LinkLookInputRequest = components["schemas"]["LinkLookInputRequest"];
export type LinkPreview = components["schemas"]["LinkPreview"];
export type LogEntry = components["schemas"]["LogEntry"];
export type Looking = components["schemas"]["Looking"];
export type MailedAccount = components["schemas"]["MailedAccount"];
export type ManagedPlayerInputRequest = components["schemas"]["ManagedPlayerInputRequest"];
export type MatchAnalysis = components["schemas"]["MatchAnalysis"];
export type MatchBoard = components["schemas"]["MatchBoard"];
export type MatchData = components["schemas"]["MatchData"];
export type MatchLinksInputRequest = components["schemas"]["MatchLinksInputRequest"];
export type MatchOptions = components["schemas"]["MatchOptions"];
export type MatchRatings = components["schemas"]["MatchRatings"];
export type MatchRecord = components["schemas"]["MatchRecord"];
export type MatchResult = components["schemas"]["MatchResult"];
export type MatchSummary = components["schemas"]["MatchSummary"];
export type MatchSummaryPage = components["schemas"]["MatchSummaryPage"];
export type MatchView = components["schemas"]["MatchView"];
export type MatchesStartedData = components["schemas"]["MatchesStartedData"];
export type MatchesStartedEvent = components["schemas"]["MatchesStartedEvent"];
export type Me = components["schemas"]["Me"];
export type MissedKind = components["schemas"]["MissedKind"];
export type MixedBid = components["schemas"]["MixedBid"];
export type NamedPairing = components["schemas"]["NamedPairing"];
export type NamedPairingPage = components["schemas"]["NamedPairingPage"];
export type NewContestRequest = components["schemas"]["NewContestRequest"];
export type NewMatchInputRequest = components["schemas"]["NewMatchInputRequest"];
export type NewNameInputRequest = components["schemas"]["NewNameInputRequest"];
export type NewRetryRequest = components["schemas"]["NewRetryRequest"];
export type NewSeasonRequest = components["schemas"]["NewSeasonRequest"];
export type NewSessionRequest = components["schemas"]["NewSessionRequest"];
export type NewSprintRequest = components["schemas"]["NewSprintRequest"];
export type NewTournamentRequest = components["schemas"]["NewTournamentRequest"];
export type NewWebhook = components["schemas"]["NewWebhook"];
export type NoticeChannels = components["schemas"]["NoticeChannels"];
export type OddsCauses = components["schemas"]["OddsCauses"];
export type OpenRound = components["schemas"]["OpenRound"];
export type OptionsInputRequest = components["schemas"]["OptionsInputRequest"];
export type Organizers = components["schemas"]["Organizers"];
export type Original = components["schemas"]["Original"];
export type OwnBestScore = components["schemas"]["OwnBestScore"];
export type OwnBestScorePage = components["schemas"]["OwnBestScorePage"];
export type PairingView = components["schemas"]["PairingView"];
export type PairingsInputRequest = components["schemas"]["PairingsInputRequest"];
export type PasswordInputRequest = components["schemas"]["PasswordInputRequest"];
export type PastResult = components["schemas"]["PastResult"];
export type PenaltyCost = components["schemas"]["PenaltyCost"];
export type PieceInputRequest = components["schemas"]["PieceInputRequest"];
export type PieceView = components["schemas"]["PieceView"];
export type PlaceGivenEvent = components["schemas"]["PlaceGivenEvent"];
export type PlannedMove = components["schemas"]["PlannedMove"];
export type PlayerData = components["schemas"]["PlayerData"];
export type PlayerDoneEvent = components["schemas"]["PlayerDoneEvent"];
export type PlayerLink = components["schemas"]["PlayerLink"];
export type PlayerLinkPage = components["schemas"]["PlayerLinkPage"];
export type PlayerReadyEvent = components["schemas"]["PlayerReadyEvent"];
export type PlayerStats = components["schemas"]["PlayerStats"];
export type PostInputRequest = components["schemas"]["PostInputRequest"];
export type ProceededEvent = components["schemas"]["ProceededEvent"];
export type Profile = components["schemas"]["Profile"];
export type ProfileInputRequest = components["schemas"]["ProfileInputRequest"];
export type ProfilePage = components["schemas"]["ProfilePage"];
export type PushDevice = components["schemas"]["PushDevice"];
export type PushKeysInputRequest = components["schemas"]["PushKeysInputRequest"];
export type PutOnWaitingListEvent = components["schemas"]["PutOnWaitingListEvent"];
export type PuzzleBoard = components["schemas"]["PuzzleBoard"];
export type PuzzleMoveRequest = components["schemas"]["PuzzleMoveRequest"];
export type PuzzlePosition = components["schemas"]["PuzzlePosition"];
export type Race = components["schemas"]["Race"];
export type RaceBoard = components["schemas"]["RaceBoard"];
export type RaceCall = components["schemas"]["RaceCall"];
export type RaceRun = components["schemas"]["RaceRun"];
export type RandomizeMove = components["schemas"]["RandomizeMove"];
export type RatingChange = components["schemas"]["RatingChange"];
export type RatingPoint = components["schemas"]["RatingPoint"];
export type RatingPointSeries = components["schemas"]["RatingPointSeries"];
export type RatingRow = components["schemas"]["RatingRow"];
export type RatingRowPage = components["schemas"]["RatingRowPage"];
export type Reach = components["schemas"]["Reach"];
export type ReachInputRequest = components["schemas"]["ReachInputRequest"];
export type RecordedMixedBid = components["schemas"]["RecordedMixedBid"];
export type RelayEvent = components["schemas"]["RelayEvent"];
export type RelayEventPage = components["schemas"]["RelayEventPage"];
export type ReleaseInputRequest = components["schemas"]["ReleaseInputRequest"];
export type ReminderData = components["schemas"]["ReminderData"];
export type Replay = components["schemas"]["Replay"];
export type ReplayedTurn = components["schemas"]["ReplayedTurn"];
export type ResetInputRequest = components["schemas"]["ResetInputRequest"];
export type ResetOffer = components["schemas"]["ResetOffer"];
export type ResultCounts = components["schemas"]["ResultCounts"];
export type ResultData = components["schemas"]["ResultData"];
export type ResultPostedEvent = components["schemas"]["ResultPostedEvent"];
export type ResultRecordedEvent = components["schemas"]["ResultRecordedEvent"];
export type ReviewInputRequest = components["schemas"]["ReviewInputRequest"];
export type ReviewReasonEvent = components["schemas"]["ReviewReasonEvent"];
export type ReviewRequestedEvent = components["schemas"]["ReviewRequestedEvent"];
export type ReviewView = components["schemas"]["ReviewView"];
export type ReviewViewPage = components["schemas"]["ReviewViewPage"];
export type RosterInputRequest = components["schemas"]["RosterInputRequest"];
export type RosterLine = components["schemas"]["RosterLine"];
export type RosterReport = components["schemas"]["RosterReport"];
export type RosterRowRequest = components["schemas"]["RosterRowRequest"];
export type RoundAnalysis = components["schemas"]["RoundAnalysis"];
export type RoundCompletedEvent = components["schemas"]["RoundCompletedEvent"];
export type RoundData = components["schemas"]["RoundData"];
export type RoundOpenedData = components["schemas"]["RoundOpenedData"];
export type RoundOpenedEvent = components["schemas"]["RoundOpenedEvent"];
export type RoundReleasedEvent = components["schemas"]["RoundReleasedEvent"];
export type RoundSettledData = components["schemas"]["RoundSettledData"];
export type RoundSettledEvent = components["schemas"]["RoundSettledEvent"];
export type RoundSummary = components["schemas"]["RoundSummary"];
export type RoundTime = components["schemas"]["RoundTime"];
export type RoundTimeInputRequest = components["schemas"]["RoundTimeInputRequest"];
export type RoundView = components["schemas"]["RoundView"];
export type RulingData = components["schemas"]["RulingData"];
export type RulingEvent = components["schemas"]["RulingEvent"];
export type RulingInputRequest = components["schemas"]["RulingInputRequest"];
export type RulingOutcome = components["schemas"]["RulingOutcome"];
export type RulingView = components["schemas"]["RulingView"];
export type RulingViewPage = components["schemas"]["RulingViewPage"];
export type ScheduleChangedEvent = components["schemas"]["ScheduleChangedEvent"];
export type ScoreLeader = components["schemas"]["ScoreLeader"];
export type ScoreLeaderPage = components["schemas"]["ScoreLeaderPage"];
export type ScoreRecord = components["schemas"]["ScoreRecord"];
export type SeasonEvent = components["schemas"]["SeasonEvent"];
export type SeasonResult = components["schemas"]["SeasonResult"];
export type SeasonSettingsRequest = components["schemas"]["SeasonSettingsRequest"];
export type SeasonStandingsRow = components["schemas"]["SeasonStandingsRow"];
export type SeasonStandingsRowPage = components["schemas"]["SeasonStandingsRowPage"];
export type SeasonSummary = components["schemas"]["SeasonSummary"];
export type SeasonSummaryPage = components["schemas"]["SeasonSummaryPage"];
export type SeasonView = components["schemas"]["SeasonView"];
export type SeatSummary = components["schemas"]["SeatSummary"];
export type SeatView = components["schemas"]["SeatView"];
export type ServerPushKey = components["schemas"]["ServerPushKey"];
export type SessionData = components["schemas"]["SessionData"];
export type SessionEndedEvent = components["schemas"]["SessionEndedEvent"];
export type SessionPoint = components["schemas"]["SessionPoint"];
export type SessionPointSeries = components["schemas"]["SessionPointSeries"];
export type SessionSummary = components["schemas"]["SessionSummary"];
export type SessionSummaryPage = components["schemas"]["SessionSummaryPage"];
export type SessionView = components["schemas"]["SessionView"];
export type SettingsChangedEvent = components["schemas"]["SettingsChangedEvent"];
export type SettledCard = components["schemas"]["SettledCard"];
export type SettledRoundView = components["schemas"]["SettledRoundView"];
export type SharedSession = components["schemas"]["SharedSession"];
export type Shown = components["schemas"]["Shown"];
export type ShownInputRequest = components["schemas"]["ShownInputRequest"];
export type SignInInputRequest = components["schemas"]["SignInInputRequest"];
export type SignUpInputRequest = components["schemas"]["SignUpInputRequest"];
export type SignedIn = components["schemas"]["SignedIn"];
export type SignedOutData = components["schemas"]["SignedOutData"];
export type SignedUp = components["schemas"]["SignedUp"];
export type SpecialCell = components["schemas"]["SpecialCell"];
export type SprintHead = components["schemas"]["SprintHead"];
export type SprintHeadPage = components["schemas"]["SprintHeadPage"];
export type SprintHistory = components["schemas"]["SprintHistory"];
export type SprintSummary = components["schemas"]["SprintSummary"];
export type SprintView = components["schemas"]["SprintView"];
export type StandingsRow = components["schemas"]["StandingsRow"];
export type StandingsRowPage = components["schemas"]["StandingsRowPage"];
export type StartMissedEvent = components["schemas"]["StartMissedEvent"];
export type StartMove = components["schemas"]["StartMove"];
export type StartedData = components["schemas"]["StartedData"];
export type StartedEvent = components["schemas"]["StartedEvent"];
export type StartsSoonEvent = components["schemas"]["StartsSoonEvent"];
export type ThreadLink = components["schemas"]["ThreadLink"];
export type TilesAwardedEvent = components["schemas"]["TilesAwardedEvent"];
export type TilesData = components["schemas"]["TilesData"];
export type TokenSummary = components["schemas"]["TokenSummary"];
export type TokenSummaryPage = components["schemas"]["TokenSummaryPage"];
export type TournamentCancelledEvent = components["schemas"]["TournamentCancelledEvent"];
export type TournamentChange = components["schemas"]["TournamentChange"];
export type TournamentData = components["schemas"]["TournamentData"];
export type TournamentFinishedData = components["schemas"]["TournamentFinishedData"];
export type TournamentFinishedEvent = components["schemas"]["TournamentFinishedEvent"];
export type TournamentOrContestData = components["schemas"]["TournamentOrContestData"];
export type TournamentOverview = components["schemas"]["TournamentOverview"];
export type TournamentPausedEvent = components["schemas"]["TournamentPausedEvent"];
export type TournamentReopenedEvent = components["schemas"]["TournamentReopenedEvent"];
export type TournamentResumedEvent = components["schemas"]["TournamentResumedEvent"];
export type TournamentSettingsRequest = components["schemas"]["TournamentSettingsRequest"];
export type TournamentStartedEvent = components["schemas"]["TournamentStartedEvent"];
export type TournamentSummary = components["schemas"]["TournamentSummary"];
export type TournamentSummaryPage = components["schemas"]["TournamentSummaryPage"];
export type TournamentView = components["schemas"]["TournamentView"];
export type TurnStep = components["schemas"]["TurnStep"];
export type VerdictData = components["schemas"]["VerdictData"];
export type VerdictEvent = components["schemas"]["VerdictEvent"];
export type Webhook = components["schemas"]["Webhook"];
export type WebhookInputRequest = components["schemas"]["WebhookInputRequest"];
export type WebhookSwitchedOffData = components["schemas"]["WebhookSwitchedOffData"];
export type WebhookSwitchedOffEvent = components["schemas"]["WebhookSwitchedOffEvent"];
export type Webhooks = components["schemas"]["Webhooks"];
export type YourTurnEvent = components["schemas"]["YourTurnEvent"];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
export interface Routes {
  "GET commands/": { answer: components["schemas"]["CommandList"]; body: Record<string, never> };
  "POST commands/": { answer: components["schemas"]["ChatAnswer"]; body: components["schemas"]["PostInputRequest"] };
  "GET daily/": { answer: components["schemas"]["Daily"]; body: Record<string, never> };
  "POST email/confirm/": {
    answer: components["schemas"]["MailedAccount"];
    body: components["schemas"]["CodeInputRequest"];
  };
  "POST email/unsubscribe/": {
    answer: components["schemas"]["MailedAccount"];
    body: components["schemas"]["CodeInputRequest"];
  };
  "POST guests/": { answer: components["schemas"]["SignedUp"]; body: components["schemas"]["GuestInputRequest"] };
  "GET health/": { answer: components["schemas"]["Health"]; body: Record<string, never> };
  "GET isinglass/best-scores/": { answer: components["schemas"]["OwnBestScorePage"]; body: Record<string, never> };
  "GET isinglass/contests/": { answer: components["schemas"]["ContestSummaryPage"]; body: Record<string, never> };
  "POST isinglass/contests/": {
    answer: components["schemas"]["ContestView"];
    body: components["schemas"]["NewContestRequest"];
  };
  "GET isinglass/contests/{}/": { answer: components["schemas"]["ContestView"]; body: Record<string, never> };
  "POST isinglass/contests/{}/close/": { answer: components["schemas"]["ContestView"]; body: Record<string, never> };
  "GET isinglass/contests/{}/entrants/": {
    answer: components["schemas"]["EntrantViewPage"];
    body: Record<string, never>;
  };
  "POST isinglass/contests/{}/entrants/": {
    answer: components["schemas"]["EntrantView"];
    body: components["schemas"]["EntrantInputRequest"];
  };
  "GET isinglass/contests/{}/entrants.csv/": { answer: null; body: Record<string, never> };
  "POST isinglass/contests/{}/entrants/{}/change/": {
    answer: components["schemas"]["EntrantView"];
    body: components["schemas"]["EntryChangeInputRequest"];
  };
  "POST isinglass/contests/{}/entrants/{}/link/": {
    answer: components["schemas"]["PlayerLink"];
    body: components["schemas"]["LinkInputRequest"];
  };
  "POST isinglass/contests/{}/entrants/{}/withdraw/": {
    answer: components["schemas"]["EntrantView"];
    body: Record<string, never>;
  };
  "GET isinglass/contests/{}/events/": { answer: components["schemas"]["Events"]; body: Record<string, never> };
  "POST isinglass/contests/{}/links/": { answer: components["schemas"]["PlayerLinkPage"]; body: Record<string, never> };
  "POST isinglass/contests/{}/organizers/": {
    answer: components["schemas"]["Organizers"];
    body: components["schemas"]["CohostInputRequest"];
  };
  "DELETE isinglass/contests/{}/organizers/{}/": { answer: null; body: Record<string, never> };
  "POST isinglass/contests/{}/roster/": {
    answer: components["schemas"]["RosterReport"];
    body: components["schemas"]["RosterInputRequest"];
  };
  "POST isinglass/contests/{}/sessions/": { answer: components["schemas"]["SessionView"]; body: Record<string, never> };
  "POST isinglass/contests/{}/settings/": {
    answer: components["schemas"]["ContestView"];
    body: components["schemas"]["ContestSettingsRequest"];
  };
  "GET isinglass/contests/{}/standings/": {
    answer: components["schemas"]["ContestStandingsRowPage"];
    body: Record<string, never>;
  };
  "GET isinglass/contests/{}/standings.csv/": { answer: null; body: Record<string, never> };
  "GET isinglass/contests/{}/webhooks/": { answer: components["schemas"]["Webhooks"]; body: Record<string, never> };
  "POST isinglass/contests/{}/webhooks/": {
    answer: components["schemas"]["NewWebhook"];
    body: components["schemas"]["WebhookInputRequest"];
  };
  "DELETE isinglass/contests/{}/webhooks/{}/": { answer: null; body: Record<string, never> };
  "GET isinglass/sessions/": { answer: components["schemas"]["SessionSummaryPage"]; body: Record<string, never> };
  "POST isinglass/sessions/": {
    answer: components["schemas"]["SessionView"];
    body: components["schemas"]["NewSessionRequest"];
  };
  "GET isinglass/sessions/{}/": { answer: components["schemas"]["SessionView"]; body: Record<string, never> };
  "POST isinglass/sessions/{}/abandon/": { answer: components["schemas"]["SessionView"]; body: Record<string, never> };
  "GET isinglass/sessions/{}/boards/{}/": { answer: components["schemas"]["PuzzleBoard"]; body: Record<string, never> };
  "GET isinglass/sessions/{}/boards/{}/analysis/": {
    answer: components["schemas"]["BoardAnalysis"];
    body: Record<string, never>;
  };
  "GET isinglass/sessions/{}/boards/{}/replay/": {
    answer: components["schemas"]["Replay"];
    body: Record<string, never>;
  };
  "POST isinglass/sessions/{}/moves/": {
    answer: components["schemas"]["SessionView"];
    body: components["schemas"]["PuzzleMoveRequest"];
  };
  "POST isinglass/sessions/{}/retry/": {
    answer: components["schemas"]["SessionView"];
    body: components["schemas"]["NewRetryRequest"];
  };
  "GET isinglass/sessions/{}/share/": { answer: components["schemas"]["SharedSession"]; body: Record<string, never> };
  "POST isinglass/sessions/{}/share/": { answer: components["schemas"]["SharedSession"]; body: Record<string, never> };
  "DELETE isinglass/sessions/{}/share/": { answer: null; body: Record<string, never> };
  "GET leaderboards/daily/": { answer: components["schemas"]["DailyLeaderPage"]; body: Record<string, never> };
  "GET leaderboards/hap-and-white/": { answer: components["schemas"]["RatingRowPage"]; body: Record<string, never> };
  "GET leaderboards/hap-and-white.csv/": { answer: null; body: Record<string, never> };
  "GET leaderboards/isinglass/": { answer: components["schemas"]["ScoreLeaderPage"]; body: Record<string, never> };
  "GET leaderboards/isinglass.csv/": { answer: null; body: Record<string, never> };
  "GET matches/": { answer: components["schemas"]["MatchSummaryPage"]; body: Record<string, never> };
  "POST matches/": { answer: components["schemas"]["MatchView"]; body: components["schemas"]["NewMatchInputRequest"] };
  "GET matches-under-way/": { answer: components["schemas"]["MatchSummaryPage"]; body: Record<string, never> };
  "GET matches/{}/": { answer: components["schemas"]["MatchView"]; body: Record<string, never> };
  "POST matches/{}/accept/": { answer: components["schemas"]["MatchView"]; body: Record<string, never> };
  "GET matches/{}/analysis/": { answer: components["schemas"]["MatchAnalysis"]; body: Record<string, never> };
  "GET matches/{}/analysis/picture.png/": { answer: null; body: Record<string, never> };
  "POST matches/{}/bids/": {
    answer: components["schemas"]["MatchView"];
    body: components["schemas"]["BidsInputRequest"];
  };
  "POST matches/{}/boards/{}/gyul/": {
    answer: components["schemas"]["MatchView"];
    body: components["schemas"]["GyulInputRequest"];
  };
  "POST matches/{}/boards/{}/haps/": {
    answer: components["schemas"]["MatchView"];
    body: components["schemas"]["HapsInputRequest"];
  };
  "POST matches/{}/boards/{}/open/": { answer: components["schemas"]["MatchView"]; body: Record<string, never> };
  "GET matches/{}/boards/{}/picture.png/": { answer: null; body: Record<string, never> };
  "POST matches/{}/boards/{}/shown/": {
    answer: components["schemas"]["Shown"];
    body: components["schemas"]["ShownInputRequest"];
  };
  "POST matches/{}/call-off/": { answer: components["schemas"]["MatchView"]; body: Record<string, never> };
  "POST matches/{}/cancel/": { answer: components["schemas"]["MatchView"]; body: Record<string, never> };
  "POST matches/{}/commentators/": {
    answer: components["schemas"]["Commentators"];
    body: components["schemas"]["CommentatorInputRequest"];
  };
  "DELETE matches/{}/commentators/{}/": { answer: null; body: Record<string, never> };
  "POST matches/{}/concede/": { answer: components["schemas"]["MatchView"]; body: Record<string, never> };
  "POST matches/{}/decline/": { answer: components["schemas"]["MatchView"]; body: Record<string, never> };
  "GET matches/{}/events/": { answer: components["schemas"]["Events"]; body: Record<string, never> };
  "POST matches/{}/links/": {
    answer: components["schemas"]["PlayerLinkPage"];
    body: components["schemas"]["MatchLinksInputRequest"];
  };
  "POST matches/{}/looking/": { answer: components["schemas"]["Looking"]; body: Record<string, never> };
  "POST matches/{}/organizers/": {
    answer: components["schemas"]["Organizers"];
    body: components["schemas"]["CohostInputRequest"];
  };
  "DELETE matches/{}/organizers/{}/": { answer: null; body: Record<string, never> };
  "POST matches/{}/out-of-reach/": {
    answer: components["schemas"]["Reach"];
    body: components["schemas"]["ReachInputRequest"];
  };
  "POST matches/{}/proceed/": { answer: components["schemas"]["MatchView"]; body: Record<string, never> };
  "GET matches/{}/race/": { answer: components["schemas"]["Race"]; body: Record<string, never> };
  "GET matches/{}/ratings/": { answer: components["schemas"]["MatchRatings"]; body: Record<string, never> };
  "POST matches/{}/ready/": { answer: components["schemas"]["MatchView"]; body: Record<string, never> };
  "GET matches/{}/record/": { answer: components["schemas"]["MatchRecord"]; body: Record<string, never> };
  "POST matches/{}/rematch/": { answer: components["schemas"]["MatchView"]; body: Record<string, never> };
  "GET matches/{}/reviews/": { answer: components["schemas"]["ReviewViewPage"]; body: Record<string, never> };
  "POST matches/{}/reviews/": {
    answer: components["schemas"]["MatchView"];
    body: components["schemas"]["ReviewInputRequest"];
  };
  "GET matches/{}/rounds/{}/picture.png/": { answer: null; body: Record<string, never> };
  "GET matches/{}/rulings/": { answer: components["schemas"]["RulingViewPage"]; body: Record<string, never> };
  "POST matches/{}/rulings/": {
    answer: components["schemas"]["RulingOutcome"];
    body: components["schemas"]["RulingInputRequest"];
  };
  "GET matches/{}/tiles/picture.png/": { answer: null; body: Record<string, never> };
  "GET matches/{}/watch/": { answer: components["schemas"]["MatchView"]; body: Record<string, never> };
  "GET me/": { answer: components["schemas"]["Me"]; body: Record<string, never> };
  "GET me/blocks/": { answer: components["schemas"]["ProfilePage"]; body: Record<string, never> };
  "POST me/blocks/": { answer: components["schemas"]["Profile"]; body: components["schemas"]["BlockInputRequest"] };
  "DELETE me/blocks/{}/": { answer: null; body: Record<string, never> };
  "POST me/delete/": { answer: components["schemas"]["Profile"]; body: components["schemas"]["DeletionInputRequest"] };
  "POST me/email/": {
    answer: components["schemas"]["NoticeChannels"];
    body: components["schemas"]["EmailInputRequest"];
  };
  "DELETE me/email/": { answer: null; body: Record<string, never> };
  "POST me/email/resend/": { answer: components["schemas"]["NoticeChannels"]; body: Record<string, never> };
  "GET me/events/": { answer: components["schemas"]["Events"]; body: Record<string, never> };
  "GET me/export/": { answer: components["schemas"]["AccountExport"]; body: Record<string, never> };
  "GET me/managed-players/": { answer: components["schemas"]["ProfilePage"]; body: Record<string, never> };
  "POST me/managed-players/": {
    answer: components["schemas"]["Profile"];
    body: components["schemas"]["ManagedPlayerInputRequest"];
  };
  "POST me/managed-players/{}/link/": { answer: components["schemas"]["BrowserLink"]; body: Record<string, never> };
  "POST me/managed-players/{}/remove/": { answer: components["schemas"]["Profile"]; body: Record<string, never> };
  "POST me/managed-players/{}/rename/": {
    answer: components["schemas"]["Profile"];
    body: components["schemas"]["NewNameInputRequest"];
  };
  "GET me/managed-players/events/": { answer: components["schemas"]["RelayEventPage"]; body: Record<string, never> };
  "GET me/notices/": { answer: components["schemas"]["NoticeChannels"]; body: Record<string, never> };
  "POST me/notices/": {
    answer: components["schemas"]["NoticeChannels"];
    body: components["schemas"]["ChannelsInputRequest"];
  };
  "POST me/password/": {
    answer: components["schemas"]["Account"];
    body: components["schemas"]["PasswordInputRequest"];
  };
  "POST me/profile/": { answer: components["schemas"]["Account"]; body: components["schemas"]["ProfileInputRequest"] };
  "POST me/push-devices/": {
    answer: components["schemas"]["PushDevice"];
    body: components["schemas"]["DeviceInputRequest"];
  };
  "DELETE me/push-devices/{}/": { answer: null; body: Record<string, never> };
  "POST me/sign-out-others/": { answer: components["schemas"]["Account"]; body: Record<string, never> };
  "GET me/sprint-history/": { answer: components["schemas"]["SprintHistory"]; body: Record<string, never> };
  "GET me/webhooks/": { answer: components["schemas"]["Webhooks"]; body: Record<string, never> };
  "POST me/webhooks/": {
    answer: components["schemas"]["NewWebhook"];
    body: components["schemas"]["WebhookInputRequest"];
  };
  "DELETE me/webhooks/{}/": { answer: null; body: Record<string, never> };
  "GET odds/": { answer: components["schemas"]["HandOdds"]; body: Record<string, never> };
  "GET password-resets/": { answer: components["schemas"]["ResetOffer"]; body: Record<string, never> };
  "POST password-resets/": {
    answer: components["schemas"]["ResetOffer"];
    body: components["schemas"]["AddressInputRequest"];
  };
  "POST password-resets/finish/": {
    answer: components["schemas"]["SignedIn"];
    body: components["schemas"]["ResetInputRequest"];
  };
  "POST players/": { answer: components["schemas"]["SignedUp"]; body: components["schemas"]["SignUpInputRequest"] };
  "GET players/{}/": { answer: components["schemas"]["Profile"]; body: Record<string, never> };
  "GET players/{}/stats/": { answer: components["schemas"]["PlayerStats"]; body: Record<string, never> };
  "GET push-key/": { answer: components["schemas"]["ServerPushKey"]; body: Record<string, never> };
  "GET reviews/": { answer: components["schemas"]["ReviewViewPage"]; body: Record<string, never> };
  "GET schema/": { answer: null; body: Record<string, never> };
  "GET seasons/": { answer: components["schemas"]["SeasonSummaryPage"]; body: Record<string, never> };
  "POST seasons/": { answer: components["schemas"]["SeasonView"]; body: components["schemas"]["NewSeasonRequest"] };
  "GET seasons/{}/": { answer: components["schemas"]["SeasonView"]; body: Record<string, never> };
  "POST seasons/{}/organizers/": {
    answer: components["schemas"]["Organizers"];
    body: components["schemas"]["CohostInputRequest"];
  };
  "DELETE seasons/{}/organizers/{}/": { answer: null; body: Record<string, never> };
  "POST seasons/{}/settings/": {
    answer: components["schemas"]["SeasonView"];
    body: components["schemas"]["SeasonSettingsRequest"];
  };
  "GET seasons/{}/standings/": { answer: components["schemas"]["SeasonStandingsRowPage"]; body: Record<string, never> };
  "GET seasons/{}/standings.csv/": { answer: null; body: Record<string, never> };
  "POST sign-in-links/look/": {
    answer: components["schemas"]["LinkPreview"];
    body: components["schemas"]["LinkLookInputRequest"];
  };
  "GET sprints/": { answer: components["schemas"]["SprintHeadPage"]; body: Record<string, never> };
  "POST sprints/": { answer: components["schemas"]["SprintView"]; body: components["schemas"]["NewSprintRequest"] };
  "GET sprints/{}/": { answer: components["schemas"]["SprintView"]; body: Record<string, never> };
  "POST sprints/{}/abandon/": { answer: components["schemas"]["SprintView"]; body: Record<string, never> };
  "POST sprints/{}/boards/{}/gyul/": {
    answer: components["schemas"]["SprintView"];
    body: components["schemas"]["GyulInputRequest"];
  };
  "POST sprints/{}/boards/{}/haps/": {
    answer: components["schemas"]["SprintView"];
    body: components["schemas"]["HapsInputRequest"];
  };
  "POST sprints/{}/boards/{}/open/": { answer: components["schemas"]["SprintView"]; body: Record<string, never> };
  "GET sprints/{}/boards/{}/picture.png/": { answer: null; body: Record<string, never> };
  "GET tokens/": { answer: components["schemas"]["TokenSummaryPage"]; body: Record<string, never> };
  "POST tokens/": { answer: components["schemas"]["SignedIn"]; body: components["schemas"]["SignInInputRequest"] };
  "DELETE tokens/{}/": { answer: null; body: Record<string, never> };
  "DELETE tokens/current/": { answer: null; body: Record<string, never> };
  "GET tournaments/": { answer: components["schemas"]["TournamentSummaryPage"]; body: Record<string, never> };
  "POST tournaments/": {
    answer: components["schemas"]["TournamentView"];
    body: components["schemas"]["NewTournamentRequest"];
  };
  "GET tournaments/{}/": { answer: components["schemas"]["TournamentView"]; body: Record<string, never> };
  "GET tournaments/{}/bracket/": { answer: components["schemas"]["BracketView"]; body: Record<string, never> };
  "GET tournaments/{}/calendar.ics/": { answer: null; body: Record<string, never> };
  "POST tournaments/{}/cancel/": { answer: components["schemas"]["TournamentView"]; body: Record<string, never> };
  "GET tournaments/{}/channel/": { answer: components["schemas"]["Holder"]; body: Record<string, never> };
  "POST tournaments/{}/channel/": {
    answer: components["schemas"]["Holder"];
    body: components["schemas"]["HolderInputRequest"];
  };
  "DELETE tournaments/{}/channel/": { answer: null; body: Record<string, never> };
  "POST tournaments/{}/check-in/": {
    answer: components["schemas"]["EntrantView"];
    body: components["schemas"]["CheckInInputRequest"];
  };
  "POST tournaments/{}/commentators/": {
    answer: components["schemas"]["Commentators"];
    body: components["schemas"]["CommentatorInputRequest"];
  };
  "DELETE tournaments/{}/commentators/{}/": { answer: null; body: Record<string, never> };
  "GET tournaments/{}/entrants/": { answer: components["schemas"]["EntrantViewPage"]; body: Record<string, never> };
  "POST tournaments/{}/entrants/": {
    answer: components["schemas"]["EntrantView"];
    body: components["schemas"]["EntrantInputRequest"];
  };
  "GET tournaments/{}/entrants.csv/": { answer: null; body: Record<string, never> };
  "POST tournaments/{}/entrants/{}/change/": {
    answer: components["schemas"]["EntrantView"];
    body: components["schemas"]["EntryChangeInputRequest"];
  };
  "POST tournaments/{}/entrants/{}/link/": {
    answer: components["schemas"]["PlayerLink"];
    body: components["schemas"]["LinkInputRequest"];
  };
  "POST tournaments/{}/entrants/{}/withdraw/": {
    answer: components["schemas"]["EntrantView"];
    body: Record<string, never>;
  };
  "GET tournaments/{}/events/": { answer: components["schemas"]["Events"]; body: Record<string, never> };
  "POST tournaments/{}/links/": { answer: components["schemas"]["PlayerLinkPage"]; body: Record<string, never> };
  "POST tournaments/{}/organizers/": {
    answer: components["schemas"]["Organizers"];
    body: components["schemas"]["CohostInputRequest"];
  };
  "DELETE tournaments/{}/organizers/{}/": { answer: null; body: Record<string, never> };
  "GET tournaments/{}/pairings/": { answer: components["schemas"]["NamedPairingPage"]; body: Record<string, never> };
  "POST tournaments/{}/pause/": { answer: components["schemas"]["TournamentView"]; body: Record<string, never> };
  "POST tournaments/{}/resume/": { answer: components["schemas"]["TournamentView"]; body: Record<string, never> };
  "POST tournaments/{}/roster/": {
    answer: components["schemas"]["RosterReport"];
    body: components["schemas"]["RosterInputRequest"];
  };
  "POST tournaments/{}/rounds/{}/pairings/": {
    answer: components["schemas"]["TournamentView"];
    body: components["schemas"]["PairingsInputRequest"];
  };
  "POST tournaments/{}/rounds/{}/release/": {
    answer: components["schemas"]["TournamentView"];
    body: components["schemas"]["ReleaseInputRequest"];
  };
  "POST tournaments/{}/settings/": {
    answer: components["schemas"]["TournamentView"];
    body: components["schemas"]["TournamentSettingsRequest"];
  };
  "GET tournaments/{}/standings/": { answer: components["schemas"]["StandingsRowPage"]; body: Record<string, never> };
  "GET tournaments/{}/standings.csv/": { answer: null; body: Record<string, never> };
  "POST tournaments/{}/start/": { answer: components["schemas"]["TournamentView"]; body: Record<string, never> };
  "GET tournaments/{}/summary/": { answer: components["schemas"]["TournamentOverview"]; body: Record<string, never> };
  "GET tournaments/{}/webhooks/": { answer: components["schemas"]["Webhooks"]; body: Record<string, never> };
  "POST tournaments/{}/webhooks/": {
    answer: components["schemas"]["NewWebhook"];
    body: components["schemas"]["WebhookInputRequest"];
  };
  "DELETE tournaments/{}/webhooks/{}/": { answer: null; body: Record<string, never> };
}
