#include "game/game_room.h"

#include "game/room_lobby.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// After this long without input, a player counts as absent.
enum {
    ABSENT_TICKS = 90,
    ABSENT_FROM_PUPPET_TICKS = 10 * TICKS_PER_SECOND,
    ABSENT_FROM_INTERVAL_TICKS = 30 * TICKS_PER_SECOND
};

enum { CACHE_LINE_BYTES = 64 };

// Most of the snapshot history is used only on slow connections, and takes no memory until it is touched.
GameRoom *game_room_allocate(void)
{
    GameRoom *room = malloc(sizeof *room);
    if (room)
        memset(room, 0, offsetof(GameRoom, snapshots.tableaux));
    return room;
}

int32_t game_room_clock(const GameRoom *room)
{
    return recorded_show_tableau(&room->recorded)->match.clock;
}

void game_room_free(GameRoom *room)
{
    if (room)
        brought_stages_free(&room->brought);
    free(room);
}

// A brought stage is always its playlist's only act.
void game_room_add_brought_stage(GameRoom *room, BroughtStage *stage)
{
    brought_stages_add(&room->brought, *stage, room->recorded.show.playlist.acts[0]);
    *stage = (BroughtStage){0};
}

void game_room_begin(GameRoom *room, uint32_t random)
{
    room->snapshots.match_tag = room->match_count++ % MATCH_TAG_BOUND;
    room->show_id = random / MATCH_TAG_BOUND * MATCH_TAG_BOUND + (uint32_t)room->snapshots.match_tag;
    room->in_lobby = room->at_ending = room->had_hero = false;
    room->match_began_at = 0;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        room->seats[seat].agreed_order = ORDER_NONE;
        game_room_give_seat(room, room->seats[seat].holder, seat);
    }
    for (int32_t slot = 0; slot < MEMBER_CAP; slot++) {
        room->members[slot].line = (LineMeter){0};
        room->members[slot].wants_journal = room->identities[slot].asked_for_journal;
    }
    memset(room->snapshots.clocks, 0, sizeof room->snapshots.clocks);
    journal_tail_clear(&room->tail);
    JournalPage page;
    journal_write_setup(&page, &room->recorded.show.setup);
    journal_tail_add(&room->tail, &page);
}

void game_room_flush_journal(GameRoom *room)
{
    // Until the tail overflows, a client that joins later can still be sent every page.
    bool wanted = room->tail.first == 0;
    for (int32_t i = 0; i < MEMBER_CAP; i++)
        wanted |= room->members[i].wants_journal;
    JournalPage page;
    if (!recorded_show_flush_page(&room->recorded, wanted ? &page : NULL))
        return;
    if (!wanted) {
        journal_tail_skip(&room->tail);
        return;
    }
    journal_tail_add(&room->tail, &page);
    Packet packet;
    journal_page_write(&packet, page.bytes, page.size);
    for (int32_t i = 0; i < MEMBER_CAP; i++) {
        if (room->members[i].connected && room->members[i].wants_journal)
            packet_send(&packet, room->link, room->members[i].peer, RELIABLE);
    }
}

void game_room_receive_inputs(GameRoom *room, Member *member, const InputPacket *inputs)
{
    if (room->in_lobby || inputs->match_tag != room->snapshots.match_tag)
        return;
    int32_t clock = game_room_clock(room);
    recipient_acknowledge(&member->recipient, clock, inputs->acked_snapshot, inputs->newest);
    if (!member->lockstep)
        line_meter_on_inputs(&member->line, clock, inputs);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (inputs->seats[seat] && room->seats[seat].holder == member)
            input_buffer_add(&room->seats[seat].inputs, clock, inputs->intents[seat], inputs->count,
                             inputs->newest);
    }
    for (int32_t tick = clock; member->lockstep && tick < min_i32(inputs->newest, clock + INPUT_BUFFER_TICKS);
         tick++)
        game_room_step(room);
}

static bool seat_is_present(const GameRoom *room, int32_t seat)
{
    const SeatState *state = &room->seats[seat];
    if (!state->holder)
        return false;
    const Tableau *tableau = recorded_show_tableau(&room->recorded);
    const MatchState *match = &tableau->match;
    int32_t silent_ticks = input_buffer_silent_ticks(&state->inputs, match->clock);
    // An absent Understudy loses her puppet, so she is given time to reconnect while it stands still. In a
    // double bill or a duel the stage should wait for her instead.
    bool in_puppet = seat_role(match, seat) == ROLE_UNDERSTUDY && tableau->glove.body_id != 0;
    if (in_puppet && match->phase == PHASE_PLAY && !match_is_contest(match))
        return silent_ticks <= ABSENT_FROM_PUPPET_TICKS;
    // A client sends nothing while it loads the next stage, and must not miss its scene or its trick for
    // that. A duel's casting waits for it instead.
    bool interval = match->phase == PHASE_SCENE || match->phase == PHASE_TRICKS ||
                    match->phase == PHASE_HALF_TIME || match->phase == PHASE_DUEL_RESULT;
    return !state->holder->away && silent_ticks <= (interval ? ABSENT_FROM_INTERVAL_TICKS : ABSENT_TICKS);
}

// The show takes developer orders only from Tansy's seat, and replays depend on that. So the Understudy's are
// moved there before the input is recorded.
static void forward_dev_order(const GameRoom *room, ShowInput *input)
{
    const MatchState *match = &recorded_show_tableau(&room->recorded)->match;
    int32_t seat = role_seat(match, ROLE_UNDERSTUDY);
    uint8_t *order = &input->intents[seat].order;
    uint8_t *hero_order = &input->intents[match->hero_seat].order;
    bool is_dev = order_is_dev(*order) || (*order == ORDER_RESUME && match->phase == PHASE_STEPPING);
    if (is_dev && room->seats[seat].holder->allows_dev_orders && input->present[match->hero_seat] &&
        *hero_order == ORDER_NONE) {
        *hero_order = *order;
        *order = ORDER_NONE;
    }
}

// A long pause waits for a phase that can be paused.
static void give_agreed_order(GameRoom *room, int32_t seat, Intent *intent)
{
    uint8_t *order = &room->seats[seat].agreed_order;
    if (*order == ORDER_LONG_PAUSE && !room->at_ending && !show_can_pause(&room->recorded.show))
        return;
    intent->order = *order;
    *order = ORDER_NONE;
}

// While anyone is queueing, to ask for a rematch is to ask for the lobby, where it is their turn.
static bool rematch_must_wait(const GameRoom *room)
{
    return room->at_ending && (room->last_match || lobby_queue_is_due(&room->lobby));
}

static ShowInput gather_input(GameRoom *room)
{
    int32_t clock = game_room_clock(room);
    const Member *first = room->seats[0].holder;
    ShowInput input = {.one_screen = room->lockstep_member || (first && first == room->seats[1].holder)};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        SeatState *state = &room->seats[seat];
        if (!seat_is_present(room, seat))
            continue;
        input.present[seat] = true;
        input.intents[seat] = input_buffer_take(&state->inputs, clock);
        uint8_t order = input.intents[seat].order;
        if (order == ORDER_LONG_PAUSE || (order_is_dev(order) && !state->holder->allows_dev_orders))
            input.intents[seat].order = ORDER_NONE;
        if (state->agreed_order != ORDER_NONE)
            give_agreed_order(room, seat, &input.intents[seat]);
    }
    forward_dev_order(room, &input);
    return input;
}

static int32_t oldest_baseline_needed(const GameRoom *room)
{
    int32_t oldest = game_room_clock(room);
    for (int32_t i = 0, left = room->connected_count; left > 0; left -= room->members[i++].connected) {
        const Recipient *recipient = &room->members[i].recipient;
        if (room->members[i].connected)
            oldest = min_i32(oldest, max_i32(recipient->acked_clock, recipient->joined_at + 1));
    }
    return oldest;
}

static void send_snapshots(GameRoom *room)
{
    bool reduced_due = game_room_clock(room) % REDUCED_SNAPSHOT_TICKS == 0;
    if (room->server_busy && !reduced_due)
        return;
    snapshot_history_add(&room->snapshots, recorded_show_tableau(&room->recorded),
                         oldest_baseline_needed(room));
    SnapshotWriter writer;
    snapshot_writer_begin(&writer, &room->snapshots, room->schema);
    for (int32_t i = 0, left = room->connected_count; left > 0; left -= room->members[i++].connected) {
        Member *member = &room->members[i];
        bool reduced = room->server_busy || member->line.rate.reduced;
        if (!member->connected || (reduced && !reduced_due))
            continue;
        Packet packet;
        snapshot_writer_write(&writer, &member->recipient, reduced, &packet);
        packet_send(&packet, room->link, member->peer, UNRELIABLE);
        line_meter_on_snapshot_sent(&member->line);
    }
}

static void turn_rematch_into_return(GameRoom *room, ShowInput *input)
{
    for (int32_t seat = 0; seat < SEAT_COUNT && !room->in_lobby; seat++) {
        if (input->intents[seat].order != ORDER_AGAIN)
            continue;
        input->intents[seat].order = ORDER_NONE;
        game_room_handle_request(room, room->seats[seat].holder, &(LobbyRequest){.kind = REQUEST_RETURN},
                                 room->lobby.now);
    }
}

void game_room_step(GameRoom *room)
{
    ShowInput input = gather_input(room);
    if (rematch_must_wait(room))
        turn_rematch_into_return(room, &input);
    if (room->in_lobby)
        return;
    if (recorded_show_step(&room->recorded, &input))
        game_room_flush_journal(room);
    send_snapshots(room);
    if (room->at_ending != (recorded_show_tableau(&room->recorded)->match.phase == PHASE_ENDING)) {
        room->at_ending = !room->at_ending;
        room_lobby_on_ending(room, room->at_ending);
    }
}

static void prefetch(const void *start, size_t size)
{
    for (size_t at = 0; at < size; at += CACHE_LINE_BYTES)
        __builtin_prefetch((const char *)start + at);
}

void game_room_prefetch_indexes(const GameRoom *room)
{
    const Show *show = &room->recorded.show;
    __builtin_prefetch(room);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        __builtin_prefetch(&room->seats[seat].holder);
        __builtin_prefetch(&room->seats[seat].inputs.fallback);
        prefetch(&room->members[seat], offsetof(Member, recipient.omitted) + CACHE_LINE_BYTES);
    }
    __builtin_prefetch(&show->playlist);
    __builtin_prefetch(&show->playlist.replay_motion);
    __builtin_prefetch(&show->stage.tableau.match);
    __builtin_prefetch(&show->stage.tableau.tick);
    __builtin_prefetch(&show->stage.nearby);
    __builtin_prefetch(&room->recorded.unwritten.count);
    __builtin_prefetch(&room->recorded.writer);
    __builtin_prefetch(&room->snapshots);
}

void game_room_prefetch_entries(const GameRoom *room)
{
    const StageState *stage = &room->recorded.show.stage;
    int32_t next = (game_room_clock(room) + 1) % INPUT_BUFFER_TICKS;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        __builtin_prefetch(&room->seats[seat].inputs.ticks[next]);
        __builtin_prefetch(&room->seats[seat].inputs.intents[next]);
    }
    __builtin_prefetch(&room->recorded.unwritten.ticks[room->recorded.unwritten.count]);
    int32_t tick = stage->tableau.tick + 1;
    int32_t lag_ticks = max_i32(room->seats[stage->tableau.match.hero_seat].inputs.fallback.lag_ticks, 1);
    prefetch(&stage->history[(tick + HISTORY_TICKS - lag_ticks) % HISTORY_TICKS], sizeof(RewindFrame));
    prefetch(&stage->history[tick % HISTORY_TICKS], sizeof(RewindFrame));
    prefetch(&stage->tableau, offsetof(Tableau, spent));
    int32_t clock = game_room_clock(room) + 1;
    const Tableau *base = snapshot_history_base(&room->snapshots, &room->members[0].recipient, clock);
    if (base && (!room->server_busy || clock % REDUCED_SNAPSHOT_TICKS == 0))
        prefetch(base, sizeof *base);
}

int32_t game_room_seats_of(const GameRoom *room, const Member *member)
{
    return (room->seats[0].holder == member) + (room->seats[1].holder == member);
}

static int32_t seat_of(const GameRoom *room, Role role)
{
    return room->in_lobby ? (int32_t)role : role_seat(&recorded_show_tableau(&room->recorded)->match, role);
}

const Member *game_room_player(const GameRoom *room, Role role)
{
    return room->seats[seat_of(room, role)].holder;
}

const Identity *game_room_identity(const GameRoom *room, const Member *member)
{
    return &room->identities[game_room_slot(room, member)];
}

int32_t game_room_audience(const GameRoom *room)
{
    const Member *first = room->seats[0].holder;
    const Member *second = room->seats[1].holder;
    return game_room_member_count(room) - (first != NULL) - (second && second != first);
}

int32_t game_room_open_seats(const GameRoom *room)
{
    return room->locked ? 0 : !room->seats[0].holder + !room->seats[1].holder;
}

int32_t game_room_held_seats(const GameRoom *room)
{
    int32_t count = 0;
    for (int seat = 0; room->away_count > 0 && seat < SEAT_COUNT; seat++)
        count += room->seats[seat].holder && room->seats[seat].holder->away;
    return count;
}

int32_t game_room_poor_lines(const GameRoom *room)
{
    int32_t count = 0;
    for (int32_t i = 0, left = room->connected_count; left > 0; left -= room->members[i++].connected)
        count += room->members[i].connected && room->members[i].line.rate.reduced;
    return count;
}

int32_t game_room_count_members_from(const GameRoom *room, PeerAddress address)
{
    int32_t count = 0;
    for (int32_t i = 0, left = game_room_member_count(room); left > 0; i++) {
        if (!member_exists(&room->members[i]))
            continue;
        count += peer_address_same_origin(room->identities[i].address, address);
        left--;
    }
    return count;
}

Member *game_room_ticket_holder(GameRoom *room, const Ticket *ticket)
{
    for (int32_t i = 0; i < MEMBER_CAP; i++) {
        if (member_exists(&room->members[i]) && ticket_equal(&room->identities[i].ticket, ticket))
            return &room->members[i];
    }
    return NULL;
}

void game_room_publish(GameRoom *room)
{
    room_lobby_apply(room, &(LobbyEffects){.view_changed = true});
}

static DisconnectCause seat_refusal(const GameRoom *room, Role role)
{
    const Member *holder = game_room_player(room, role);
    if (!holder)
        return DISCONNECT_NONE;
    if (holder->away)
        return DISCONNECT_SEAT_HELD;
    return role == ROLE_HERO ? DISCONNECT_HERO_TAKEN : DISCONNECT_UNDERSTUDY_TAKEN;
}

static DisconnectCause choice_refusal(const GameRoom *room, SeatChoice choice)
{
    DisconnectCause hero = seat_refusal(room, ROLE_HERO);
    DisconnectCause understudy = seat_refusal(room, ROLE_UNDERSTUDY);
    switch (choice) {
    case SEAT_CHOICE_HERO:
        return hero;
    case SEAT_CHOICE_UNDERSTUDY:
        return understudy;
    case SEAT_CHOICE_BOTH:
        return hero != DISCONNECT_NONE ? hero : understudy;
    case SEAT_CHOICE_AUDIENCE:
        return game_room_audience(room) >= AUDIENCE_CAP ? DISCONNECT_AUDIENCE_FULL : DISCONNECT_NONE;
    default:
        if (hero == DISCONNECT_NONE || understudy == DISCONNECT_NONE)
            return DISCONNECT_NONE;
        return hero == DISCONNECT_SEAT_HELD || understudy == DISCONNECT_SEAT_HELD ? DISCONNECT_SEAT_HELD
                                                                                  : DISCONNECT_SEATS_TAKEN;
    }
}

DisconnectCause game_room_refusal(const GameRoom *room, const Join *join, PeerAddress address)
{
    for (const Ban *ban = room->bans; ban < room->bans + min_i32(room->ban_count, BAN_CAP); ban++) {
        if ((ban->by_address && peer_address_same_origin(ban->address, address)) ||
            ticket_equal(&ban->ticket, &join->ticket))
            return DISCONNECT_REMOVED;
    }
    return room->locked ? DISCONNECT_LOCKED : choice_refusal(room, join->seat);
}

Micros game_room_held_until(const GameRoom *room, SeatChoice choice)
{
    Micros until = INT64_MAX;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        const Member *holder = room->seats[seat].holder;
        bool chosen =
            choice == SEAT_CHOICE_FIRST_FREE || choice == SEAT_CHOICE_BOTH ||
            choice == (seat == seat_of(room, ROLE_HERO) ? SEAT_CHOICE_HERO : SEAT_CHOICE_UNDERSTUDY);
        if (chosen && holder && holder->away && game_room_identity(room, holder)->held_until < until)
            until = game_room_identity(room, holder)->held_until;
    }
    return until;
}

void game_room_give_seat(GameRoom *room, const Member *member, int32_t seat)
{
    room->seats[seat].holder = member;
    input_buffer_reset(&room->seats[seat].inputs, game_room_clock(room));
    room->had_hero |= member && seat == seat_of(room, ROLE_HERO);
}

void game_room_send_welcome(GameRoom *room, Member *member, int32_t from_page)
{
    const Playlist *playlist = &room->recorded.show.playlist;
    Welcome welcome = {.lockstep = member->lockstep,
                       .show_id = room->show_id,
                       .after_lobby = room->lobby.has_waited,
                       .act_count = playlist->act_count,
                       .rehearsal = stage_id(playlist->rehearsal)};
    for (int32_t act = 0; act < playlist->act_count; act++)
        welcome.acts[act] = stage_id(playlist->acts[act]);
    for (int32_t part = 0, more = true; more; part++) {
        Packet packet;
        more = welcome_write(&packet, &welcome, part);
        packet_send(&packet, room->link, member->peer, RELIABLE);
    }
    member->recipient = (Recipient){.joined_at = game_room_clock(room)};
    member->wants_journal =
        member->wants_journal && journal_tail_send(&room->tail, from_page, room->link, member->peer);
}

static void connect_member(GameRoom *room, Member *member, Peer peer, const Join *join, PeerAddress address)
{
    member->connected = true;
    member->peer = peer;
    member->wants_journal = join->wants_journal;
    room->connected_count++;
    Identity *identity = &room->identities[game_room_slot(room, member)];
    *identity =
        (Identity){.ticket = join->ticket, .address = address, .asked_for_journal = join->wants_journal};
    if (!room->in_lobby)
        game_room_send_welcome(room, member, join->show_id == room->show_id ? join->pages_received : 0);
}

Member *game_room_admit(GameRoom *room, Peer peer, const Join *join, PeerAddress address, bool lockstep)
{
    Member *member = room->members;
    while (member_exists(member))
        member++;
    assert(member < room->members + MEMBER_CAP);
    bool first = !room->owner;
    *member = (Member){.lockstep = lockstep && first, .allows_dev_orders = first};
    if (first)
        room->owner = member;

    SeatChoice choice = join->seat;
    if (choice == SEAT_CHOICE_FIRST_FREE)
        choice = game_room_player(room, ROLE_HERO) ? SEAT_CHOICE_UNDERSTUDY : SEAT_CHOICE_HERO;
    bool seats[SEAT_COUNT] = {false};
    seats[seat_of(room, ROLE_HERO)] = choice == SEAT_CHOICE_HERO || choice == SEAT_CHOICE_BOTH;
    seats[seat_of(room, ROLE_UNDERSTUDY)] = choice == SEAT_CHOICE_UNDERSTUDY || choice == SEAT_CHOICE_BOTH;
    connect_member(room, member, peer, join, address);
    LobbyEffects effects = {0};
    lobby_join(&room->lobby, game_room_slot(room, member), join->name, join->bot, seats, &effects);
    room_lobby_apply(room, &effects);
    if (member->lockstep) {
        room->lockstep_member = member;
        game_room_step(room); // it has nothing to send inputs for until it has a snapshot
    }
    return member;
}

static void tell_lobby_of_absence(GameRoom *room, const Member *member)
{
    LobbyEffects effects = {0};
    lobby_set_away(&room->lobby, game_room_slot(room, member), member->away, &effects);
    room_lobby_apply(room, &effects);
}

void game_room_hold(GameRoom *room, Member *member, Micros until)
{
    assert(member->connected);
    member->connected = false;
    member->away = true;
    room->connected_count--;
    room->away_count++;
    room->identities[game_room_slot(room, member)].held_until = until;
    tell_lobby_of_absence(room, member);
}

void game_room_readmit(GameRoom *room, Member *member, Peer peer, const Join *join, PeerAddress address)
{
    assert(member->away);
    member->away = false;
    room->away_count--;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (room->seats[seat].holder == member)
            game_room_give_seat(room, member, seat);
    }
    connect_member(room, member, peer, join, address);
    tell_lobby_of_absence(room, member);
}

// A person before a bot, and a player before a spectator, so that a locked room has someone to unlock it.
static int32_t claim_to_own(const GameRoom *room, const Member *member)
{
    bool bot = room->lobby.people[game_room_slot(room, member)].bot;
    return game_room_seats_of(room, member) + (bot ? 0 : SEAT_COUNT + 1);
}

static const Member *next_owner(const GameRoom *room)
{
    const Member *next = NULL;
    for (const Member *member = room->members; member < room->members + MEMBER_CAP; member++) {
        if (member_exists(member) && (!next || claim_to_own(room, member) > claim_to_own(room, next)))
            next = member;
    }
    return next;
}

void game_room_remove_member(GameRoom *room, Member *member)
{
    if (member->connected && member->wants_journal)
        game_room_flush_journal(room);
    if (room->lockstep_member == member)
        room->lockstep_member = NULL;
    room->connected_count -= member->connected;
    room->away_count -= member->away;
    *member = (Member){0};
    room->identities[game_room_slot(room, member)] = (Identity){0};
    if (room->owner == member)
        room->owner = next_owner(room);
    LobbyEffects effects = {0};
    lobby_leave(&room->lobby, game_room_slot(room, member), &effects);
    room_lobby_apply(room, &effects);
}

bool game_room_take_seat(GameRoom *room, Member *member, Role role)
{
    LobbyEffects effects = {0};
    bool taken = lobby_take_seat(&room->lobby, game_room_slot(room, member), seat_of(room, role), &effects);
    room_lobby_apply(room, &effects);
    return taken;
}

void game_room_lock(GameRoom *room, bool locked)
{
    room->locked = locked;
    game_room_publish(room);
}

void game_room_ban(GameRoom *room, const Member *member)
{
    const Identity *identity = game_room_identity(room, member);
    PeerAddress owner = game_room_identity(room, room->owner)->address;
    room->bans[room->ban_count++ % BAN_CAP] =
        (Ban){identity->ticket, identity->address, !peer_address_same_origin(identity->address, owner)};
}
