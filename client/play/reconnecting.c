// Noticing a dropped line, and getting the seat back.
#include "play/state.h"

#include "base/words.h"

#include <string.h>

// A router that has given the client another port looks just like a cut line, and only a new connection cures
// it.
#define DROPPED_SILENCE MILLISECONDS(2500)
#define TRY_PATIENCE SECONDS(2)
#define JOIN_PATIENCE SECONDS(PATIENCE_SECONDS)

// So that no server can keep a join going round for ever.
enum { FRESH_START_LIMIT = 3 };

static void note_chalk_mark(Play *play, const Tableau *newest)
{
    const Bill *bill = &newest->bill;
    Rules rules = programme_rules(&play->programme, bill->act);
    Opening opening = {
        .second_house = newest->run.second_house != 0, .dev = play->join.opening.dev, .resumed = true};
    bookmark_take(newest, &opening.bookmark);
    Condition *condition = &opening.bookmark.condition;
    *condition = (Condition){.card = max_i32(newest->tansy.card, 0),
                             .weapon = newest->tansy.weapon,
                             .cues_gained = newest->glove.cues - rules.tuning->glove.first_cues};
    for (int32_t seat = 0; seat < SEAT_COUNT && newest->tick == 0; seat++)
        condition->picks[seat_role(bill, seat)] = bill->seats[seat].picks_left;
    if (!bookmark_fits(&rules, &opening.bookmark))
        return;
    play->join.opening = opening;
    play->join.stage = stage_mark(rules.level);
}

static void keep_ticket(Play *play)
{
    Role role = prediction_role(&play->prediction);
    if (!play->wants_ticket_kept || role == ROLE_AUDIENCE)
        return;
    play->wants_ticket_kept = false;
    kept_ticket_discard(&play->kept); // it may have been for the other seat
    const char *code = play->company.code.text;
    kept_ticket_store(&play->kept, play->server.text, code[0] ? code : play->join.room, role,
                      &play->join.ticket);
}

void play_prepare_way_back(Play *play, const Tableau *newest)
{
    keep_ticket(play);
    const Bill *bill = &newest->bill;
    if (bill->bookmarks != play->bookmarks && bill->act != ACT_REHEARSAL && !bill->double_bill)
        note_chalk_mark(play, newest);
    play->bookmarks = bill->bookmarks;
}

static void prepare_return(Play *play)
{
    Join *join = &play->join;
    const Bill *bill = &timeline_newest(&play->timeline)->bill;
    const RoomCode *code = &play->company.code;
    Role role = prediction_role(&play->prediction);
    join->returning = true;
    join->unlisted = false;
    if (code->text[0])
        memcpy(join->room, code->text, sizeof code->text);
    if (join->seat != WISH_BOTH)
        join->seat = (SeatWish)role;
    join->may_reopen = role == ROLE_HERO && bill->phase != PHASE_ENDING;
    // A double bill has no chalk marks, and so begins again.
    if (bill->double_bill && bill->act != ACT_REHEARSAL) {
        join->opening = (Opening){
            .double_bill = true, .second_house = join->opening.second_house, .dev = join->opening.dev};
        join->stage = stage_mark(play->programme.acts[bill->act]);
    }
}

static void dial_again(Play *play)
{
    play_disconnect(play);
    Error ignored;
    play->connection.link = call_seal(play->dialler.dial(play->dialler.context, &ignored), &ignored);
}

bool play_come_again(Play *play, int32_t cause)
{
    if (play->state != PLAY_JOINING || !play->dialler.dial || play->fresh_starts == FRESH_START_LIMIT)
        return false;
    if (cause == FAREWELL_ROOM_GONE && play->kept.lock) {
        kept_ticket_discard(&play->kept);
        play->join.returning = false;
    } else if (cause == FAREWELL_COME_AGAIN) {
        play->join.returning = true;
    } else if (cause != FAREWELL_SILENT) {
        return false;
    }
    play->fresh_starts++;
    dial_again(play);
    return true;
}

bool play_lose_line(Play *play)
{
    if (!play->dialler.dial || play->state == PLAY_JOINING)
        return false;
    bool first_try = play->state == PLAY_ON;
    if (first_try) {
        play->state = PLAY_RECONNECTING;
        play->away = play->connection.silence;
        play->last_try = (Setback){0};
        play->gauge.figures.bad = true;
        prepare_return(play);
    }
    play_disconnect(play);
    // The first try is made at once, and any other after a rest.
    play->connection.silence = first_try ? TRY_PATIENCE : TRY_PATIENCE / 2;
    return true;
}

static void give_up(Play *play, int32_t seconds)
{
    Setback setback = {.kind = SETBACK_LOST};
    error_set(&setback.words, TR("Disconnected from %s: the server is gone (nothing heard for %d seconds)."),
              play->server.text, seconds);
    play_fail(play, play->last_try.words.text[0] ? play->last_try : setback);
}

static void try_again(Play *play, Micros gap)
{
    play->away += gap;
    if (play->away >= SECONDS(HOLD_SECONDS)) {
        kept_ticket_discard(&play->kept);
        give_up(play, HOLD_SECONDS);
    } else if (play->connection.silence >= (play->connection.opened ? JOIN_PATIENCE : TRY_PATIENCE)) {
        dial_again(play);
    }
}

void play_check_line(Play *play, Micros gap)
{
    Micros silence = play->connection.silence;
    if (play->state == PLAY_JOINING && silence >= JOIN_PATIENCE)
        play_fail(play, setback_of_silence(play->server.text));
    if (play->state == PLAY_ON && silence >= DROPPED_SILENCE && !play_lose_line(play) &&
        silence >= JOIN_PATIENCE)
        give_up(play, PATIENCE_SECONDS);
    if (play->state == PLAY_RECONNECTING)
        try_again(play, gap);
}

int32_t play_seconds_left(const Play *play)
{
    return max_i32(HOLD_SECONDS - (int32_t)(play->away / SECONDS(1)), 0);
}
