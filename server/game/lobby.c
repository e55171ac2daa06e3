#include "game/lobby.h"

#include "sim/contest.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

// A player may hold a key down to run through the stages. The audience has little to ask.
#define PLAYER_REQUEST_COST MILLISECONDS(50)
#define AUDIENCE_REQUEST_COST MILLISECONDS(500)
#define REQUEST_BURST SECONDS(3)

enum { NOT_SEATED = -1 };

// ---- People and seats

static int32_t seat_of(const Lobby *lobby, int32_t slot)
{
    return lobby->seated[0] == slot ? 0 : lobby->seated[1] == slot ? 1 : NOT_SEATED;
}

// NO_SLOT if the other seat is free, or is this player's too.
static int32_t opponent_of(const Lobby *lobby, int32_t slot)
{
    int32_t other = lobby->seated[1 - seat_of(lobby, slot)];
    return other == slot ? NO_SLOT : other;
}

static bool is_connected(const Lobby *lobby, int32_t slot)
{
    return slot != NO_SLOT && !lobby->people[slot].away;
}

static int32_t slot_of(const Lobby *lobby, PersonId id)
{
    for (int32_t slot = 0; id != NOBODY && slot < MEMBER_CAP; slot++)
        if (lobby->people[slot].id == id)
            return slot;
    return NO_SLOT;
}

static int32_t count_audience(const Lobby *lobby)
{
    int32_t count = 0;
    for (int32_t slot = 0; slot < MEMBER_CAP; slot++)
        count += lobby->people[slot].id != NOBODY && seat_of(lobby, slot) == NOT_SEATED;
    return count;
}

// One who is away keeps their place, but is passed over.
static int32_t first_in_queue(const Lobby *lobby)
{
    int32_t first = NO_SLOT;
    for (int32_t slot = 0; slot < MEMBER_CAP; slot++) {
        const LobbyPerson *person = &lobby->people[slot];
        if (person->queued && !person->away &&
            (first == NO_SLOT || person->queued < lobby->people[first].queued))
            first = slot;
    }
    return first;
}

bool lobby_has_queue(const Lobby *lobby)
{
    return first_in_queue(lobby) != NO_SLOT;
}

bool lobby_queue_is_due(const Lobby *lobby)
{
    return lobby_has_queue(lobby) && match_choice_yields_to_queue(&lobby->choice);
}

// A line for everyone, about the person in that slot.
static AddressedLine *announce(const Lobby *lobby, ChatKind kind, int32_t slot, int32_t detail,
                               LobbyEffects *effects)
{
    assert(effects->line_count < EFFECT_LINE_CAP);
    AddressedLine *added = &effects->lines[effects->line_count++];
    *added = (AddressedLine){.line = {.kind = kind, .detail = detail}, .to = NO_SLOT};
    if (slot != NO_SLOT) {
        added->line.person = lobby->people[slot].id;
        memcpy(added->line.name, lobby->people[slot].name, DISPLAY_NAME_SIZE);
    }
    return added;
}

void lobby_refuse(const Lobby *lobby, int32_t slot, LobbyRefusal refusal, LobbyEffects *effects)
{
    announce(lobby, CHAT_REFUSED, slot, (int32_t)refusal, effects)->to = slot;
}

static void clear_ready(Lobby *lobby, LobbyEffects *effects)
{
    for (int32_t slot = 0; slot < MEMBER_CAP; slot++)
        lobby->people[slot].ready = false;
    lobby->choice_number = (lobby->choice_number + 1) % LOBBY_NUMBER_BOUND;
    lobby->chooser = NOBODY;
    effects->view_changed = true;
}

static void clear_proposal(Lobby *lobby, LobbyEffects *effects)
{
    lobby->proposal = (Proposal){.number = lobby->proposal.number};
    effects->view_changed = true;
}

static void lapse_proposal(Lobby *lobby, LobbyEffects *effects)
{
    if (lobby->proposal.kind == PROPOSAL_NONE)
        return;
    announce(lobby, CHAT_LAPSED, slot_of(lobby, lobby->proposal.by), (int32_t)lobby->proposal.kind, effects);
    clear_proposal(lobby, effects);
}

static void forget_save(Lobby *lobby)
{
    if (lobby->choice.saved_by != NOBODY)
        lobby->choice = (MatchChoice){0};
}

static void sit(Lobby *lobby, int32_t slot, int32_t seat, LobbyEffects *effects)
{
    lobby->seated[seat] = slot;
    lobby->last_seated[seat] = lobby->people[slot].id;
    lobby->people[slot].queued = 0;
    effects->view_changed = true;
}

// What was chosen for that player goes with them: their save, and a head start.
static void stand_up(Lobby *lobby, int32_t slot, LobbyEffects *effects)
{
    lapse_proposal(lobby, effects);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (lobby->seated[seat] == slot)
            lobby->seated[seat] = NO_SLOT;
    lobby->people[slot].ready = false;
    effects->view_changed = true;
    bool their_save = lobby->choice.saved_by == lobby->people[slot].id;
    if (lobby->state == LOBBY_WAITING && (their_save || lobby->choice.head_start != 0)) {
        forget_save(lobby);
        clear_ready(lobby, effects);
    }
    lobby->choice.head_start = 0;
}

static void swap_parts(Lobby *lobby, LobbyEffects *effects)
{
    int32_t hero = lobby->seated[0];
    lobby->seated[0] = lobby->seated[1];
    lobby->seated[1] = hero;
    lobby->choice.head_start = -lobby->choice.head_start;
    clear_ready(lobby, effects);
}

// ---- Changes of state

static void enter_state(Lobby *lobby, LobbyState state, LobbyEffects *effects)
{
    lobby->state = state;
    lobby->result_until = 0;
    clear_proposal(lobby, effects);
    clear_ready(lobby, effects);
}

// People should not wait behind a bot, so it does not queue.
static void unseat_loser(Lobby *lobby, LobbyEffects *effects)
{
    int32_t loser = slot_of(lobby, lobby->last_result.loser);
    bool both_seated = lobby->seated[0] != NO_SLOT && lobby->seated[1] != NO_SLOT;
    if (loser == NO_SLOT || seat_of(lobby, loser) == NOT_SEATED || !both_seated || !lobby_has_queue(lobby))
        return;
    stand_up(lobby, loser, effects);
    lobby->people[loser].queued = lobby->people[loser].bot ? 0 : ++lobby->turn;
}

static void end_match(Lobby *lobby, LobbyEffects *effects)
{
    bool has_result = lobby->state == LOBBY_RESULT;
    effects->action = has_result ? LOBBY_ACTION_END_MATCH : LOBBY_ACTION_ABANDON;
    enter_state(lobby, LOBBY_WAITING, effects);
    lobby->has_waited = true;
    forget_save(lobby);
    if (has_result)
        unseat_loser(lobby, effects);
}

static bool result_is_read(const Lobby *lobby)
{
    bool awaited = false;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        awaited |= is_connected(lobby, lobby->seated[seat]) && !lobby->people[lobby->seated[seat]].ready;
    return lobby->result_until != 0 && (!awaited || lobby->now >= lobby->result_until);
}

static bool seat_is_ready(const Lobby *lobby, int32_t seat)
{
    return lobby->seated[seat] != NO_SLOT && lobby->people[lobby->seated[seat]].ready;
}

// Whatever follows from the last change.
static void settle(Lobby *lobby, LobbyEffects *effects)
{
    if (lobby->state == LOBBY_RESULT && result_is_read(lobby))
        end_match(lobby, effects);
    if (lobby->state != LOBBY_WAITING)
        return;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        int32_t next = first_in_queue(lobby);
        if (lobby->seated[seat] != NO_SLOT || next == NO_SLOT)
            continue;
        sit(lobby, next, seat, effects);
        announce(lobby, CHAT_TOOK_SEAT, next, seat, effects);
    }
    if (seat_is_ready(lobby, 0) && seat_is_ready(lobby, 1))
        effects->action = LOBBY_ACTION_START;
}

void lobby_open(Lobby *lobby, Micros now)
{
    *lobby = (Lobby){.now = now, .has_waited = true, .seated = {NO_SLOT, NO_SLOT}};
}

void lobby_advance(Lobby *lobby, Micros now, LobbyEffects *effects)
{
    lobby->now = now;
    if (now >= lobby->lapses_at)
        lapse_proposal(lobby, effects);
    if (lobby->state == LOBBY_RESULT)
        settle(lobby, effects);
}

void lobby_on_match_began(Lobby *lobby, LobbyEffects *effects)
{
    // A room that opens with a match does so before anyone has joined.
    lobby->has_waited &= lobby->turn > 0;
    enter_state(lobby, LOBBY_PLAYING, effects);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        lobby->last_seated[seat] =
            lobby->seated[seat] == NO_SLOT ? NOBODY : lobby->people[lobby->seated[seat]].id;
}

void lobby_on_start_refused(Lobby *lobby, LobbyRefusal refusal, LobbyEffects *effects)
{
    clear_ready(lobby, effects);
    lobby_refuse(lobby, NO_SLOT, refusal, effects);
}

// NULL if they left so long ago that they are forgotten.
static Tally *tally_of(Lobby *lobby, PersonId id)
{
    if (slot_of(lobby, id) != NO_SLOT)
        return &lobby->people[slot_of(lobby, id)].tally;
    for (LobbyPerson *gone = lobby->departed; gone < lobby->departed + DEPARTED_CAP; gone++)
        if (gone->id == id)
            return &gone->tally;
    return NULL;
}

void lobby_on_ending(Lobby *lobby, int32_t winner, LobbyEffects *effects)
{
    enter_state(lobby, LOBBY_RESULT, effects);
    const PersonId *players = lobby->last_seated;
    // An Understudy may drop in and out of a show.
    bool walked_out =
        lobby->choice.kind == MATCH_SHOW && (lobby->seated[0] == NO_SLOT || lobby->seated[1] == NO_SLOT);
    lobby->last_result = (LastResult){0};
    if (players[0] == NOBODY || players[1] == NOBODY || players[0] == players[1] || walked_out)
        return;
    lobby->last_result = (LastResult){.played = true,
                                      .kind = lobby->choice.kind,
                                      .winner = winner == NO_WINNER ? NOBODY : players[winner],
                                      .loser = winner == NO_WINNER ? NOBODY : players[1 - winner]};
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        Tally *tally = tally_of(lobby, players[seat]);
        if (!tally)
            continue;
        int32_t *count = winner == NO_WINNER ? &tally->draws : winner == seat ? &tally->wins : &tally->losses;
        *count = min_i32(*count + 1, TALLY_BOUND - 1);
    }
}

// ---- Coming and going

static LobbyPerson recall_or_make_person(Lobby *lobby, const char *name)
{
    for (LobbyPerson *gone = lobby->departed; name[0] && gone < lobby->departed + DEPARTED_CAP; gone++) {
        if (gone->id == NOBODY || strcmp(gone->name, name) != 0)
            continue;
        LobbyPerson person = *gone;
        gone->id = NOBODY;
        return person;
    }
    do
        lobby->last_id = lobby->last_id % (PERSON_ID_BOUND - 1) + 1;
    while (tally_of(lobby, lobby->last_id));
    LobbyPerson person = {.id = lobby->last_id};
    snprintf(person.name, sizeof person.name, "%s", name);
    return person;
}

void lobby_join(Lobby *lobby, int32_t slot, const char *name, bool bot, const bool seats[SEAT_COUNT],
                LobbyEffects *effects)
{
    assert(lobby->people[slot].id == NOBODY);
    char fitted[DISPLAY_NAME_SIZE];
    text_fit_line(fitted, sizeof fitted, INT32_MAX, name);
    LobbyPerson *person = &lobby->people[slot];
    *person = recall_or_make_person(lobby, name[strspn(name, " ")] ? fitted : "");
    person->bot = bot;
    person->arrived = ++lobby->turn;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        assert(!seats[seat] || lobby->seated[seat] == NO_SLOT);
        if (seats[seat])
            sit(lobby, slot, seat, effects);
    }
    announce(lobby, CHAT_JOINED, slot, 0, effects);
    effects->view_changed = true;
}

void lobby_set_away(Lobby *lobby, int32_t slot, bool away, LobbyEffects *effects)
{
    lobby->people[slot].away = away;
    lobby->people[slot].ready = false;
    if (seat_of(lobby, slot) != NOT_SEATED)
        lapse_proposal(lobby, effects);
    effects->view_changed = true;
    settle(lobby, effects);
}

void lobby_leave(Lobby *lobby, int32_t slot, LobbyEffects *effects)
{
    LobbyPerson *person = &lobby->people[slot];
    if (seat_of(lobby, slot) != NOT_SEATED)
        stand_up(lobby, slot, effects);
    announce(lobby, CHAT_LEFT, slot, 0, effects);
    person->away = person->editing = false;
    person->queued = 0;
    lobby->departed[lobby->departures] = *person;
    lobby->departures = (lobby->departures + 1) % DEPARTED_CAP;
    *person = (LobbyPerson){0};
    effects->view_changed = true;
    settle(lobby, effects);
}

bool lobby_take_seat(Lobby *lobby, int32_t slot, int32_t seat, LobbyEffects *effects)
{
    if (seat_of(lobby, slot) != NOT_SEATED || lobby->seated[seat] != NO_SLOT)
        return false;
    sit(lobby, slot, seat, effects);
    return true;
}

// ---- Consent

static void have_read_result(Lobby *lobby, int32_t slot, LobbyEffects *effects)
{
    lobby->people[slot].ready = true;
    if (lobby->result_until == 0)
        lobby->result_until = lobby->now + SECONDS(RESULT_SECONDS);
    effects->view_changed = true;
}

static bool may_propose(const Lobby *lobby, ProposalKind kind, bool alone)
{
    if (kind == PROPOSAL_SWAP_PARTS)
        return lobby->state == LOBBY_WAITING ||
               (lobby->state == LOBBY_RESULT && lobby->choice.kind == MATCH_SHOW && !alone &&
                !lobby_queue_is_due(lobby));
    // A player who is alone can pause for as long as they like.
    return lobby->state == LOBBY_PLAYING && (kind == PROPOSAL_ABANDON || !alone);
}

static void carry_out(Lobby *lobby, ProposalKind kind, int32_t proposer, LobbyEffects *effects)
{
    clear_proposal(lobby, effects);
    if (kind == PROPOSAL_ABANDON) {
        end_match(lobby, effects);
    } else if (kind == PROPOSAL_LONG_PAUSE) {
        effects->action = LOBBY_ACTION_LONG_PAUSE;
        effects->seat = seat_of(lobby, proposer);
    } else {
        swap_parts(lobby, effects);
        lobby->result_until = 0;
        if (lobby->state == LOBBY_RESULT)
            effects->action = LOBBY_ACTION_PLAY_AGAIN;
    }
}

static void answer(Lobby *lobby, int32_t slot, bool accept, LobbyEffects *effects)
{
    ProposalKind kind = lobby->proposal.kind;
    announce(lobby, accept ? CHAT_ACCEPTED : CHAT_DECLINED, slot, (int32_t)kind, effects);
    if (accept)
        carry_out(lobby, kind, opponent_of(lobby, slot), effects);
    else
        clear_proposal(lobby, effects);
}

static bool is_asked(const Lobby *lobby, int32_t slot)
{
    return lobby->proposal.kind != PROPOSAL_NONE && lobby->proposal.by != lobby->people[slot].id;
}

static void propose(Lobby *lobby, int32_t slot, ProposalKind kind, LobbyEffects *effects)
{
    int32_t other = opponent_of(lobby, slot);
    if (kind == PROPOSAL_NONE) {
        if (!is_asked(lobby, slot))
            clear_proposal(lobby, effects);
    } else if (kind == PROPOSAL_ABANDON && lobby->state == LOBBY_RESULT) {
        have_read_result(lobby, slot, effects);
    } else if (!may_propose(lobby, kind, other == NO_SLOT)) {
        lobby_refuse(lobby, slot, REFUSAL_NOT_NOW, effects);
    } else if (other == NO_SLOT || (lobby->people[other].away && kind == PROPOSAL_ABANDON)) {
        carry_out(lobby, kind, slot, effects);
    } else if (lobby->people[other].away) {
        lobby_refuse(lobby, slot, REFUSAL_OTHER_IS_AWAY, effects);
    } else if (is_asked(lobby, slot) && lobby->proposal.kind == kind) {
        answer(lobby, slot, true, effects);
    } else {
        if (is_asked(lobby, slot))
            answer(lobby, slot, false, effects);
        lobby->proposal =
            (Proposal){kind, lobby->people[slot].id, (lobby->proposal.number + 1) % LOBBY_NUMBER_BOUND};
        lobby->lapses_at = lobby->now + SECONDS(PROPOSAL_SECONDS);
        effects->view_changed = true;
    }
}

// ---- Requests

static bool spend_on(Lobby *lobby, int32_t slot, RequestKind kind)
{
    LobbyPerson *person = &lobby->people[slot];
    if (kind == REQUEST_SAY || kind == REQUEST_RENAME)
        return budget_try_spend(&person->chat_budget, lobby->now, SECONDS(CHAT_EVERY_SECONDS),
                                SECONDS(CHAT_BURST * CHAT_EVERY_SECONDS));
    if (kind == REQUEST_HECKLE)
        return budget_try_spend(&person->heckle_budget, lobby->now, SECONDS(HECKLE_EVERY_SECONDS),
                                SECONDS(HECKLE_EVERY_SECONDS));
    Micros cost = seat_of(lobby, slot) == NOT_SEATED ? AUDIENCE_REQUEST_COST : PLAYER_REQUEST_COST;
    return budget_try_spend(&person->request_budget, lobby->now, cost, REQUEST_BURST);
}

bool lobby_admit_request(Lobby *lobby, int32_t slot, RequestKind kind, Micros now, LobbyEffects *effects)
{
    lobby->now = now;
    bool allowed = spend_on(lobby, slot, kind);
    if (!allowed)
        lobby_refuse(lobby, slot, REFUSAL_TOO_FAST, effects);
    return allowed;
}

bool lobby_may_choose(const Lobby *lobby, int32_t slot)
{
    return lobby->state == LOBBY_WAITING && seat_of(lobby, slot) != NOT_SEATED;
}

void lobby_choose(Lobby *lobby, int32_t slot, const RoomSetup *setup, LobbyEffects *effects)
{
    lobby->choice = match_choice_of(setup);
    if (setup->resumed && lobby->choice.kind == MATCH_SHOW) {
        lobby->choice.saved_by = lobby->people[slot].id;
        lobby->save_state = setup->save_state;
    }
    if (lobby->chooser != lobby->people[slot].id)
        lobby->chooser_from = lobby->choice_number;
    clear_ready(lobby, effects);
    lobby->chooser = lobby->people[slot].id;
}

static int32_t changes_since(const Lobby *lobby, int32_t number)
{
    return (lobby->choice_number - number + LOBBY_NUMBER_BOUND) % LOBBY_NUMBER_BOUND;
}

// A player knows their own choices before the view brings them back.
static bool knows_choice(const Lobby *lobby, int32_t slot, int32_t number_seen)
{
    bool chooser = lobby->chooser == lobby->people[slot].id;
    return changes_since(lobby, number_seen) <= (chooser ? changes_since(lobby, lobby->chooser_from) : 0);
}

static void step_down(Lobby *lobby, int32_t slot, LobbyEffects *effects)
{
    if (count_audience(lobby) >= AUDIENCE_CAP && !lobby_has_queue(lobby))
        lobby_refuse(lobby, slot, REFUSAL_AUDIENCE_FULL, effects);
    else
        stand_up(lobby, slot, effects);
}

// Each of these is false if the request makes no sense just now. One that the room has merely overtaken, as a
// late Ready or answer, is dropped without a word.
static bool handle_player_request(Lobby *lobby, int32_t slot, const LobbyRequest *request,
                                  LobbyEffects *effects)
{
    bool waiting = lobby->state == LOBBY_WAITING;
    switch (request->kind) {
    case REQUEST_READY:
        if (waiting && (knows_choice(lobby, slot, request->number) || !request->yes)) {
            lobby->people[slot].ready = request->yes && !lobby->people[slot].editing;
            effects->view_changed = true;
        }
        return true;
    case REQUEST_START:
        if (waiting && is_connected(lobby, opponent_of(lobby, slot)))
            lobby_refuse(lobby, slot, REFUSAL_NOT_READY, effects);
        else if (waiting)
            effects->action = LOBBY_ACTION_START;
        return true;
    case REQUEST_PROPOSE:
        propose(lobby, slot, (ProposalKind)request->number, effects);
        return true;
    case REQUEST_ANSWER:
        if (is_asked(lobby, slot) && request->number == lobby->proposal.number)
            answer(lobby, slot, request->yes, effects);
        return true;
    case REQUEST_RETURN:
        if (lobby->state == LOBBY_RESULT)
            have_read_result(lobby, slot, effects);
        return true;
    case REQUEST_STEP_DOWN:
        if (waiting)
            step_down(lobby, slot, effects);
        return waiting;
    default:
        return false;
    }
}

static bool handle_audience_request(Lobby *lobby, int32_t slot, const LobbyRequest *request,
                                    LobbyEffects *effects)
{
    LobbyPerson *person = &lobby->people[slot];
    if (request->kind == REQUEST_HECKLE) {
        announce(lobby, CHAT_HECKLED, slot, request->number, effects);
    } else if (request->kind == REQUEST_QUEUE && request->yes != (person->queued != 0)) {
        person->queued = request->yes ? ++lobby->turn : 0;
        effects->view_changed = true;
    }
    return request->kind == REQUEST_HECKLE || request->kind == REQUEST_QUEUE;
}

static void rename_person(Lobby *lobby, int32_t slot, const char *name, LobbyEffects *effects)
{
    LobbyPerson *person = &lobby->people[slot];
    if (strcmp(person->name, name) == 0)
        return;
    ChatLine *line = &announce(lobby, CHAT_RENAMED, slot, 0, effects)->line;
    memcpy(line->text, person->name, DISPLAY_NAME_SIZE);
    text_fit_line(person->name, sizeof person->name, INT32_MAX, name);
    memcpy(line->name, person->name, DISPLAY_NAME_SIZE);
    effects->view_changed = true;
}

static void set_editing(Lobby *lobby, int32_t slot, bool editing, LobbyEffects *effects)
{
    lobby->people[slot].editing = editing;
    lobby->people[slot].ready &= !editing || lobby->state != LOBBY_WAITING;
    effects->view_changed = true;
}

void lobby_request(Lobby *lobby, int32_t slot, const LobbyRequest *request, LobbyEffects *effects)
{
    bool player = seat_of(lobby, slot) != NOT_SEATED;
    if (request->kind == REQUEST_SAY)
        memcpy(announce(lobby, CHAT_SAID, slot, 0, effects)->line.text, request->text, CHAT_TEXT_SIZE);
    else if (request->kind == REQUEST_RENAME)
        rename_person(lobby, slot, request->text, effects);
    else if (request->kind == REQUEST_EDITING)
        set_editing(lobby, slot, request->yes, effects);
    else if (!(player ? handle_player_request : handle_audience_request)(lobby, slot, request, effects))
        lobby_refuse(lobby, slot, REFUSAL_NOT_NOW, effects);
    settle(lobby, effects);
}

// ---- The view

static int32_t queue_place(const Lobby *lobby, const LobbyPerson *person)
{
    int32_t place = 0;
    for (const LobbyPerson *other = lobby->people; other < lobby->people + MEMBER_CAP; other++)
        place += other->queued != 0 && other->queued <= person->queued;
    return place;
}

// The players by seat, and then the audience by arrival.
static int64_t list_rank(const Lobby *lobby, int32_t slot)
{
    int32_t seat = seat_of(lobby, slot);
    return seat == NOT_SEATED ? SEAT_COUNT + lobby->people[slot].arrived : seat;
}

static int32_t seconds_left(const Lobby *lobby)
{
    Micros until = lobby->proposal.kind != PROPOSAL_NONE ? lobby->lapses_at : lobby->result_until;
    return until > lobby->now ? (int32_t)((until - lobby->now + SECONDS(1) - 1) / SECONDS(1)) : 0;
}

void lobby_make_view(const Lobby *lobby, int32_t owner_slot, LobbyView *view)
{
    *view = (LobbyView){.in_lobby = lobby->state == LOBBY_WAITING,
                        .has_had_lobby = lobby->has_waited,
                        .choice = lobby->choice,
                        .choice_number = lobby->choice_number,
                        .proposal = lobby->proposal,
                        .seconds_left = seconds_left(lobby),
                        .last_result = lobby->last_result};
    for (int32_t slot = 0; slot < MEMBER_CAP; slot++) {
        const LobbyPerson *person = &lobby->people[slot];
        if (person->id == NOBODY)
            continue;
        int32_t index = 0;
        for (int32_t other = 0; other < MEMBER_CAP; other++)
            index += lobby->people[other].id != NOBODY && list_rank(lobby, other) < list_rank(lobby, slot);
        int32_t seat = seat_of(lobby, slot);
        view->people[index] = (Person){.id = person->id,
                                       .part = seat == NOT_SEATED ? ROLE_AUDIENCE : (Role)seat,
                                       .ready = person->ready,
                                       .away = person->away,
                                       .owner = slot == owner_slot,
                                       .editing = person->editing,
                                       .bot = person->bot,
                                       .queue_place = queue_place(lobby, person),
                                       .tally = person->tally};
        memcpy(view->people[index].name, person->name, DISPLAY_NAME_SIZE);
        view->person_count++;
    }
}
